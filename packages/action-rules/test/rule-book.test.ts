import { describe, expect, it } from 'vitest';
import {
  applyRules,
  coveredRows,
  coveringRules,
  describeRule,
  dominantRules,
  loadRules,
  mineActionRules,
  priceRules,
  ruleMatcher,
  ruleNotation,
  stringifyRules,
} from '../src/index.js';
import { byKey, conditionsOf, matchesBefore } from './brute-force.js';
import { simulateSurveys } from './surveys.js';

const { table, options: columns } = simulateSurveys({ rows: 500, ratings: 3 });
const options = { ...columns, minSupport: 4, minConfidence: 0.4 };
const mined = await mineActionRules(table, options);
const compat = await mineActionRules(table, { ...options, compat: true, minSupport: 9 });
const rowsOf = (rule, rows = table) =>
  [...rows.keys()].filter((row) => matchesBefore(rows[row], conditionsOf(rule)));
const reload = (book, format?) => loadRules(JSON.parse(stringifyRules(book, { format })));

const rule = {
  stable: { region: 'north' },
  changes: { plan: ['basic', 'plus'], help: ['chat', 'chat'] },
  undesiredSupport: 30,
  undesiredConfidence: 0.6,
  desiredSupport: 40,
  desiredConfidence: 0.8,
  confidence: 0.48,
  uplift: 0.1,
};
const book = { target: 'churn', from: 'yes', to: 'no', compat: true, scales: [], rules: [rule] };
const exported = {
  stable: [
    { attribute: 'region', value: 'north' },
    { attribute: 'help', value: 'chat', flexible_as_stable: true },
  ],
  flexible: [{ attribute: 'plan', undesired: 'basic', desired: 'plus' }],
  target: { attribute: 'churn', undesired: 'yes', desired: 'no' },
  'support of undesired part': 30,
  'confidence of undesired part': 0.6,
  'support of desired part': 40,
  'confidence of desired part': 0.8,
  uplift: 0.1,
  support: 30,
  confidence: 0.48,
};

describe('applying rules', () => {
  it('gives each new row its best matching rules that promise an uplift', async () => {
    const fresh = simulateSurveys({ rows: 70, ratings: 3, seed: 2 }).table.map(
      ({ status, ...row }) => row,
    );
    const useful = [...mined.rules].filter(({ uplift }) => uplift > 0);
    const expected = fresh.map((row) =>
      useful.filter((it) => matchesBefore(row, conditionsOf(it))).slice(0, 3),
    );
    expect(await applyRules(mined, fresh, { top: 3 })).toEqual(expected);
    expect(expected.flat().length).toBeGreaterThan(50);
    expect([...ruleMatcher(mined, fresh)(useful[0])]).toEqual(rowsOf(useful[0], fresh));
  });

  it('bins new rows at the saved edges', async () => {
    const rows = [1, 2, 3, 4].map((fee) => ({ fee, churn: fee > 2 ? 'yes' : 'no' }));
    const settings = {
      target: 'churn',
      from: 'yes',
      to: 'no',
      flexible: ['fee'],
      bins: { fee: 2 },
    };
    const saved = reload(await mineActionRules(rows, settings));
    const given = await applyRules(saved, [
      { fee: '2.0' },
      { fee: '2.5' },
      { fee: '900' },
      { fee: null },
    ]);
    expect(given.map((rules) => rules.length)).toEqual([0, 1, 1, 0]);
  });

  it('names a column that the new rows lack', async () => {
    await expect(applyRules(book, [{ region: 'north', plan: 'basic' }])).rejects.toThrow(
      'no column "help"',
    );
  });
});

describe('coverage', () => {
  const undesiredRows = (it) => rowsOf(it).filter((row) => table[row].status === 'Detractor');

  it('counts each customer once', async () => {
    const expected = [...new Set([...mined.rules].flatMap(undesiredRows))].sort((a, b) => a - b);
    expect([...(await coveredRows(mined, table))]).toEqual(expected);
  });

  it('is kept by a few rules, each of which adds the most rows', async () => {
    const { rules } = await coveringRules(mined, table);
    const all = Array.from(mined.rules, undesiredRows);
    const covered = new Set();
    for (const chosen of rules) {
      const gain = (rows) => rows.filter((row) => !covered.has(row)).length;
      expect([gain(undesiredRows(chosen)), Math.max(...all.map(gain))]).toEqual([
        chosen.newRows,
        chosen.newRows,
      ]);
      for (const row of undesiredRows(chosen)) covered.add(row);
    }
    expect(covered.size).toBe(mined.covered());
    expect(rules.length).toBeLessThan(mined.rules.length / 10);
    expect((await coveringRules(mined, table, { share: 0.01 })).rules).toEqual(rules.slice(0, 1));
  });
});

it('dominant rules are those that no subset of their items matches in uplift', async () => {
  const all = Array.from(compat.rules, (it) => ({
    it,
    items: new Set(
      conditionsOf(it).flatMap(([name, ...values]) => values.map((value) => name + value)),
    ),
  }));
  const dominates = (a, b) =>
    a.it.uplift >= b.it.uplift &&
    a.items.size < b.items.size &&
    [...a.items].every((item) => b.items.has(item));
  const expected = all.filter((b) => !all.some((a) => dominates(a, b))).map(({ it }) => it);
  const { rules } = await dominantRules(compat);
  expect(rules).toEqual(expected.sort((a, b) => b.uplift - a.uplift));
  expect(rules.length).toBeLessThan(all.length);
});

describe('utility', () => {
  it('adds the worth of the changes to that of the move', () => {
    const utility = {
      values: { churn: { yes: -100, no: 300 }, Plan: { basic: 10, plus: 4 }, help: { chat: 99 } },
      transitions: { plan: { basic: { plus: -14 } } },
    };
    expect(priceRules(book, utility).rules[0]).toMatchObject({
      maxGain: 380,
      realisticGain: expect.closeTo(-20 + 0.4 * 400),
      datasetGain: expect.closeTo(50 * 140),
    });
  });

  it('does not count a third class as already desired', () => {
    const [priced] = priceRules(mined, { values: { status: { Promoter: 1 } } }).rules;
    expect(priced.datasetGain).toBeCloseTo(priced.uplift * table.length);
  });

  it.each([
    [[]],
    [{ costs: {} }],
    [{ values: { plan: { plus: '4' } } }],
    [{ values: { churn: { stay: 1 } } }],
  ])('refuses %j', (utility) => expect(() => priceRules(book, utility)).toThrow(/utility table/));
});

describe('saved rules', () => {
  it('come back as they were', () => {
    const { target, from, to, rowCount } = mined;
    expect(reload(mined)).toEqual({
      target,
      from,
      to,
      rowCount,
      compat: false,
      scales: [],
      rules: [...mined.rules],
    });
    expect(byKey(reload(compat, 'python').rules)).toEqual(byKey(compat.rules));
  });

  it("are written and read in Python's format", () => {
    expect(JSON.parse(stringifyRules(book, { format: 'python' }))).toEqual([exported]);
    expect(loadRules([exported])).toEqual(book);
  });

  it("are not written in Python's format if it would misread them", async () => {
    const higher = await mineActionRules(table, { ...options, changes: 'higher' });
    expect(() => stringifyRules(higher, { format: 'python' })).toThrow('to any higher');
  });

  const saved = JSON.parse(stringifyRules(book));
  it.each([
    [{ a: 1 }, 'neither saved rules'],
    [[], 'holds no rules'],
    [[{ ...exported, uplift: null }], 'rule 1 has a damaged "uplift"'],
    [{ ...saved, version: 2 }, 'later version'],
    [
      { ...saved, rules: [rule, { ...rule, changes: { plan: 'plus' } }] },
      'rule 2 has a damaged "changes"',
    ],
    [{ ...saved, target: undefined }, 'has no "target"'],
  ])('are checked when read: %#', (json, message) => {
    expect(() => loadRules(json, { file: 'r.json' })).toThrow(new RegExp(`^r.json: .*${message}`));
  });
});

it('a rule reads as plain words, and in the notation of the papers', () => {
  expect(describeRule(rule, book)).toBe(
    'Where region is north, change plan from basic to plus and keep help at chat. ' +
      'Before, churn is yes for 60% (30 rows); after, it is no for 80% (40 rows).',
  );
  expect(describeRule({ ...rule, stable: {}, changes: { speed: ['3', 'higher'] } }, book)).toMatch(
    /^Raise speed above 3\. /,
  );
  expect(ruleNotation(rule, book)).toBe(
    '[(region: north) ∧ (plan: basic → plus) ∧ (help*: chat)] ⇒ [churn: yes → no]',
  );
});
