import { createRandom, indices, type Table } from '@nextbest/core';
import { readClasses } from '../data/attribute.js';
import { type MinedRules, mineActionRules } from '../mine.js';
import { type MiningOptions, readSettings } from '../options.js';

/** Deals the rows at random into `count` folds, each class evenly. */
export function dealFolds(
  table: Table,
  options: MiningOptions,
  count: number,
  seed?: number,
): Int32Array {
  const { target, from, to, compat = false } = options;
  const { codes, levels } = readClasses(table, String(target), [String(from), String(to)], compat);
  const dealt = new Int32Array(levels.length + 1);
  const folds = new Int32Array(table.rowCount);
  for (const row of createRandom(seed).shuffle(indices(table.rowCount))) {
    folds[row] = dealt[codes[row] + 1]++ % count;
  }
  return folds;
}

export interface HeldOut {
  readonly mined: MinedRules;
  readonly training: Table;
  readonly heldOut: Table;
}

/** Mines all folds but one, with the supports scaled to match. */
export async function mineWithout(
  table: Table,
  options: MiningOptions,
  folds: Int32Array,
  fold: number,
): Promise<HeldOut> {
  const training = table.select(indices(table.rowCount, (row) => folds[row] !== fold));
  const heldOut = table.select(indices(table.rowCount, (row) => folds[row] === fold));
  const scale = (rows: number): number =>
    Math.max(1, Math.round((rows * training.rowCount) / table.rowCount));
  const given = readSettings(options).given.minSupport;
  const minSupport = given && ([scale(given[0]), scale(given[1])] as const);
  return { mined: await mineActionRules(training, { ...options, minSupport }), training, heldOut };
}
