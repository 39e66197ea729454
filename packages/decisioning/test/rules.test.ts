import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { parsePolicy, recommend } from '../src/index.js';
import { fixedScorer, meansBy, simulateLog } from './scorers.js';

const scorer = fixedScorer({ call: 3, sms: 2, wait: 1 });
const DAY = 86_400_000;
const START = Date.UTC(2025, 0, 1, 15);
const day = (number) => new Date(START + number * DAY).toISOString();

/** What one client may get on the last of `rows`. */
async function allowed(rule, rows, options = {}) {
  const log = rows.map((row) => ({ client: 'a', action: null, responses: null, ...row }));
  const plan = await recommend(scorer, log, { rules: [rule], doNothing: 'wait', ...options });
  return plan.recommendations[0].actions.map(({ action }) => action).join(' ');
}
const ALL = 'call sms wait';
const NO_CALL = 'sms wait';
const calls = { actions: ['call'] };

describe('eligibility', () => {
  test.each([
    [{ atLeast: 100 }, 100, ALL],
    [{ above: 100 }, 100, NO_CALL],
    [{ atLeast: 1, below: 5 }, 5, NO_CALL],
    [{ atMost: 5 }, null, NO_CALL],
    [{ atMost: 5, orEmpty: true }, null, ALL],
    [{ is: ['gold', 4] }, ' GOLD', ALL],
    [{ is: ['gold', 4] }, '4.0', ALL],
    [{ is: [true] }, 'Y', ALL],
    [{ is: [true] }, 0, NO_CALL],
    [{ isNot: ['deceased'] }, 'Deceased', NO_CALL],
  ])('%j on %j allows %s', async (condition, x, expected) => {
    const rule = { type: 'eligibility', ...calls, column: 'x', ...condition };
    expect(await allowed(rule, [{ x }])).toBe(expected);
  });
});

describe('opt-outs', () => {
  const rule = { type: 'optOut', responses: ['stop'], until: ['resume'] };
  const after = (...responses) =>
    responses.map((cell, at) => ({
      responses: cell,
      action: at < responses.length - 1 ? 'wait' : null,
    }));

  test('last until withdrawn, and leave only doing nothing', async () => {
    expect(await allowed(rule, after(null, 'paid;STOP', null, null))).toBe('wait');
    expect(await allowed(rule, after(null, 'stop', 'resume'))).toBe(ALL);
    expect(await allowed(rule, after('resume', 'stop'))).toBe('wait');
    expect(await allowed(rule, after(null, 'stop;resume'))).toBe('wait');
  });

  test('take any value but a no as set, and carry it over empty cells', async () => {
    const flag = { type: 'optOut', column: 'dnc' };
    expect(await allowed(flag, [{ dnc: '2024-05-01' }])).toBe('wait');
    expect(await allowed(flag, [{ dnc: 'No' }])).toBe(ALL);
    expect(await allowed(flag, [{ dnc: true, action: 'wait' }, {}])).toBe('wait');
    expect(await allowed(flag, [{ dnc: true, action: 'wait' }, { dnc: false }])).toBe(ALL);
  });
});

describe('cooldowns', () => {
  const talked = [
    { time: day(0), action: 'call' },
    { time: day(3), responses: 'conversation' },
  ];
  const rule = { type: 'cooldown', ...calls, days: 7, responses: ['conversation'] };

  test('count a response from the latest time that it can have had', async () => {
    expect(await allowed(rule, talked, { at: day(9.99) })).toBe(NO_CALL);
    expect(await allowed(rule, talked, { at: day(10) })).toBe(ALL);
  });

  test('can count it from the action that drew it', async () => {
    const dated = { ...rule, responseTime: 'action' };
    expect(await allowed(dated, talked, { at: day(6.99) })).toBe(NO_CALL);
    expect(await allowed(dated, talked, { at: day(7) })).toBe(ALL);
  });

  test('follow other actions, a date column, or a number of steps', async () => {
    const texts = { type: 'cooldown', actions: ['sms'], after: ['call'], hours: 73 };
    expect(await allowed(texts, talked)).toBe('call wait');
    const dated = { type: 'cooldown', ...calls, column: 'met', days: 2 };
    expect(await allowed(dated, [{ met: day(0) }], { at: day(1) })).toBe(NO_CALL);
    expect(await allowed(dated, [{ met: day(0) }], { at: day(2) })).toBe(ALL);
    const past = [{ action: 'call' }, { action: 'sms' }, {}];
    expect(await allowed({ type: 'cooldown', ...calls, steps: 2 }, past)).toBe(NO_CALL);
    expect(await allowed({ type: 'cooldown', ...calls, steps: 1 }, past)).toBe(ALL);
  });
});

test('a cap allows an action exactly when the window holds fewer than its limit', async () => {
  const contact = fc.record({
    at: fc.integer({ min: 0, max: 20 }),
    action: fc.constantFrom('call', 'sms'),
  });
  await fc.assert(
    fc.asyncProperty(
      fc.array(contact),
      fc.nat(4),
      fc.integer({ min: 1, max: 9 }),
      async (past, max, days) => {
        const rows = [
          ...past.map(({ at, action }) => ({ time: day(at), action })),
          { time: day(20) },
        ];
        const inWindow = past.filter(
          ({ at, action }) => action === 'call' && 20 - at < days,
        ).length;
        expect(await allowed({ type: 'cap', ...calls, max, days }, rows)).toBe(
          inWindow < max ? ALL : NO_CALL,
        );
      },
    ),
  );
});

describe('quiet hours', () => {
  const rule = { type: 'quietHours', ...calls, from: '21:00', to: '08:00', zoneColumn: 'zone' };

  test.each([
    ['America/New_York', '2025-01-15T12:59:59Z', NO_CALL],
    ['America/New_York', '2025-01-15T13:00:00Z', ALL],
    ['America/New_York', '2025-07-15T12:00:00Z', ALL],
    ['America/Los_Angeles', '2025-07-15T12:00:00Z', NO_CALL],
    ['America/New_York', '2025-07-15T20:59:00-04:00', ALL],
    ['America/New_York', '2025-07-15T21:00:00-04:00', NO_CALL],
    ['Asia/Kolkata', '2025-07-15T18:30:00Z', NO_CALL],
    [null, '2025-07-15T17:00:00Z', NO_CALL],
  ])('in %s at %s allow %s', async (zone, at, expected) => {
    expect(await allowed(rule, [{ zone }], { at })).toBe(expected);
  });

  test('take a fallback zone, quiet weekdays and daytime ranges', async () => {
    const lunch = { ...rule, zone: 'Asia/Tokyo', from: '12:00', to: '13:00', weekdays: ['Sun'] };
    const at = (time) => allowed(lunch, [{ zone: null }], { at: time });
    expect(await at('2025-07-15T03:30:00Z')).toBe(NO_CALL);
    expect(await at('2025-07-15T04:30:00Z')).toBe(ALL);
    expect(await at('2025-07-12T23:00:00Z')).toBe(NO_CALL);
  });

  test('refuse to read a bare date as midnight', async () => {
    const rows = [{ zone: 'America/New_York', time: '2025-07-15' }];
    await expect(allowed(rule, rows)).rejects.toThrow(/--at/);
    expect(await allowed(rule, rows, { at: '2025-07-15T15:00Z' })).toBe(ALL);
  });

  test('name the cell of an unknown zone', async () => {
    await expect(allowed(rule, [{ zone: 'Eastern' }])).rejects.toThrow(
      /row 1, column "zone": "Eastern"/,
    );
  });
});

test('an action expires at a time, or some days after a date', async () => {
  const fixed = { type: 'expiry', ...calls, at: day(5) };
  expect(await allowed(fixed, [{ time: day(4) }])).toBe(ALL);
  expect(await allowed(fixed, [{ time: day(5) }])).toBe(NO_CALL);
  const dated = { type: 'expiry', ...calls, column: 'opened', days: 30 };
  expect(await allowed(dated, [{ opened: day(0) }], { at: day(30) })).toBe(NO_CALL);
  expect(await allowed(dated, [{ opened: null }], { at: day(30) })).toBe(ALL);
});

test('"when" limits a rule, but not where its cell is empty', async () => {
  const rule = { type: 'cap', ...calls, max: 0, when: { column: 'state', is: ['MA'] } };
  expect(await allowed(rule, [{ state: 'MA' }])).toBe(NO_CALL);
  expect(await allowed(rule, [{ state: 'NY' }])).toBe(ALL);
  expect(await allowed(rule, [{ state: null }])).toBe(NO_CALL);
});

test('each exclusion names its rule, and the funnel sums them', async () => {
  const rules = [
    { name: 'Small debts', type: 'eligibility', ...calls, column: 'debt', atLeast: 50 },
    { name: 'Stop', type: 'optOut', column: 'stop' },
  ];
  const clients = [
    { debt: 10, stop: 1 },
    { debt: 10 },
    { debt: 90, stop: 1 },
    { debt: 90 },
    { debt: 80 },
  ];
  const plan = await recommend(scorer, clients, {
    rules: { rules, doNothing: 'wait' },
    budget: { capacity: { call: 1 } },
  });
  expect(plan.recommendations[0].excluded).toEqual([
    { action: 'call', reason: 'Small debts: debt must be at least 50' },
    { action: 'sms', reason: 'Stop: stop is set' },
  ]);
  expect(plan.funnel).toEqual([
    { stage: 'all', excluded: 0, remaining: 15, decisions: 5 },
    { stage: 'Small debts', excluded: 2, remaining: 13, decisions: 5 },
    { stage: 'Stop', excluded: 3, remaining: 10, decisions: 3 },
    { stage: 'budget', excluded: 1, remaining: 9, decisions: 3 },
  ]);
});

describe('a faulty rule is refused', () => {
  test.each([
    [[{ type: 'cap', max: 1, day: 7 }], 'rule 1: "day" is not a known setting.'],
    [[{ type: 'cap', days: 7 }], 'rule 1: "max" is missing.'],
    [[{ type: 'cap', max: '7' }], 'rule 1: "max" must be number; got "7".'],
    [[{ type: 'limit' }], /rule 1: "type" must be .*"cap"/],
    [[{ type: 'cap', max: 1, days: 1, steps: 1 }], 'give only one of'],
    [[{ type: 'optOut' }], 'it needs one of "responses", "column"'],
    [[{ type: 'quietHours', from: '9pm', to: '08:00', zone: 'UTC' }], '"from" must be HH:MM'],
    [{ budget: { spend: -1 } }, '"budget.spend" must not be negative; got -1.'],
    [{ budget: { capacity: { call: 1.5 } } }, 'for "call" must be a whole number; got 1.5.'],
    [{ budget: { spend: 5 } }, 'needs "costs"'],
    [{ exploration: { control: 0.1 } }, 'needs a "doNothing"'],
    [{ rule: [] }, '"rule" is not a known setting'],
    [null, 'the rules must be Object'],
  ])('%j', (json, message) => {
    expect(() => parsePolicy(json, { file: 'us.json' })).toThrow(message);
    expect(() => parsePolicy(json, { file: 'us.json' })).toThrow(/^us.json: /);
  });

  test('for a name that the log or the model lacks', async () => {
    const past = [{ action: 'call' }, {}];
    await expect(allowed({ type: 'cap', actions: ['cal'], max: 1 }, past)).rejects.toThrow(
      'rule 1 (cap) names the unknown action "cal". The actions are "call", "sms", "wait".',
    );
    await expect(allowed({ name: 'DNC', type: 'optOut', column: 'dnc' }, past)).rejects.toThrow(
      'the rule "DNC" names the unknown column "dnc"',
    );
    await expect(allowed({ type: 'cap', max: 1, days: 7 }, past)).rejects.toThrow(/time column/);
  });

  test('for a response that no log has shown, unless that is expected', async () => {
    const model = await meansBy('age')(simulateLog({ clients: 100 }));
    const clients = [{ age: 'old', region: 'north' }];
    const rule = { type: 'optOut', responses: ['stop'] };
    await expect(recommend(model, clients, { rules: [rule] })).rejects.toThrow(/allowUnseen/);
    const plan = await recommend(model, clients, { rules: [{ ...rule, allowUnseen: true }] });
    expect(plan.withoutAction).toBe(0);
  });
});
