import jStat from 'jstat';
import type { Sample } from './intervals.js';

const logChoose = (n: number, k: number): number =>
  jStat.gammaln(n + 1) - jStat.gammaln(k + 1) - jStat.gammaln(n - k + 1);

/** The chance of `least` or more marked items among `drawn` of `total`, for `least` above the mean. */
function upperTail(least: number, drawn: number, marked: number, total: number): number {
  if (least > Math.min(drawn, marked)) return 0;
  let term = Math.exp(
    logChoose(marked, least) + logChoose(total - marked, drawn - least) - logChoose(total, drawn),
  );
  let sum = 0;
  for (let count = least; term > sum * Number.EPSILON; count++) {
    sum += term;
    term *=
      ((marked - count) * (drawn - count)) / ((count + 1) * (total - marked - drawn + count + 1));
  }
  return sum;
}

/** Fisher's exact test, one-sided, that the desired class is no likelier after than before. */
export function fisherPValue(before: Sample, after: Sample): number {
  const [total, marked] = [before.rows + after.rows, before.desired + after.desired];
  return after.desired * total > marked * after.rows
    ? upperTail(after.desired, after.rows, marked, total)
    : 1 - upperTail(before.desired + 1, before.rows, marked, total);
}

/**
 * The lowest false discovery rate at which each test passes. Benjamini and Yekutieli's (2001)
 * procedure holds however the tests depend on each other, and rules overlap a great deal.
 */
export function qValues(pValues: readonly number[]): Float64Array {
  const harmonic = pValues.reduce((sum, _, index) => sum + 1 / (index + 1), 0);
  const ascending = [...pValues.keys()].sort((a, b) => pValues[a] - pValues[b]);
  const values = new Float64Array(pValues.length);
  for (let rank = ascending.length, least = 1; rank > 0; rank--) {
    least = Math.min(least, (pValues[ascending[rank - 1]] * pValues.length * harmonic) / rank);
    values[ascending[rank - 1]] = least;
  }
  return values;
}
