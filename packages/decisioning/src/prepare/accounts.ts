import { labelKey, NextbestError, quote, recode, type Table, toTable } from '@nextbest/core';
import type { Events } from './events.js';
import { EXPORT_COLUMNS, filledLabels, filledTimes, findColumn } from './export-columns.js';
import type { PrepareOptions } from './prepare-options.js';

export interface Accounts {
  readonly table: Table;
  /** The columns of the client and the time. */
  readonly keys: readonly string[];
  /** The clients of the events, in their order, and then those that only have an account. */
  readonly names: readonly string[];
  /** For each row, an index into `names`. */
  readonly clients: Int32Array;
  /** When each row was true. Absent if the table shows only the present. */
  readonly times?: Float64Array;
  /** How many clients have events but no account. */
  readonly unmatched: number;
}

export function readAccounts(events: Events, options: PrepareOptions): Accounts | undefined {
  if (!options.accounts) return undefined;
  const table = toTable(options.accounts);
  const clientColumn = findColumn(table, "accounts' client", options.accountClient, [
    events.columns.client,
    ...EXPORT_COLUMNS.client,
  ]);
  const { codes, levels } = filledLabels(table, clientColumn, 'client');
  const names = [...events.clients.levels];
  const codeOf = new Map(names.map((name, code) => [name, code]));
  const clients = recode(
    codes,
    levels.map((name) => codeOf.get(name) ?? names.push(name) - 1),
  );
  const unmatched = checkMatches(events, table, clientColumn, names, clients);

  // With one row a client, a date is more likely the day that the account opened than the day of its balance.
  const isRepeated = levels.length < table.rowCount;
  const usual = [events.columns.time, 'as_of', ...EXPORT_COLUMNS.time].find((name) =>
    table.find(name),
  );
  const timeColumn = options.accountTime ?? (isRepeated ? usual : undefined);
  if (timeColumn !== undefined) {
    const keys = [clientColumn, table.require(timeColumn)];
    return { table, keys, names, clients, unmatched, times: filledTimes(table, timeColumn) };
  }
  const seen = new Set<number>();
  const repeat = clients.findIndex((client) => seen.size === seen.add(client).size);
  if (repeat < 0) return { table, keys: [clientColumn], names, clients, unmatched };
  throw new NextbestError(
    'repeated-client',
    `client ${quote(names[clients[repeat]])} has a second row. Keep one, or name the column that dates the rows as the accounts' time.`,
    table.place(repeat, clientColumn),
  );
}

/** Refuses tables that spell their clients differently, as when a spreadsheet turns 007 into 7. */
function checkMatches(
  events: Events,
  table: Table,
  column: string,
  names: readonly string[],
  clients: Int32Array,
): number {
  const eventClients = events.clients.levels;
  const hasAccount = new Uint8Array(names.length);
  for (const client of clients) hasAccount[client] = 1;
  const loose = (name: string): string => labelKey(name).replace(/^0+/, '');
  const unmatched = eventClients.filter((_, client) => !hasAccount[client]);
  const spellings = new Map(unmatched.map((name) => [loose(name), name]));
  const row = clients.findIndex(
    (client) => client >= eventClients.length && spellings.has(loose(names[client])),
  );
  if (row >= 0) {
    const name = names[clients[row]];
    throw new NextbestError(
      'unmatched-client',
      `the events spell client ${quote(name)} as ${quote(spellings.get(loose(name)))}. Spell clients alike in both tables.`,
      table.place(row, column),
    );
  }
  if (unmatched.length < eventClients.length) return unmatched.length;
  throw new NextbestError(
    'unmatched-client',
    `no account belongs to a client of the events, such as ${quote(eventClients[0])}.`,
    { file: table.source.file, column },
  );
}
