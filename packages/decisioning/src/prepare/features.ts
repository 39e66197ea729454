import { type Column, labelKey, NextbestError, quote, quoteList, type Table } from '@nextbest/core';
import { pickRows } from './pick-rows.js';
import { lastKnownRows, type Moments, type Timeline } from './timeline.js';

/** The events or the accounts, as a source of features. */
export interface Export {
  readonly name: 'event' | 'account';
  readonly table: Table;
  /** Its columns that play another role. */
  readonly keys: readonly string[];
  /** Its rows up to the as-of time. Those of an undated table are known only to open decisions. */
  readonly timeline: Timeline;
  readonly isDated: boolean;
}

export interface JoinedFeature {
  /** Its name in the log, and in the export. */
  readonly name: string;
  readonly column: string;
  readonly isUndated: boolean;
  valuesAt(moments: Moments): Column;
}

/** Names that mean something in a decision log, which a feature must not take by chance. */
const TAKEN =
  'client step time action responses reward propensity split days_since_first days_since_action earned'.split(
    ' ',
  );

/** The other columns of the exports, each with its rule for what a decision may know of it. */
export function joinFeatures(
  exports: readonly Export[],
  options: { readonly fixed?: readonly string[]; readonly ignore?: readonly string[] },
): JoinedFeature[] {
  const [fixed, ignored] = [options.fixed, options.ignore].map((names = []) => {
    const unknown = names.find((name) => !exports.some(({ table }) => table.find(name)));
    if (unknown !== undefined)
      throw noSuchColumn(
        unknown,
        exports.flatMap(({ table }) => table.names),
      );
    return new Set(names.map(labelKey));
  });
  const taken = new Set(TAKEN);
  const features: JoinedFeature[] = [];
  for (const source of exports) {
    for (const column of source.table.names) {
      if (source.keys.includes(column) || ignored.has(labelKey(column))) continue;
      let name = column;
      while (taken.has(labelKey(name))) name = `${source.name}_${name}`;
      taken.add(labelKey(name));
      features.push({ name, column, ...join(source, column, fixed.has(labelKey(column))) });
    }
  }
  return features;
}

/** The feature that an option names. One that is wanted for the past must have a date. */
export function findFeature(
  features: readonly JoinedFeature[],
  name: string,
  isForThePast: boolean,
): JoinedFeature {
  // Where both tables have the column, the account's is meant.
  const feature = features.findLast((one) =>
    [one.name, one.column].some((own) => labelKey(own) === labelKey(name)),
  );
  if (!feature)
    throw noSuchColumn(
      name,
      features.map((one) => one.name),
    );
  if (!feature.isUndated || !isForThePast) return feature;
  throw new NextbestError(
    'undated-column',
    `${quote(name)} has no date, so its value at an earlier time is not known. Name it as fixed if it never changes.`,
    { value: name },
  );
}

function noSuchColumn(name: string, columns: readonly string[]): NextbestError {
  return new NextbestError(
    'missing-column',
    `there is no column ${quote(name)}. The columns are ${quoteList(new Set(columns))}.`,
    { value: name },
  );
}

function join(
  source: Export,
  name: string,
  isFixed: boolean,
): Pick<JoinedFeature, 'isUndated' | 'valuesAt'> {
  const { table, timeline } = source;
  const column = table.column(name);
  const cells = column instanceof Float64Array ? column : column.codes;
  const isFilled =
    column instanceof Float64Array
      ? (row: number): boolean => !Number.isNaN(cells[row])
      : (row: number): boolean => cells[row] >= 0;
  const pick = (rows: Int32Array): Column => pickRows(column, rows);

  if (isFixed) {
    const rows = fixedRows(source, name, cells, isFilled);
    return {
      isUndated: false,
      valuesAt: ({ clients }) => pick(clients.map((client) => rows[client])),
    };
  }
  const isEvents = source.name === 'event';
  // An event says nothing of the columns that it leaves empty; an account's row is its whole state.
  const rowsAt = (moments: Moments): Int32Array =>
    lastKnownRows(timeline, moments, isEvents ? isFilled : undefined);
  const isUndated = !source.isDated || (isEvents && isCopiedOntoEveryRow(timeline, cells));
  if (!isUndated) return { isUndated, valuesAt: (moments) => pick(rowsAt(moments)) };
  return {
    isUndated,
    valuesAt: (moments) =>
      pick(rowsAt(moments).map((row, at) => (moments.times[at] === Infinity ? row : -1))),
  };
}

/**
 * An export often joins the account to each of its events. Such a column holds today's value on
 * rows of any date, and shows itself by never differing between a client's rows.
 */
function isCopiedOntoEveryRow({ order, starts }: Timeline, cells: ArrayLike<number>): boolean {
  for (let client = 0; client < starts.length - 1; client++) {
    for (let at = starts[client] + 1; at < starts[client + 1]; at++) {
      if (!Object.is(cells[order[at]], cells[order[at - 1]])) return false;
    }
  }
  return true;
}

/** For each client, a row that holds its one value, or -1. */
function fixedRows(
  { table, timeline: { order, starts } }: Export,
  name: string,
  cells: ArrayLike<number>,
  isFilled: (row: number) => boolean,
): Int32Array {
  const rows = new Int32Array(starts.length - 1).fill(-1);
  for (let client = 0; client < rows.length; client++) {
    for (let at = starts[client]; at < starts[client + 1]; at++) {
      const row = order[at];
      if (!isFilled(row)) continue;
      if (rows[client] < 0) rows[client] = row;
      if (cells[row] === cells[rows[client]]) continue;
      throw new NextbestError(
        'not-fixed',
        `the column is not fixed: this client has ${quote(table.cell(row, name))} here and ${quote(table.cell(rows[client], name))} in row ${table.rowNumber(rows[client])}.`,
        table.place(row, name),
      );
    }
  }
  return rows;
}
