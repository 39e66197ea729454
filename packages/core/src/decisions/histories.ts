import type { Categories } from '../categories.js';
import { NextbestError, quote } from '../errors.js';
import { groupByCode } from '../indices.js';
import type { Table } from '../table.js';
import type { FoundColumns } from './log-columns.js';

/** The rows of a log, arranged by client. */
export interface Histories {
  /** Client `c`'s rows, oldest first, are `order[starts[c]]` to `order[starts[c + 1] - 1]`. */
  readonly order: Int32Array;
  readonly starts: Int32Array;
  /** For each row, how many rows of its client come before it. */
  readonly positions: Int32Array;
  /** For each row, its client's row before it, or -1. */
  readonly previous: Int32Array;
}

/** Orders each client's rows by `keys`, with ties in file order. A repeated step is an error. */
export function arrangeHistories(
  table: Table,
  columns: FoundColumns,
  clients: Categories,
  keys: Float64Array | undefined,
): Histories {
  const { members: order, starts } = groupByCode(clients.codes, clients.levels.length);
  const positions = new Int32Array(table.rowCount);
  const previous = new Int32Array(table.rowCount).fill(-1);
  for (let client = 0; client < clients.levels.length; client++) {
    const start = starts[client];
    const end = starts[client + 1];
    if (keys && !isAscending(keys, order, start, end)) {
      const rows = order.subarray(start, end);
      checkKnown(table, columns, keys, rows);
      rows.sort((a, b) => keys[a] - keys[b] || a - b);
    }
    for (let at = start + 1; at < end; at++) {
      const row = order[at];
      positions[row] = at - start;
      previous[row] = order[at - 1];
      if (columns.step && keys?.[row] === keys?.[previous[row]]) {
        throw new NextbestError(
          'repeated-step',
          `client ${quote(clients.levels[client])} has step ${keys?.[row]} twice; it is also in row ${table.rowNumber(previous[row])}.`,
          table.place(row, columns.step),
        );
      }
    }
  }
  return { order, starts, positions, previous };
}

function isAscending(keys: Float64Array, order: Int32Array, start: number, end: number): boolean {
  for (let at = start + 1; at < end; at++)
    if (!(keys[order[at - 1]] <= keys[order[at]])) return false;
  return true;
}

function checkKnown(
  table: Table,
  columns: FoundColumns,
  keys: Float64Array,
  rows: Int32Array,
): void {
  const unplaced = rows.find((row) => Number.isNaN(keys[row]));
  if (unplaced === undefined) return;
  throw new NextbestError(
    'missing-value',
    "the cell is empty, so the row has no place in its client's history.",
    table.place(unplaced, (columns.step ?? columns.time) as string),
  );
}
