import { createRandom } from '@nextbest/core';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { recommend } from '../src/index.js';
import { columnScorer, firstActions, fixedScorer } from './scorers.js';

const ACTIONS = ['a', 'b', 'c', 'd'];
const scorer = columnScorer(ACTIONS);

/** The best total of every way to give each client an action or none. A null value forbids. */
function bruteForce(clients, { costs, budget: { capacity, spend = Infinity } }) {
  const search = (at, left, money) => {
    if (at === clients.length) return 0;
    let best = search(at + 1, left, money);
    for (const action of ACTIONS) {
      if (clients[at][action] === null || left[action] === 0 || costs[action] > money) continue;
      const rest = search(at + 1, { ...left, [action]: left[action] - 1 }, money - costs[action]);
      best = Math.max(best, clients[at][action] - costs[action] + rest);
    }
    return best;
  };
  return search(0, capacity, spend);
}

/** The same for whole costs and no capacities, by the textbook table over the money spent. */
function knapsack(clients, { costs, budget: { spend } }) {
  let best = new Array(spend + 1).fill(0);
  for (const client of clients) {
    const before = best;
    const gain = (action, money) =>
      costs[action] > money ? 0 : before[money - costs[action]] + client[action] - costs[action];
    best = before.map((none, money) => Math.max(none, ...ACTIONS.map((a) => gain(a, money))));
  }
  return best[spend];
}

function expectWithin(plan, { costs, budget: { capacity = {}, spend = Infinity } }) {
  const given = firstActions(plan).filter(Boolean);
  for (const [action, limit] of Object.entries(capacity)) {
    expect(given.filter((other) => other === action).length).toBeLessThanOrEqual(limit);
  }
  expect(given.reduce((sum, action) => sum + costs[action], 0)).toBeLessThanOrEqual(spend);
}

const forEachAction = (arbitrary, constraints) =>
  fc.record(Object.fromEntries(ACTIONS.map((action) => [action, arbitrary])), constraints);

function randomClients(count, seed) {
  const random = createRandom(seed);
  return Array.from({ length: count }, () =>
    Object.fromEntries(
      ACTIONS.map((action, at) => [action, 10 + random.uniform() * 10 * (at + 1)]),
    ),
  );
}

test.each([
  ['many ties', fc.integer({ min: 8, max: 12 })],
  ['distinct values', fc.integer({ min: 5600, max: 30_000 }).map((value) => value / 700)],
])('small budgets are shared as well as brute force can, with %s', async (_, value) => {
  const problem = fc.record({
    clients: fc.array(forEachAction(fc.option(value)), { minLength: 1, maxLength: 7, size: 'max' }),
    costs: forEachAction(fc.nat(7)),
    budget: fc.record({
      capacity: forEachAction(fc.nat(3), { requiredKeys: [] }),
      spend: fc.option(fc.nat(20), { nil: undefined, freq: 4 }),
    }),
  });
  await fc.assert(
    fc.asyncProperty(problem, async ({ clients, ...policy }) => {
      const plan = await recommend(scorer, clients, policy);
      expectWithin(plan, policy);
      expect(plan.value).toBeCloseTo(bruteForce(clients, policy), 9);
      expect(plan.budget.gap).toBe(0);
    }),
    { numRuns: 400 },
  );
});

test.each([1, 2, 3, 4])(
  'a larger spending limit is met within the stated gap (%i)',
  async (seed) => {
    const clients = randomClients(300, seed);
    const policy = { costs: { a: 1, b: 3, c: 7, d: 10 }, budget: { spend: 301 * seed } };
    const plan = await recommend(scorer, clients, policy);
    const best = knapsack(clients, policy);
    expectWithin(plan, policy);
    expect(plan.value + plan.budget.gap).toBeGreaterThanOrEqual(best - 1e-9);
    expect(plan.budget.gap).toBeLessThan(best / 500);
  },
);

test('money that the dear action cannot use goes to the cheap one', async () => {
  const clients = Array.from({ length: 2000 }, (_, x) => ({ x }));
  const policy = { costs: { visit: 1000, sms: 1 }, budget: { spend: 1999 } };
  const plan = await recommend(fixedScorer({ visit: 5000, sms: 3 }), clients, policy);
  expect(plan.mix).toEqual([
    { action: 'sms', count: 999 },
    { action: 'visit', count: 1 },
  ]);
});

test('a scarce action goes to those who gain most from it, not those who score highest', async () => {
  const clients = [
    { a: 0.9, b: 0.85 },
    { a: 0.4, b: 0.1 },
  ];
  const plan = await recommend(columnScorer(['a', 'b']), clients, {
    budget: { capacity: { a: 1 } },
  });
  expect(firstActions(plan)).toEqual(['b', 'a']);
  expect(plan.recommendations[0].excluded).toEqual([
    { action: 'a', reason: 'the capacity of 1 for "a" is used up' },
  ]);
  expect(plan.budget).toEqual({ limits: [{ name: 'a', limit: 1, used: 1 }], gap: 0 });
});

test('decimal costs fill a limit exactly', async () => {
  const policy = { costs: { sms: 0.1 }, budget: { spend: 0.3 } };
  const plan = await recommend(
    fixedScorer({ sms: 1 }),
    [{ x: 1 }, { x: 2 }, { x: 3 }, { x: 4 }],
    policy,
  );
  expect(plan.mix).toEqual([{ action: 'sms', count: 3 }]);
});

test('a budget that buys nothing gives empty answers, with the reason', async () => {
  const plan = await recommend(fixedScorer({ sms: 9 }), [{ x: 1 }], {
    costs: { sms: 2 },
    budget: { spend: 1 },
  });
  expect(plan.recommendations[0]).toMatchObject({
    actions: [],
    excluded: [{ action: 'sms', reason: 'the spending limit of 1 leaves too little for it' }],
  });
  expect(plan).toMatchObject({ value: 0, withoutAction: 1 });
});

test('negative values are no reason to withhold an action', async () => {
  const losses = fixedScorer({ call: -1, sms: -5 });
  const plan = await recommend(losses, [{ x: 1 }, { x: 2 }], { budget: { capacity: { call: 1 } } });
  expect(firstActions(plan).sort()).toEqual(['call', 'sms']);
});

test('exploration keeps to the budget too', async () => {
  const policy = {
    costs: { a: 0, b: 1, c: 2, d: 5 },
    budget: { capacity: { c: 20, d: 3 }, spend: 150 },
  };
  for (let seed = 0; seed < 20; seed++) {
    const exploration = { rate: (seed + 1) / 20 };
    const plan = await recommend(scorer, randomClients(200, seed), {
      ...policy,
      exploration,
      seed,
    });
    expectWithin(plan, policy);
    expect(plan.exploration.explored).toBeGreaterThan(0);
  }
});
