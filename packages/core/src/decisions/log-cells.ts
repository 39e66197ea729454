import {
  type Categories,
  encodeCategories,
  labelKey,
  mergeSpellings,
  recode,
} from '../categories.js';
import { NextbestError, quote } from '../errors.js';
import { indices } from '../indices.js';
import { isMissingMark } from '../number-format.js';
import type { Table } from '../table.js';

/** Joins the levels of several decision variables into the name of one action. */
export const ACTION_JOINER = ' | ';

/** The parts of a log, as codes in `DecisionLog.splits`; -1 is no part. */
export const Split = { train: 0, valid: 1, test: 2 } as const;

/** Row `r` holds the responses `sets[codes[r]]`, as indices into `names`; code -1 is none. */
export interface Responses {
  readonly codes: Int32Array;
  readonly sets: readonly (readonly number[])[];
  readonly names: readonly string[];
}

export function readClients(table: Table, column: string | undefined): Categories {
  if (!column) {
    const levels = Array.from({ length: table.rowCount }, (_, row) => String(row + 1));
    return { codes: indices(table.rowCount), levels };
  }
  const clients = table.categories(column);
  const nameless = clients.codes.indexOf(-1);
  if (nameless >= 0) {
    throw new NextbestError('missing-value', 'the client is empty.', table.place(nameless, column));
  }
  return clients;
}

/** What R, databases and spreadsheets write for an empty cell. "None" and "-" may name an action. */
const EXPORTED_BLANK = /^(NA|#?N\/A|NULL|NaN)$/i;

export function readVariable(table: Table, column: string): Categories {
  const { codes, levels } = mergeSpellings(table.categories(column));
  if (!levels.some((level) => EXPORTED_BLANK.test(level))) return { codes, levels };
  const kept = encodeCategories(levels.length, (code) =>
    EXPORTED_BLANK.test(levels[code]) ? undefined : levels[code],
  );
  return { codes: recode(codes, kept.codes), levels: kept.levels };
}

/** One action per row out of its decision variables, which must be all filled or all empty. */
export function combineVariables(
  table: Table,
  columns: readonly string[],
  variables: readonly Categories[],
): Categories {
  if (variables.length === 1) return variables[0];
  return encodeCategories(table.rowCount, (row) => {
    if (variables.every(({ codes }) => codes[row] < 0)) return undefined;
    const empty = variables.findIndex(({ codes }) => codes[row] < 0);
    if (empty >= 0) {
      throw new NextbestError(
        'missing-value',
        'the cell is empty, though the other action columns are filled.',
        table.place(row, columns[empty]),
      );
    }
    return variables.map(({ codes, levels }) => levels[codes[row]]).join(ACTION_JOINER);
  });
}

/** The responses in one cell. */
function splitResponses(cell: string): string[] {
  const names = cell.split(';').map((name) => name.trim());
  return names.filter((name) => name !== '' && !EXPORTED_BLANK.test(name));
}

export function readResponses(table: Table, column: string | undefined): Responses {
  if (!column) return { codes: new Int32Array(table.rowCount).fill(-1), sets: [], names: [] };
  const { codes, levels } = table.categories(column);
  const lists = levels.map(splitResponses);
  const mentions = lists.flat();
  const named = mergeSpellings(encodeCategories(mentions.length, (at) => mentions[at]));
  let next = 0;
  const sets = lists.map((list) => [...new Set(list.map(() => named.codes[next++]))]);
  return { codes, sets, names: named.levels };
}

const SPLIT_NAMES = new Map<string, number>([
  ['train', Split.train],
  ['training', Split.train],
  ['valid', Split.valid],
  ['val', Split.valid],
  ['validation', Split.valid],
  ['test', Split.test],
]);

export function readSplits(table: Table, column: string): Int32Array {
  const { codes, levels } = table.categories(column);
  const parts = levels.map((level, code) => {
    const part = isMissingMark(level) ? -1 : SPLIT_NAMES.get(labelKey(level));
    if (part !== undefined) return part;
    throw new NextbestError(
      'bad-split',
      `${quote(level)} is not "train", "valid" or "test".`,
      table.place(codes.indexOf(code), column),
    );
  });
  return recode(codes, parts);
}

export function readPropensities(table: Table, column: string): Float64Array {
  const propensities = table.numbers(column);
  const bad = propensities.findIndex((chance) => chance <= 0 || chance > 1);
  if (bad >= 0) {
    throw new NextbestError(
      'bad-propensity',
      `${propensities[bad]} is not the chance of an action that was taken: it must be above 0 and at most 1.`,
      table.place(bad, column),
    );
  }
  return propensities;
}
