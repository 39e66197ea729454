import { countLevels, createRandom, indices, type TrainingSet } from '@nextbest/core';
import type { BoostingRound } from '../boosting/fit-forest.js';

export interface Fold {
  readonly trainRows: Int32Array;
  readonly validRows: Int32Array;
}

/** With this many validation rows, stopping on them alone is reliable enough. */
const ENOUGH_VALID_ROWS = 4000;
const ROWS_FOR_FEWER_FOLDS = 10_000;

/**
 * Deals the clients into folds; none if there is no need, or too few clients. Each fold is judged
 * on its training rows and its validation rows, but only training rows are ever fitted.
 */
export function dealFolds({ log, trainRows, validRows }: TrainingSet, seed?: number): Fold[] {
  if (validRows.length >= ENOUGH_VALID_ROWS) return [];
  const rowCounts = countLevels(log.clients, trainRows);
  const clients = createRandom(seed).shuffle(indices(rowCounts.length, (c) => rowCounts[c] > 0));
  const count = Math.min(clients.length, trainRows.length < ROWS_FOR_FEWER_FOLDS ? 5 : 3);
  if (count < 2) return [];
  const foldOf = rowCounts.map((_, client) => client % count);
  for (const [place, client] of clients.entries()) foldOf[client] = place % count;
  const judged = Int32Array.from([...trainRows, ...validRows]);
  return Array.from({ length: count }, (_, fold) => ({
    trainRows: trainRows.filter((row) => foldOf[log.clients.codes[row]] !== fold),
    validRows: judged.filter((row) => foldOf[log.clients.codes[row]] === fold),
  }));
}

/** The round with the least squared error over all folds. A curve that stopped early stays level. */
export function bestPooledRound(
  folds: readonly Fold[],
  curves: readonly (readonly BoostingRound[])[],
  fewestTrees: number,
): { round: number; error: number } {
  let best = { round: 0, error: Infinity };
  for (let round = 0; curves.some(({ length }) => round < length); round++) {
    const error = curves.reduce((sum, curve, fold) => {
      const { validMse = 0 } = curve[Math.min(round, curve.length - 1)];
      return sum + validMse * folds[fold].validRows.length;
    }, 0);
    if (round <= fewestTrees || error < best.error) best = { round, error };
  }
  return best;
}
