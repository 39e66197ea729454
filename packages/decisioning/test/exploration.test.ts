import { expect, test } from 'vitest';
import { recommend } from '../src/index.js';
import { firstActions, fixedScorer } from './scorers.js';

const scorer = fixedScorer({ call: 3, sms: 2, wait: 1 });
const clients = Array.from({ length: 12_000 }, (_, i) => ({ client: `c${i}`, phone: i % 2 }));
const policy = { doNothing: 'wait', exploration: { rate: 0.3, control: 0.1 }, seed: 1 };

/** Right propensities make the weights of each action's draws add up to the number of decisions. */
const weightOf = (recommendations, action) =>
  recommendations
    .filter(({ actions }) => actions[0].action === action)
    .reduce((sum, { propensity }) => sum + 1 / propensity, 0) / recommendations.length;

test('logs the chance of the action through every arm, and never breaks a rule', async () => {
  const rules = [{ type: 'eligibility', actions: ['call'], column: 'phone', is: [true] }];
  const { recommendations, exploration } = await recommend(scorer, clients, { ...policy, rules });
  const chances = [
    { sms: 0.75, wait: 0.25 },
    { call: 0.7, sms: 0.1, wait: 0.2 },
  ];
  for (const [phone, expected] of chances.entries()) {
    const own = recommendations.filter((_, i) => i % 2 === phone);
    const logged = own.map(
      ({ actions, propensity }) => `${actions[0].action} ${propensity.toFixed(9)}`,
    );
    const wanted = Object.entries(expected).map(
      ([action, chance]) => `${action} ${chance.toFixed(9)}`,
    );
    expect(new Set(logged)).toEqual(new Set(wanted));
    for (const action of Object.keys(expected)) expect(weightOf(own, action)).toBeCloseTo(1, 0.7);
  }
  expect(exploration.explored / clients.length).toBeCloseTo(0.3, 1.5);
  expect(exploration.control / clients.length).toBeCloseTo(0.1, 1.7);
  expect(recommendations.find(({ arm }) => arm === 'control')).toMatchObject({
    actions: [{ action: 'wait' }],
    excluded: expect.arrayContaining([{ action: 'sms', reason: expect.stringMatching(/control/) }]),
  });
});

test('under a budget, takes only its share, and its propensities still hold', async () => {
  const budget = { capacity: { call: 2000 } };
  const { recommendations } = await recommend(scorer, clients, { ...policy, budget });
  const calls = recommendations.filter(({ actions }) => actions[0].action === 'call');
  expect(calls.filter(({ arm }) => arm === 'explore').length / 2000).toBeCloseTo(0.3, 1);
  for (const action of scorer.actions)
    expect(weightOf(recommendations, action)).toBeCloseTo(1, 0.6);
});

test('a seed repeats a list, and the plan reports the fresh one that it drew', async () => {
  const few = clients.slice(0, 200);
  const draw = (seed) => recommend(scorer, few, { ...policy, seed });
  const fresh = await draw(undefined);
  expect(await draw(fresh.exploration.seed)).toEqual(fresh);
  expect(firstActions(await draw(1))).not.toEqual(firstActions(await draw(2)));
});

test('one seed does not give every single-client call the same draw', async () => {
  const plans = await Promise.all(
    clients.slice(0, 1000).map((client) => recommend(scorer, [client], policy)),
  );
  const controls = plans.filter(({ exploration }) => exploration.control === 1);
  expect(controls.length / plans.length).toBeCloseTo(0.1, 1.2);
});
