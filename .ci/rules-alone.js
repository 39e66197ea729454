import assert from 'node:assert/strict';
import { mineActionRules } from '@nextbest/action-rules';

const many = (count, plan, churn) => Array(count).fill({ region: 'north', plan, churn });
const { rules } = await mineActionRules(
  [...many(30, 'monthly', 'yes'), ...many(10, 'monthly', 'no'), ...many(40, 'yearly', 'no')],
  { target: 'churn', from: 'yes', to: 'no', stable: ['region'], flexible: ['plan'] },
);
assert.deepEqual(
  [...rules].map(({ changes }) => changes),
  [{ plan: ['monthly', 'yearly'] }],
);
