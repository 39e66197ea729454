import { expect, it } from 'vitest';
import { applyRules, PAPER_THRESHOLDS } from '../src/models/ensemble.js';
import { searchThresholds } from '../src/train/fit-thresholds.js';

const scores = (...rows) => rows.map(([rank, p, s]) => ({ rank, p, s }));

// In each case the second candidate is the one that the rule prefers.
it.each([
  [1, 'the best rank', scores([4, 0.999, 0.99], [3, 0.995, 0.96], [1, 0.999, 0.9])],
  [2, 'the highest s', scores([1, 0.999, 0.5], [2, 0.995, 0.9], [3, 0.999, 0.94], [1, 0.9, 0.99])],
  [3, 'the highest p', scores([1, 0.7, 0.99], [2, 0.8, 0.96], [3, 0.98, 0.99])],
  [4, 'the best rank', scores([3, 0.98, 0.99], [2, 0.89, 0.1], [1, 0.87, 0.9])],
  [5, 'the highest s', scores([1, 0.8, 0.2], [2, 0.6, 0.4], [3, 0.4, 0.9])],
])("the paper's rule %i chooses %s among those it admits", (rule, _, candidates) => {
  expect(applyRules(candidates, PAPER_THRESHOLDS)).toEqual({ rule, chosen: candidates[1] });
});

it('chooses nothing when no reply is good enough', () => {
  expect(applyRules(scores([1, 0.3, 1]), PAPER_THRESHOLDS)).toBeUndefined();
});

it('fits thresholds that overrule the policy model only where that is right', async () => {
  const situation = (p, right) => [
    { rank: 1, p, s: 0, right },
    { rank: 2, p: 0.99, s: 0, right: !right },
  ];
  const cases = [...Array(50).fill(situation(0.6, true)), ...Array(20).fill(situation(0.2, false))];
  const thresholds = await searchThresholds(cases, {}, async () => {});
  expect(
    cases.filter((candidates) => applyRules(candidates, thresholds).chosen.right),
  ).toHaveLength(70);
  const noise = await searchThresholds(cases.slice(0, 51), {}, async () => {});
  expect(noise.sureP).toBe(0);
});
