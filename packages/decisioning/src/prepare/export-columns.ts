import { type Categories, NextbestError, quote, quoteList, Table } from '@nextbest/core';

/** The names under which exports, and XES logs, usually hold each role. */
export const EXPORT_COLUMNS = {
  client: ['client', 'case:concept:name'],
  time: ['time', 'time:timestamp', 'timestamp', 'date'],
  event: ['event', 'concept:name', 'activity', 'type'],
} as const;

/** The `chosen` column, or else the first of the `usual` ones that the table has. */
export function findColumn(
  table: Table,
  option: string,
  chosen: string | undefined,
  usual: readonly string[],
): string {
  const name = chosen ?? usual.find((candidate) => table.find(candidate));
  if (name !== undefined) return table.require(name);
  throw new NextbestError(
    'missing-column',
    `there is no column ${quote(usual[0])}. Name one of ${quoteList(table.names)} as the ${option}.`,
    { file: table.source.file },
  );
}

export function refuseEmpty(table: Table, row: number, column: string, role: string): void {
  if (row < 0) return;
  throw new NextbestError('missing-value', `the ${role} is empty.`, table.place(row, column));
}

export function filledLabels(table: Table, column: string, role: string): Categories {
  const labels = table.categories(column);
  refuseEmpty(table, labels.codes.indexOf(-1), column, role);
  return labels;
}

export function filledTimes(table: Table, column: string): Float64Array {
  const times = table.times(column);
  refuseEmpty(table, times.findIndex(Number.isNaN), column, 'time');
  return times;
}

/** A column as numbers on some rows only, since other kinds of event may use it for something else. */
export function numbersOn(table: Table, column: string, rows: Int32Array): Float64Array {
  const name = table.require(column);
  const some = new Table([[name, table.column(name)]], table.source).select(rows).numbers(name);
  const numbers = new Float64Array(table.rowCount).fill(Number.NaN);
  for (let at = 0; at < rows.length; at++) numbers[rows[at]] = some[at];
  return numbers;
}
