import { createRandom, prepareTraining } from '@nextbest/core';
import { describe, expect, test } from 'vitest';
import { recommend } from '../src/index.js';
import { scorerOf } from './scorers.js';

describe('with several decision variables', async () => {
  const random = createRandom(1);
  const CHANNELS = ['call', 'sms', 'none'];
  const log = Array.from({ length: 900 }, () => ({
    x: random.uniform(),
    channel: CHANNELS[random.below(3)],
    hour: 8 + random.below(12),
    reward: random.below(2),
  }));
  const { profile } = await prepareTraining(log, { action: ['channel', 'hour'] });
  const all = profile.config.actions;
  const valueFor = (action, { x }) => {
    const [channel, hour] = action.split(' | ');
    return 10 - CHANNELS.indexOf(channel) * 4 * x + Math.sin(hour * (1 + x));
  };
  const listing = { ...scorerOf(all, valueFor), profile };
  const ranking = (keepsToLevels) => ({
    actions: all.slice(0, 2),
    profile,
    rank: async (open, rows, { levels }) =>
      Array.from(rows, (row) =>
        all
          .filter(
            (action) =>
              !keepsToLevels || action.split(' | ').every((part, at) => levels[at].includes(part)),
          )
          .map((action) => ({ action, value: valueFor(action, open.table.row(row)) }))
          .sort((a, b) => b.value - a.value),
      ),
  });
  const clients = log.slice(0, 40).map(({ x }) => ({ x }));

  test.each([
    {},
    {
      rules: [
        { type: 'eligibility', actions: ['channel=call', 'hour=9'], column: 'x', below: 0.5 },
      ],
    },
    { costs: { 'channel=call': 2, 'hour=14': 0.3, 'sms | 8': 5 }, values: 2 },
    { candidates: ['channel=none', 'call | 10'] },
    { candidates: ({ x }) => [x < 0.5 ? 'sms | 12' : 'hour=19'] },
    { doNothing: { action: 'rest', reward: 9 } },
    {
      budget: { capacity: { 'channel=call': 5 }, spend: 20 },
      costs: { 'channel=call': 1, 'channel=sms': 0.7 },
    },
  ])('a ranking gives the same advice as scoring every action: %j', async (policy) => {
    const advice = async (scorer) =>
      (await recommend(scorer, clients, policy)).recommendations.map(({ actions }) => actions);
    const expected = await advice(listing);
    expect(await advice(ranking(true))).toEqual(expected);
    expect(await advice(ranking(false))).toEqual(expected);
  });

  test('uplift is measured from a do-nothing action far down the ranking', async () => {
    const { recommendations } = await recommend(ranking(true), [{ x: 1 }], {
      doNothing: 'none | 8',
    });
    const [{ value, uplift }] = recommendations[0].actions;
    expect(uplift).toBe(value - valueFor('none | 8', { x: 1 }));
  });
});

describe('an endless ranking', () => {
  const advise = async (options) => {
    let read = 0;
    function* ranking() {
      for (let at = 0; ; at++, read++) yield { action: `offer ${at}`, value: -at };
    }
    const rank = async (_, rows) => Array.from(rows, ranking);
    const scorer = { actions: ['offer 0', 'offer 1', 'lost'], rank };
    const { recommendations } = await recommend(scorer, [{ stop: 'yes' }], options);
    return { ...recommendations[0], read };
  };

  test('is read only as far as the list needs', async () => {
    const rules = [{ type: 'cap', actions: ['offer 0'], max: 0 }];
    const { actions, excluded, read } = await advise({ rules, costs: { 'offer 1': 2.5 } });
    expect(actions.map(({ action }) => action)).toEqual(['offer 2', 'offer 3', 'offer 1']);
    expect(excluded.map(({ action }) => action)).toEqual(['offer 0']);
    expect(read).toBeLessThan(10);
  });

  test('is not searched for a client who opted out', async () => {
    expect(await advise({ rules: [{ type: 'optOut', column: 'stop' }] })).toMatchObject({
      actions: [],
      read: 0,
    });
  });

  test('says so when the search gave up', async () => {
    const { actions, excluded } = await advise({ candidates: ['lost'] });
    expect(actions).toEqual([]);
    expect(excluded.at(-1).reason).toMatch(/only the first 20000/);
  });
});
