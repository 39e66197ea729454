import { expect, it } from 'vitest';
import { openRows, toDecisionLog } from './decision-log.js';

const row = (client, step, action, more = {}) => ({ client, step, action, reward: 0, ...more });

it("orders each client's rows by step, or else by time with ties in file order", () => {
  expect([...toDecisionLog([row('a', 10, 'x'), row('b', 1, 'x'), row('a', 9, 'x')]).order]).toEqual(
    [2, 0, 1],
  );
  const timed = ['2026-01-02', '2026-01-01', '2026-01-02'].map((time) => ({
    client: 'a',
    time,
    action: 'x',
  }));
  expect([...toDecisionLog(timed).previous]).toEqual([1, -1, 0]);
});

it('makes each row its own client when there is no client, and opens all when there is no action', () => {
  const log = toDecisionLog([{ age: 1 }, { age: 2 }]);
  expect(log.clients.levels).toEqual(['1', '2']);
  expect([...openRows(log)]).toEqual([0, 1]);
});

it('reads actions and responses whatever their case and spacing, but keeps clients apart', () => {
  const log = toDecisionLog([
    row('a', 1, 'Call', { responses: 'paid; Paid ;left' }),
    row('A', 1, 'call', { responses: 'NA' }),
    row('A', 2, 'NA'),
  ]);
  expect([log.actions.levels, log.responses.names, log.clients.levels]).toEqual([
    ['Call'],
    ['paid', 'left'],
    ['a', 'A'],
  ]);
  expect(log.responses.sets).toEqual([[0, 1], []]);
  expect([...openRows(log)]).toEqual([2]);
});

it('maps columns, and lets a mapped column give up its own role', () => {
  const log = toDecisionLog([{ Channel: 'sms', time: 'morning', paid: 1 }], {
    action: ['channel', 'time'],
    reward: 'paid',
  });
  expect(log.columns).toEqual({ action: ['Channel', 'time'], reward: 'paid' });
  expect(log.actions.levels).toEqual(['sms | morning']);
});

it("prefers a model's remembered column, and falls back on the role's own name", () => {
  const actionOf = (row) => toDecisionLog([row], {}, { action: ['offer'] }).columns.action;
  expect([actionOf({ offer: 'a', action: 'b' }), actionOf({ action: 'b' })]).toEqual([
    ['offer'],
    ['action'],
  ]);
});

it.each([
  ['an empty log', [], {}, 'the log has no rows.'],
  ['a missing column', [row('a', 1, 'x')], { reward: 'paid' }, 'there is no column "paid"'],
  [
    'a column in two roles',
    [row('a', 1, 'x')],
    { reward: 'step', client: 'step' },
    'cannot be both',
  ],
  [
    'a repeated step',
    [row('a', 1, 'x'), row('a', 1, 'y')],
    {},
    'row 2, column "step": client "a" has step 1 twice; it is also in row 1.',
  ],
  [
    'an empty step',
    [row('a', 1, 'x'), row('a', null, 'y')],
    {},
    'row 2, column "step": the cell is empty',
  ],
  ['an empty client', [row(null, 1, 'x')], {}, 'row 1, column "client": the client is empty.'],
  [
    'a reward that is no number',
    [row('a', 1, 'x', { reward: 'lots' })],
    {},
    'row 1, column "reward": "lots"',
  ],
  [
    'an open decision before the last',
    [row('a', 1, null), row('a', 2, 'x')],
    {},
    'row 1, column "action": the action is empty, but',
  ],
  [
    'half an action',
    [row('a', 1, 'x', { hour: null })],
    { action: ['action', 'hour'] },
    'column "hour": the cell is empty',
  ],
  ['a propensity of 0', [row('a', 1, 'x', { propensity: 0 })], {}, 'must be above 0 and at most 1'],
  [
    'an unknown split',
    [row('a', 1, 'x', { split: 'spare' })],
    {},
    '"spare" is not "train", "valid" or "test".',
  ],
])('names %s', (_, rows, options, message) => {
  expect(() => toDecisionLog(rows, options)).toThrow(message);
});
