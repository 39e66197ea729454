import {
  type Column,
  checkNumber,
  createCheckpoint,
  DAY_MS,
  formatTime,
  indices,
  NextbestError,
  Table,
  type TableInput,
  toTable,
} from '@nextbest/core';
import { compileCondition } from '../policy/conditions.js';
import { type Accounts, readAccounts } from './accounts.js';
import { walkEvents } from './decisions.js';
import { type Events, readEvents } from './events.js';
import { type Export, findFeature, joinFeatures } from './features.js';
import { logColumns } from './log-columns.js';
import { pickRows } from './pick-rows.js';
import type { PrepareOptions, PrepareSummary } from './prepare-options.js';
import { rewardsOf } from './rewards.js';
import { summarise } from './summary.js';
import { arrangeTimeline } from './timeline.js';

export interface PreparedLog {
  /** A decision log with the standard column names, by client and then by step. */
  readonly table: Table;
  readonly summary: PrepareSummary;
}

const DEFAULT_WINDOW_DAYS = 30;

/**
 * Turns events, and perhaps accounts, into a decision log: a row for each action with only what was
 * known before it, and an open decision for each account that is not closed.
 * Takes time linear in the number of cells, plus sorting each client's events.
 */
export async function prepareLog(input: TableInput, options: PrepareOptions): Promise<PreparedLog> {
  const checkpoint = createCheckpoint(options);
  const rewardWindow = checkNumber('rewardWindow', options.rewardWindow ?? DEFAULT_WINDOW_DAYS, {
    min: 0,
  });
  if (options.amount === undefined && (options.shareOf ?? options.paidOff) !== undefined) {
    throw new NextbestError('bad-option', 'a share or a pay-off needs the column of the amount.');
  }
  const events = readEvents(toTable(input), options);
  await checkpoint();
  const accounts = readAccounts(events, options);
  const names = accounts?.names ?? events.clients.levels;
  const exports = arrangeExports(events, accounts, names.length);
  await checkpoint();
  const decisions = walkEvents(events, exports[0].timeline, rewardWindow);

  // Undated columns show the day of the export. An earlier as-of time puts even open decisions in its past.
  const isRewound = events.lastTime >= events.asOf + DAY_MS;
  const all = joinFeatures(exports, options);
  const features = all.filter(({ isUndated }) => !(isUndated && isRewound));
  const columns = new Map<string, Column>();
  for (const [done, { name, valuesAt }] of features.entries()) {
    await checkpoint({ stage: 'joining', done, total: features.length });
    columns.set(name, valuesAt(decisions));
  }
  const known = new Table(columns);
  const find = (name: string, use: 'past' | 'open'): string =>
    findFeature(all, name, use === 'past' || isRewound).name;

  const rewards = rewardsOf(decisions, {
    lastComplete: events.asOf - rewardWindow * DAY_MS,
    isAmount: options.amount !== undefined,
    whole: options.shareOf === undefined ? undefined : known.numbers(find(options.shareOf, 'past')),
  });
  const conditions = (options.closedWhen ?? []).map((condition) =>
    compileCondition(known, { ...condition, column: find(condition.column, 'open') }),
  );
  const due =
    options.paidOff === undefined ? undefined : known.numbers(find(options.paidOff, 'open'));
  const isClosed = (at: number): boolean =>
    decisions.isClosed[at] === 1 ||
    (due !== undefined && decisions.earned[at] >= due[at]) ||
    conditions.some((meets) => meets(at));
  const exists = (client: number): boolean =>
    exports.some(({ timeline: { starts } }) => starts[client + 1] > starts[client]);
  const kept = indices(
    decisions.rows.length,
    (at) => decisions.rows[at] >= 0 || (exists(decisions.clients[at]) && !isClosed(at)),
  );

  const whole = [...logColumns(events, exports[0], decisions, names, rewards), ...columns];
  const picked: [string, Column][] = [];
  for (const [name, column] of whole) {
    await checkpoint();
    picked.push([name, pickRows(column, kept)]);
  }
  const table = new Table(picked);
  const clients = indices(names.length, exists).length;
  if (clients === 0) {
    throw new NextbestError('empty-table', `there is no event up to ${formatTime(events.asOf)}.`, {
      file: events.table.source.file,
    });
  }
  const facts = { events, accounts, decisions, rewards, rewardWindow, clients, isRewound };
  return { table, summary: summarise({ ...facts, rows: table.rowCount, features: all }) };
}

/** The events and then the accounts, each cut off at the as-of time. */
function arrangeExports(
  events: Events,
  accounts: Accounts | undefined,
  clientCount: number,
): Export[] {
  const { table, columns, clients, times, kinds, meanings, asOf } = events;
  const upToAsOf = (codes: Int32Array, dates: Float64Array): Int32Array =>
    codes.map((client, row) => (dates[row] <= asOf ? client : -1));
  const isAction = (row: number): boolean => meanings[kinds.codes[row]].isAction;
  const exports: Export[] = [
    {
      name: 'event',
      table,
      keys: [...Object.values(columns), table.find('propensity') ?? ''],
      timeline: arrangeTimeline(upToAsOf(clients.codes, times), clientCount, times, isAction),
      isDated: true,
    },
  ];
  if (!accounts) return exports;
  const dates = accounts.times ?? new Float64Array(accounts.table.rowCount).fill(asOf);
  const timeline = arrangeTimeline(upToAsOf(accounts.clients, dates), clientCount, dates);
  const isDated = accounts.times !== undefined;
  return [
    ...exports,
    { name: 'account', table: accounts.table, keys: accounts.keys, timeline, isDated },
  ];
}
