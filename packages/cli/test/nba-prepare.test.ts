import { readFileSync, writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { nextbest, scratchFolder } from './run-command.js';

const path = scratchFolder();
const [events, accounts, log] = ['events.csv', 'accounts.csv', 'log.csv'].map(path);
writeFileSync(
  events,
  'Account;When;What;Paid\n007;13.01.2024;Call;\n007;15.01.2024;Payment;12,50\n008;14.01.2024;Call;\n008;01.03.2024;Payment;5\n',
);
writeFileSync(accounts, 'account,balance,region\n007,80,North\n008,0,South\n009,40,=Evil\n');
const prepare = (...more: string[]) =>
  nextbest(
    ...['nba', 'prepare', events, '--accounts', accounts, '--client', 'account', '--time', 'when'],
    ...[
      '--event',
      'what',
      '--actions',
      'call',
      '--rewards',
      'payment',
      '--amount',
      'paid',
      ...more,
    ],
  );

test('writes a decision log from two exports', () => {
  const run = prepare('--fixed', 'region', '--closed-when', 'balance<=0', '--out', log, '--json');
  expect(run.lines()).toMatchObject([{ decisions: 2, open: 2, closed: 1, undated: ['balance'] }]);
  expect(readFileSync(log, 'utf8').split('\n')).toEqual([
    'client,step,time,action,responses,reward,days_since_first,days_since_action,earned,Paid,balance,region',
    '007,1,2024-01-13,Call,,12.5,0,,0,,,North',
    '007,2,2024-03-01,,Payment,,48,48,12.5,12.5,80,North',
    '008,1,2024-01-14,Call,,0,0,,0,,,South',
    "009,1,2024-03-01,,,,0,,0,,40,'=Evil",
    '',
  ]);
});

test('tells a person what was left out of the past', () => {
  expect(prepare('--out', log).stdout).toMatch(
    /3 open, 0 closed[\s\S]*no date.*"balance", "region"/,
  );
});

test('refuses to overwrite an export, and a condition that it cannot read', () => {
  expect(prepare('--out', accounts)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('overwrite'),
  });
  expect(prepare('--out', log, '--closed-when', 'paid')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('Write it like'),
  });
});

test('reads an ambiguous amount only once --decimal settles it', () => {
  writeFileSync(
    path('marks.csv'),
    'client\ttime\tevent\tpaid\n1\t2024-01-13\tcall\t\n1\t2024-01-15\tpay\t1,250\n',
  );
  const args = ['nba', 'prepare', path('marks.csv'), '--out', path('marks-log.csv'), '--json'];
  args.push(...'--actions call --rewards pay --amount paid --as-of 2024-06-01'.split(' '));
  const meanReward = (mark) => nextbest(...args, '--decimal', mark).lines()[0].meanReward;
  expect([nextbest(...args).status, meanReward('.'), meanReward(',')]).toEqual([2, 1250, 1.25]);
});
