import { readFileSync, writeFileSync } from 'node:fs';
import { createRandom } from '@nextbest/core';
import { describe, expect, test } from 'vitest';
import { nextbest, scratchFolder } from './run-command.js';

const path = scratchFolder();
const nba = (...args) => nextbest('nba', ...args);
const write = (name, text) => {
  writeFileSync(path(name), text);
  return path(name);
};
const writeRows = (name, rows) =>
  write(
    name,
    [Object.keys(rows[0]), ...rows.map(Object.values)].map((row) => row.join()).join('\n'),
  );

/** A simulated randomised log under its own column names: the young answer texts, the old calls. */
function simulate(clients) {
  const random = createRandom(1);
  return Array.from({ length: clients }, (_, id) => {
    const age = 20 + random.below(50);
    return [1, 2, 3].map((day) => {
      const contact = ['call', 'sms', 'wait'][random.below(3)];
      const paid = Number(random.uniform() < (contact === (age < 45 ? 'sms' : 'call') ? 0.7 : 0.2));
      const row = {
        account: `${id}.10`,
        date: `2025-0${day}-${10 + (id % 18)}`,
        age,
        region: id % 2 ? 'north' : 'south',
      };
      return day < 3 ? { ...row, contact, paid } : { ...row, contact: '', paid: '' };
    });
  }).flat();
}

const rows = simulate(1500);
const log = writeRows('log.csv', rows);
const model = path('auto.model');
const MAPPING = [
  '--client',
  'account',
  '--time',
  'date',
  '--action',
  'contact',
  '--reward',
  'paid',
];
const training = nba('train', log, '--out', model, ...MAPPING, '--json');

test('train picks or blends by default, and says which', () => {
  const [summary] = training.lines();
  expect(summary).toMatchObject({ kind: 'auto', features: ['age', 'region'] });
  expect(summary.contenders.map(({ kind }) => kind).sort()).toEqual(['boosted', 'crn']);
  expect(summary.validMse).toBeLessThan(0.21);
});

test('predict remembers the columns, keeps clients as spelled, and follows the file', () => {
  const lines = nba('predict', model, log, '--json').lines();
  const logged = rows.filter(({ contact }) => contact);
  expect(lines.map(({ client, action }) => [client, action])).toEqual(
    logged.map(({ account, contact }) => [account, contact]),
  );
  const mirrored = writeRows(
    'mirrored.csv',
    rows.map((row) => Object.fromEntries(Object.entries(row).reverse())),
  );
  expect(nba('predict', model, mirrored, '--json').lines()).toEqual(lines);
});

test('recommend gives each open decision its best action', () => {
  const lines = nba('recommend', model, log, '--top', '2', '--json').lines();
  const open = rows.filter(({ contact }) => !contact);
  expect(lines.map(({ client }) => client)).toEqual(open.map(({ account }) => account));
  expect(lines[0]).toMatchObject({ actions: [{}, {}], excluded: [] });
  const right = lines.filter(
    ({ actions }, at) => actions[0].action === (open[at].age < 45 ? 'sms' : 'call'),
  );
  expect(right.length / lines.length).toBeGreaterThan(0.9);
});

test('recommend keeps to rules and budgets, and writes the list', () => {
  const rules = write(
    'rules.json',
    JSON.stringify({
      rules: [
        {
          name: 'Night',
          type: 'quietHours',
          actions: ['call'],
          from: '21:00',
          to: '08:00',
          zone: 'UTC',
        },
      ],
      doNothing: 'wait',
    }),
  );
  const flags = [
    '--rules',
    rules,
    '--at',
    '2025-04-01T22:00Z',
    '--capacity',
    'sms=100',
    '--explore',
    '0.1',
  ];
  const { stdout } = nba(
    'recommend',
    model,
    log,
    ...flags,
    '--by',
    'region',
    '--out',
    path('list.csv'),
  );
  expect(stdout).toMatch(/Night +1,500 /);
  expect(stdout).toMatch(/north +750 /);
  const [header, ...list] = readFileSync(path('list.csv'), 'utf8').trim().split(/\r?\n/);
  expect(header).toMatch(/client,action,value,uplift,margin,tie,arm,propensity/);
  const count = (action) => list.filter((line) => line.split(',')[1] === action).length;
  expect(count('sms')).toBeGreaterThan(70);
  expect(count('sms')).toBeLessThanOrEqual(100);
  expect(count('sms') + count('wait')).toBe(1500);
});

test('unseen values are counted beside the output', () => {
  const clients = writeRows('new.csv', [{ account: 'x', age: '', region: 'mars' }]);
  const { lines, stderr } = nba('recommend', model, clients, '--json');
  expect(lines()).toMatchObject([{ client: 'x', unseen: ['region'] }]);
  expect(stderr).toContain('"region" has unseen values in 1 row');
});

test('evaluate values the policy on held-out clients, and writes the report', () => {
  const [line, ...rest] = nba(
    'evaluate',
    model,
    log,
    '--report',
    path('report.html'),
    '--json',
  ).lines();
  expect(rest).toEqual([]);
  expect(line).toMatchObject({
    rows: 600,
    policy: { observational: true, beatsBestConstant: true },
  });
  expect(line.mse).toBeLessThan(0.21);
  expect(line.lift).toBeGreaterThan(1.4);
  expect(line.policy.value).toBeCloseTo(0.7, 0.7);
  expect(line.forward.beatsActionMean).toBe(true);
  expect(readFileSync(path('report.html'), 'utf8')).toContain('<svg');
});

test('several decision variables are ranked together, and rules can name one level', () => {
  const random = createRandom(2);
  const hours = rows.map((row) => ({ ...row, hour: row.contact && 8 + random.below(7) }));
  const [file, out] = [writeRows('hours.csv', hours), path('marginal.model')];
  nba('train', file, '--out', out, '--model', 'marginal', ...MAPPING, '--action', 'hour');
  const rules = write('no-calls.json', '[{"type": "cap", "actions": ["contact=call"], "max": 0}]');
  const lines = nba('recommend', out, file, '--rules', rules, '--json').lines();
  const advised = lines.flatMap(({ actions }) => actions.map(({ action }) => action));
  expect(advised).toHaveLength(4500);
  expect(advised.filter((action) => !/^(sms|wait) \| \d+$/.test(action))).toEqual([]);
});

describe('bad input exits 2 with one message, and leaves the model as it was', () => {
  const changed = (name, change) => () =>
    writeRows(
      name,
      rows.map((row, at) => ({ ...row, ...change(row, at) })),
    );
  const train = (file) => ['train', file, '--out', model, ...MAPPING];
  const leaky = changed('leak.csv', ({ paid }, at) => ({ amount: paid && 5 + (at % 90) }));
  const cases = {
    'there is no column "action"': () => ['train', log, '--out', model],
    'row 3, column "paid": "lots"': () =>
      train(changed('text.csv', (_, at) => at === 1 && { paid: 'lots' })()),
    'has step 1 twice': () => [...train(changed('steps.csv', () => ({ step: 1 }))())],
    'nothing to learn': () =>
      train(changed('flat.csv', ({ paid }) => ({ paid: paid === '' ? '' : 0 }))()),
    'must be above 0': () => train(changed('chance.csv', () => ({ propensity: 0 }))()),
    '--ignore amount': () => train(leaky()),
    'no rows': () => train(write('empty.csv', 'account,date,contact,paid\n')),
    'would overwrite the input': () => ['recommend', model, log, '--out', model],
    nowhere: () => ['train', log, '--out', path('nowhere/m.model')],
    'not a nextbest model': () => ['predict', log, log],
    'truncated or damaged': () => [
      'predict',
      write('cut.model', readFileSync(model).subarray(0, -20)),
      log,
    ],
    'Add a last row': () => [
      'recommend',
      model,
      writeRows(
        'closed.csv',
        rows.filter(({ contact }) => contact),
      ),
    ],
    'unknown action "fax"': () => ['recommend', model, log, '--capacity', 'fax=1'],
    'typo.json: rule 1: "day"': () => [
      'evaluate',
      model,
      log,
      '--rules',
      write('typo.json', '[{"type":"cap","max":1,"day":7}]'),
    ],
  };

  test.each(Object.keys(cases))('%s', (message) => {
    const before = readFileSync(model);
    const { status, stdout, stderr } = nba(...cases[message](), '--json');
    expect(stderr).toContain(message);
    expect({ status, stdout, lines: stderr.trim().split('\n').length }).toEqual({
      status: 2,
      stdout: '',
      lines: 1,
    });
    expect(readFileSync(model).equals(before)).toBe(true);
  });
});
