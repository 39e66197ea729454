import { type TableInput, toTable } from '@nextbest/core';
import type { ListedRules } from '../book/rule-book.js';
import type { MiningReport } from '../mine.js';
import { checkShare, type MiningOptions } from '../options.js';
import { dealFolds, mineWithout } from './held-out.js';
import { type Validated, type ValidationOptions, validateRules } from './validation.js';

export interface SignificanceOptions extends MiningOptions, ValidationOptions {
  /** The expected share of false rules among those returned. Default 0.05. */
  readonly falseDiscoveryRate?: number;
}

export interface SignificantRules extends ListedRules<Validated>, MiningReport {
  /** How many rules were mined and tested. */
  readonly tested: number;
}

/**
 * Mines half of the rows, tests each rule on the other half, and keeps those that pass at a false
 * discovery rate (Webb's 2007 holdout evaluation). Testing on the mined rows would not do: the
 * search has already picked the luckiest of very many rules.
 */
export async function mineSignificantRules(
  input: TableInput,
  options: SignificanceOptions,
): Promise<SignificantRules> {
  const rate = checkShare('The false discovery rate', options.falseDiscoveryRate ?? 0.05);
  const table = toTable(input);
  const folds = dealFolds(table, options, 2, options.seed);
  const { mined, heldOut } = await mineWithout(table, options, folds, 1);
  const book = await validateRules(mined, heldOut, options);
  const rules = book.rules.filter(({ validation }) => validation.qValue <= rate);
  const tested = book.rules.length;
  const note =
    `${rules.length} of ${tested} rules passed on ${heldOut.rowCount} held-out rows. Thresholds ` +
    `and measures are those of the ${mined.rowCount} rows that were mined.`;
  const advice =
    mined.advice ??
    `No rule holds up on held-out rows at a false discovery rate of ${rate}: they may all be ` +
      'chance. A higher minimum support leaves fewer, stronger rules to test.';
  const { thresholds, notes } = mined;
  return {
    ...book,
    rules,
    tested,
    thresholds,
    notes: [...notes, note],
    ...(rules.length === 0 && { advice }),
  };
}
