import { readFileSync, writeFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { nextbest, scratchFolder } from './run-command.js';

const file = scratchFolder();
const lines = (count: number, line: string) => `${line}\n`.repeat(count);
const table = file('customers.csv');
writeFileSync(
  table,
  `region,plan,fee,churn\n${lines(30, 'north,basic,4,yes')}${lines(10, 'north,basic,4.0,no')}` +
    `${lines(36, 'north,=plus,9,no')}${lines(4, 'north,=plus,9,yes')}`,
);
const goal = ['--target', 'churn', '--from', 'yes', '--to', 'no'];
const limits = ['--min-support', '30,36', '--min-confidence', '0.75,0.9'];
const mine = (...flags: string[]) =>
  nextbest('rules', 'mine', table, ...goal, '--stable', 'region', ...flags);

describe('rules mine', () => {
  it('prints one JSON line for each rule, streamed or not', () => {
    const expected = {
      stable: {},
      changes: { fee: ['4', '9'] },
      undesiredSupport: 30,
      undesiredConfidence: 0.75,
      desiredSupport: 36,
      desiredConfidence: 0.9,
      confidence: 0.675,
      uplift: 0.325,
    };
    expect(mine('--flexible', 'fee', ...limits, '--json').lines()).toEqual([expected]);
    expect(mine('--flexible', 'fee', ...limits, '--json', '--stream').lines()).toEqual([expected]);
  });

  it('sums up, and keeps redundant rules under --compat', () => {
    const run = mine('--flexible', 'plan,fee', ...limits, '--compat', '--summary', '--json');
    expect(run.lines()).toEqual([{ rules: 6, covered: 30, seconds: expect.any(Number) }]);
  });

  it('words rules for people, with the thresholds that it chose', () => {
    const { stdout } = mine(
      '--flexible',
      'fee',
      '--bins',
      'fee=survey',
      '--changes',
      'higher',
      '--cover',
    );
    expect(stdout).toContain('1. Raise fee above low. Before, churn is yes for 75% (30 rows)');
    expect(stdout).toMatch(
      /covers 30 more rows.*Thresholds used: --min-support \d+,\d+ --min-confidence/s,
    );
  });

  it('gives an empty result, and advice beside it, when no rule is left', () => {
    const run = mine(
      '--flexible',
      'fee',
      '--min-support',
      '31,1',
      '--min-confidence',
      '0.7',
      '--json',
    );
    expect(run).toMatchObject({ status: 0, stdout: '' });
    expect(run.stderr).toContain('lower the minimum undesired support from 31 to 30');
    expect(mine('--flexible', 'fee', ...limits, '--forbid', 'fee=*,9', '--json').stdout).toBe('');
  });

  it.each([
    [['--flexible', 'cost'], 'The columns are "region", "plan", "fee", "churn"'],
    [['--flexible', 'fee', '--min-confidence', '60,60'], 'write 0.6'],
    [['--flexible', 'fee', '--out', table], 'would overwrite the input'],
    [['--flexible', 'fee', '--spark-master', 'yarn'], 'need --engine spark'],
  ])('refuses %j', (flags, message) => {
    const { status, stdout, stderr } = mine(...flags);
    expect({ status, stdout, lines: stderr.trim().split('\n').length }).toEqual({
      status: 2,
      stdout: '',
      lines: 1,
    });
    expect(stderr).toContain(message);
  });
});

describe.each(['nextbest', 'python'])('rules saved in the %s format', (format) => {
  const rules = file(`${format}.json`);

  it('are applied to new rows, and validated', () => {
    const [fresh, out] = [file('fresh.csv'), file('advice.csv')];
    writeFileSync(fresh, 'id,plan\n=007,basic\n008,=plus\n');
    mine('--flexible', 'plan', ...limits, '--out', rules, '--format', format);
    expect(
      nextbest('rules', 'apply', rules, fresh, '--id', 'id', '--out', out, '--json').lines(),
    ).toMatchObject([
      { row: 1, id: '=007', rules: [{ changes: { plan: ['basic', '=plus'] } }] },
      { row: 2, id: '008', rules: [] },
    ]);
    expect(readFileSync(out, 'utf8')).toMatch(/1,"?'=007"?,change plan from basic to =plus,0.675/);
    expect(nextbest('rules', 'validate', rules, table, '--json').lines()).toMatchObject([
      { validation: { undesiredSupport: 30, verdict: 'accept' } },
    ]);
  });
});

it.runIf(process.env.NEXTBEST_TEST_SPARK)(
  "--engine spark takes any names, in Spark's local mode",
  () => {
    const [odd, name] = [file("it's $(a) `b`; c.csv"), "x'); DROP TABLE t; -- $(false)"];
    writeFileSync(
      odd,
      readFileSync(table, 'utf8').replace('plan', () => name),
    );
    const run = (engine: string) =>
      nextbest(
        'rules',
        'mine',
        odd,
        ...goal,
        '--flexible',
        `${name},fee`,
        ...limits,
        '--engine',
        engine,
        '--json',
      );
    const local = run('local');
    expect(local.lines()).toHaveLength(2);
    expect(run('spark')).toMatchObject({ status: 0, stdout: local.stdout });
  },
);
