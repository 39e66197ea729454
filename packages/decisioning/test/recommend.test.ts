import { describe, expect, test } from 'vitest';
import { planTable, predict, recommend } from '../src/index.js';
import {
  columnScorer,
  firstActions,
  fixedScorer,
  meansBy,
  scorerOf,
  simulateLog,
} from './scorers.js';

const scorer = fixedScorer({ call: 0.5, sms: 0.75, letter: 0.25, wait: 0.125 });
const only = async (...args) => (await recommend(...args)).recommendations[0];

describe('ranking', () => {
  test('lists the best actions first, with the margin of the winner', async () => {
    expect(await only(scorer, [{ client: '007' }], { top: 2 })).toEqual({
      client: '007',
      actions: [
        { action: 'sms', value: 0.75 },
        { action: 'call', value: 0.5 },
      ],
      excluded: [],
      margin: 0.25,
      tie: false,
    });
    expect((await only(scorer, [{ client: 'a' }], { top: 1 })).margin).toBe(0.25);
  });

  test('marks a tie, and puts the cheaper action first', async () => {
    const plan = await recommend(fixedScorer({ call: 2, sms: 1 }), [{ x: 1 }], {
      costs: { call: 1 },
    });
    expect(plan.recommendations[0]).toMatchObject({ client: '1', tie: true, margin: 0 });
    expect(firstActions(plan)).toEqual(['sms']);
    expect(plan.ties).toBe(1);
  });

  test('answers only open decisions, in file order', async () => {
    const log = [
      { client: 'b', step: 2 },
      { client: 'closed', step: 1, action: 'call', reward: 1 },
      { client: 'b', step: 1, action: 'call', reward: 0 },
      { client: 'a', step: 1 },
    ];
    const { recommendations } = await recommend(scorer, log);
    expect(recommendations.map(({ client }) => client)).toEqual(['b', 'a']);
  });

  test('keeps to the candidates, given for all or for each decision', async () => {
    const forAll = await only(scorer, [{ client: 'a' }], { candidates: ['Call', 'letter'] });
    expect(forAll.actions.map(({ action }) => action)).toEqual(['call', 'letter']);
    expect(forAll.excluded).toContainEqual({ action: 'sms', reason: 'not among the candidates' });
    const plan = await recommend(
      scorer,
      [{ offer: 'letter' }, { offer: 'call' }, { offer: null }],
      {
        candidates: ({ offer }) => (offer ? [offer] : []),
      },
    );
    expect(firstActions(plan)).toEqual(['letter', 'call', undefined]);
    expect(plan.withoutAction).toBe(1);
  });

  test('treats names such as __proto__ as ordinary actions', async () => {
    const odd = scorerOf(['__proto__', 'constructor', 'toString'], (action) => action.length);
    const costs = JSON.parse('{"constructor": 10, "__proto__": 0.5}');
    expect((await only(odd, [{ x: 1 }], { costs })).actions).toEqual([
      { action: '__proto__', value: 8.5 },
      { action: 'toString', value: 8 },
      { action: 'constructor', value: 1 },
    ]);
  });

  test('leaves out an action that the scorer cannot value', async () => {
    expect(await only(fixedScorer({ call: Number.NaN, sms: 1 }), [{ x: 1 }])).toMatchObject({
      actions: [{ action: 'sms', value: 1 }],
      excluded: [{ action: 'call', reason: 'the scorer gave it no value' }],
      margin: null,
    });
  });
});

describe('with a training profile', async () => {
  // The first contact is always a text, and no later one is.
  const log = simulateLog({
    steps: 3,
    chancesFor: ({ step }) => (step === 1 ? [0, 1, 0] : [0.5, 0, 0.5]),
  });
  const model = await meansBy('age')(log);
  const client = { client: 'new', age: 'young', region: 'north' };
  const open = [
    { ...client, step: 1, action: 'sms', reward: 0 },
    { ...client, step: 2 },
  ];

  test('advises only what the log tried in such a state, unless told otherwise', async () => {
    const { actions, excluded } = await only(model, open);
    expect(actions.map(({ action }) => action)).toEqual(['call', 'wait']);
    expect(excluded).toEqual([{ action: 'sms', reason: expect.stringMatching(/^tried in 0 of/) }]);
    expect(firstActions(await recommend(model, open, { supportedOnly: false }))).toEqual(['sms']);
  });

  test('gives no uplift where doing nothing was never tried', async () => {
    const { actions } = await only(model, [{ ...client, step: 1 }], { doNothing: 'wait' });
    expect(actions).toEqual([{ action: 'sms', value: expect.any(Number), uplift: null }]);
  });

  test('counts unseen values, and names them on their decision', async () => {
    const clients = [client, { ...client, client: 'far', region: 'mars' }];
    const plan = await recommend(model, clients);
    expect(plan.unseen).toEqual([{ column: 'region', values: ['mars'], rows: 1 }]);
    expect(plan.recommendations.map(({ unseen }) => unseen)).toEqual([undefined, ['region']]);
    const { predictions } = await predict(model, [{ ...client, step: 1, action: 'fax' }]);
    expect(predictions).toMatchObject([{ client: 'new', action: 'fax', unseen: ['action'] }]);
  });
});

describe('value', () => {
  test('is the reward times its worth, less the cost, with uplift over doing nothing', async () => {
    const policy = {
      values: 8,
      valueColumn: 'balance',
      costs: { sms: 30, call: 2 },
      doNothing: 'wait',
    };
    const plan = await recommend(scorer, [{ balance: 10 }], { ...policy, top: 4 });
    expect(plan.recommendations[0].actions).toEqual([
      { action: 'call', value: 38, uplift: 28 },
      { action: 'sms', value: 30, uplift: 20 },
      { action: 'letter', value: 20, uplift: 10 },
      { action: 'wait', value: 10, uplift: 0 },
    ]);
    expect(plan).toMatchObject({ value: 38, cost: 2 });
  });

  test('can assume the reward of a do-nothing action that the scorer lacks', async () => {
    const policy = { costs: { call: 1 }, doNothing: { action: 'rest', reward: 0 } };
    expect((await only(fixedScorer({ call: 0.5 }), [{ x: 1 }], policy)).actions).toEqual([
      { action: 'rest', value: 0, uplift: 0 },
      { action: 'call', value: -0.5, uplift: -0.5 },
    ]);
  });
});

describe('breakdown', () => {
  const clients = Array.from({ length: 400 }, (_, i) => ({
    call: i % 2 === 0 || i % 8 === 1 ? 2 : 0,
    sms: 1,
    sex: i % 2 ? 'f' : 'm',
    half: i < 200 ? 'early' : null,
    income: i,
  }));

  test('shows the shares of each group, and flags unequal ones', async () => {
    const by = ['sex', 'half', 'income'];
    const [sex, half, income] = (await recommend(columnScorer(['call', 'sms']), clients, { by }))
      .breakdowns;
    expect(sex.actions).toEqual(['call', 'sms']);
    expect(sex.groups).toEqual([
      { group: 'f', decisions: 200, shares: [0.25, 0.75], withoutAction: 0, meanValue: 1.25 },
      { group: 'm', decisions: 200, shares: [1, 0], withoutAction: 0, meanValue: 2 },
    ]);
    expect(sex.disparities).toContainEqual({ action: 'call', least: 'f', most: 'm', ratio: 0.25 });
    expect(half.groups.map(({ group }) => group)).toEqual(['(empty)', 'early']);
    expect(half.disparities).toEqual([]);
    expect(income.groups.map(({ decisions }) => decisions)).toEqual([80, 80, 80, 80, 80]);
  });
});

test('a plan becomes a work list', async () => {
  const clients = [{ client: 'a' }, { client: 'b', stop: 1 }];
  const rules = [{ name: 'Stop', type: 'optOut', column: 'stop' }];
  expect(planTable(await recommend(scorer, clients, { rules, top: 2 })).toRows()).toMatchObject([
    { client: 'a', action: 'sms', value: 0.75, action_2: 'call', margin: 0.25, reasons: null },
    {
      client: 'b',
      action: null,
      value: null,
      reasons: expect.stringContaining('Stop: stop is set'),
    },
  ]);
});

test.each([
  ['no-open-decision', [{ action: 'call', reward: 1 }], {}],
  ['empty-table', [], {}],
  ['bad-option', [{ x: 1 }], { top: 0 }],
  ['bad-time', [{ x: 1 }], { at: 'soon' }],
  ['missing-column', [{ x: 1 }], { by: ['y'] }],
  ['missing-value', [{ x: 1 }, { x: null }], { valueColumn: 'x' }],
  ['unknown-action', [{ x: 1 }], { candidates: ['fax'] }],
  ['unknown-action', [{ x: 1 }], { costs: { fax: 1 } }],
  ['unknown-action', [{ x: 1 }], { doNothing: 'rest' }],
  ['bad-rules', [{ x: 1 }], { values: { call: 100 } }],
])('refuses with %s: %j %j', async (code, log, options) => {
  await expect(recommend(scorer, log, options)).rejects.toMatchObject({ code });
});

test('refuses a scorer that gives too few scores', async () => {
  const short = { actions: ['a', 'b'], score: () => [1] };
  await expect(recommend(short, [{ x: 1 }])).rejects.toMatchObject({ code: 'bad-scorer' });
});

test('can be cancelled part-way', async () => {
  const cancel = new AbortController();
  const options = { signal: cancel.signal, onProgress: () => cancel.abort() };
  await expect(recommend(scorer, [{ x: 1 }], options)).rejects.toMatchObject({
    name: 'AbortError',
  });
});
