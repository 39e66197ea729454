import { indices, NextbestError, quote, type Table } from '@nextbest/core';
import type { Loss } from '../boosting/loss.js';

export interface Outcomes {
  /** The rows that have a target and some weight. */
  readonly rows: Int32Array;
  readonly targets: Float64Array;
  readonly weights?: Float64Array;
}

const isChance = (value: number): boolean => value >= 0 && value <= 1;

/** Reads the target and the weights. Without a `loss`, it is logistic if every target is from 0 to 1. */
export function readOutcomes(
  table: Table,
  { target, weight, loss }: { target: string; weight?: string; loss?: Loss },
): Outcomes & { loss: Loss } {
  const targets = table.numbers(target);
  const weights = weight === undefined ? undefined : table.numbers(weight);
  const rows = indices(
    table.rowCount,
    (row) => !Number.isNaN(targets[row]) && weights?.[row] !== 0,
  );
  const check = (
    code: string,
    column: string,
    expected: string,
    fits: (row: number) => boolean,
  ) => {
    const row = rows.find((row) => !fits(row));
    if (row === undefined) return;
    const place = table.place(row, column);
    throw new NextbestError(code, `expected ${expected}; got ${quote(place.value ?? '')}.`, place);
  };
  check('bad-target', target, 'a finite number', (row) => Number.isFinite(targets[row]));
  if (loss === 'logistic') {
    check('bad-target', target, 'a number from 0 to 1', (row) => isChance(targets[row]));
  }
  if (weight !== undefined && weights) {
    const isWeight = (row: number): boolean => weights[row] > 0 && weights[row] < Infinity;
    check('bad-weight', weight, 'a weight of 0 or more', isWeight);
  }
  if (rows.length === 0) {
    throw new NextbestError('too-little-data', 'no row has a target to learn from.', {
      file: table.source.file,
      column: table.require(target),
    });
  }
  const suits = rows.every((row) => isChance(targets[row])) ? 'logistic' : 'squared';
  return { rows, targets, weights, loss: loss ?? suits };
}

export function checkVaries(table: Table, target: string, { rows, targets }: Outcomes): void {
  const first = targets[rows[0]];
  if (rows.some((row) => targets[row] !== first)) return;
  throw new NextbestError(
    'one-class',
    `every row has the target ${first}, so there is nothing to learn.`,
    { file: table.source.file, column: table.require(target), value: first },
  );
}
