import { counted } from '@nextbest/core';
import type { Condition, PrepareOptions, PrepareSummary } from '@nextbest/decisioning';
import { type Command, InvalidArgumentError } from 'commander';
import { list, number } from '../arguments.js';
import { addTableFlags, type TableFlags } from '../table-flags.js';
import { withTerminal } from '../terminal.js';
import { figure } from '../wording.js';

interface Flags extends Omit<PrepareOptions, 'accounts'> {
  readonly out: string;
  readonly accounts?: string;
}

const BOUNDS = { '<=': 'atMost', '>=': 'atLeast', '<': 'below', '>': 'above' } as const;

/** Parses `status=paid,void` or `balance<=0`. Given twice, the option holds both. */
function conditions(text: string, earlier: readonly Condition[] = []): Condition[] {
  const [, column, operator, value] = /^\s*(.+?)\s*(!=|<=|>=|=|<|>)\s*(\S.*)$/.exec(text) ?? [];
  if (!column) throw new InvalidArgumentError('Write it like "status=paid,void" or "balance<=0".');
  const test =
    operator in BOUNDS
      ? { [BOUNDS[operator as keyof typeof BOUNDS]]: number(value) }
      : { [operator === '=' ? 'is' : 'isNot']: list(value) };
  return [...earlier, { column, ...test }];
}

function describe(summary: PrepareSummary, out: string): string {
  const { meanReward, laterEvents, features, notes } = summary;
  const mean = meanReward === null ? '' : ` (mean ${figure(meanReward)})`;
  return [
    `Wrote ${out}, as of ${summary.asOf}.`,
    `  Events     ${figure(summary.events)}${laterEvents > 0 ? `, of which ${figure(laterEvents)} are later and not used` : ''}`,
    `  Accounts   ${figure(summary.open)} open, ${figure(summary.closed)} closed`,
    `  Decisions  ${figure(summary.decisions)}: ${figure(summary.rewarded)} with a reward${mean}, ${figure(summary.pending)} still in their ${summary.rewardWindow}-day window`,
    `  Unearned   ${counted(summary.uncredited, 'reward event')} in no action's window`,
    `  Responses  ${summary.responses.join(', ') || 'none'}`,
    `  Joined     ${features.join(', ') || 'no columns'}`,
    ...notes,
  ].join('\n');
}

export function addPrepareCommand(nba: Command): void {
  const command = nba
    .command('prepare')
    .description('Turn exported events and accounts into a decision log.')
    .argument('<events>', 'a table with a row for each event, or an XES log')
    .requiredOption('--out <log>', 'the decision log to write, as CSV')
    .option('--actions <events>', 'the events that you choose', list)
    .option(
      '--responses <events>',
      "the events that are the client's doing (default: all others)",
      list,
    )
    .option('--rewards <events>', 'the events that earn a reward', list)
    .option('--amount <col>', 'how much such an event earns (default: a reward is 1 or 0)')
    .option('--share-of <col>', "make the reward a share of this column's value at the decision")
    .option('--reward-window <days>', 'how long an action can earn (default: 30)', number)
    .option('--as-of <time>', 'the moment of the open decisions (default: the last event)')
    .option('--closes <events>', 'the events that close an account', list)
    .option('--reopens <events>', 'the events that open it again', list)
    .option(
      '--closed-when <condition>',
      'such as "status=paid,void" or "balance<=0"; may be repeated',
      conditions,
    )
    .option('--paid-off <col>', 'close an account once its amounts add up to this column')
    .option('--accounts <table>', 'a row for each client, or for each client and date')
    .option('--fixed <cols>', 'columns that never change, and so may be used in the past', list)
    .option('--ignore <cols>', 'columns to leave out', list)
    .option('--client <col>', 'the client of an event (default: client)')
    .option('--time <col>', 'the time of an event (default: time)')
    .option('--event <col>', 'the kind of an event (default: event)')
    .option('--account-client <col>', 'the client of an account (default: as in the events)')
    .option('--account-time <col>', 'when a row of the accounts was true');

  addTableFlags(command).action(
    (path: string, { out, sheet, decimal, ...flags }: Flags & TableFlags) =>
      withTerminal(command, async ({ task, print }) => {
        const { checkWritable, readTable, writeCsv } = await import('@nextbest/io');
        const { EXPORT_COLUMNS, prepareLog } = await import('@nextbest/decisioning');
        await checkWritable(out, { inputs: [path, flags.accounts] });
        const text = [flags.client ?? [], flags.accountClient ?? [], EXPORT_COLUMNS.client].flat();
        const events = await readTable(path, { ...task, sheet, decimal, text });
        const accounts =
          flags.accounts === undefined
            ? undefined
            : await readTable(flags.accounts, { ...task, decimal, text });
        const { table, summary } = await prepareLog(events, { ...flags, ...task, accounts });
        await writeCsv(out, table, task);
        await print([summary], () => describe(summary, out));
      }),
  );
}
