// Ratings move together, so a rule's confidence credits the ratings that it names with the effect
// of all. This recomputes it for each customer, with their other ratings held where they are.

import { HIGHER, sigmoid } from '@nextbest/core';
import { errorFunction } from 'simple-statistics';
import { dot, multiply } from '../linear-algebra.js';
import { DETRACTOR } from '../surveys/nps.js';
import { type Rating, type StandardRatings, standardise } from '../surveys/ratings.js';
import { fitOrdinal, type OrdinalFit } from './ordinal-regression.js';

/** A rating, and where a meta-action takes it. */
export interface Lever {
  readonly attribute: string;
  readonly to: string;
}

export interface Adjustment {
  /** Whether a rating has an effect of its own. */
  isDriver(attribute: string): boolean;
  /** The steps that a customer is expected to move, as a function of their row. */
  expectedSteps(levers: readonly Lever[]): (row: number) => number;
  /** The variance of a sum of expected steps that is due to error in the estimated effects. */
  variance(moves: Iterable<readonly [row: number, levers: readonly Lever[]]>): number;
}

/** Each rating's own effect on the status, as estimated from some surveys. */
export interface RatingEffects extends OrdinalFit {
  readonly standard: StandardRatings;
  readonly rows: Int32Array;
  /** For each rating, the chance of so large a slope if it had no effect of its own. */
  readonly pValues: readonly number[];
}

export function estimateEffects(
  ratings: readonly Rating[],
  statuses: Int32Array,
  rows: Int32Array,
): RatingEffects {
  const standard = standardise(ratings, rows);
  const inputs = Array.from(rows, (row) => standard.at(row));
  const outcomes = rows.map((row) => statuses[row]);
  const fit = fitOrdinal(inputs, outcomes, standard.ratings.length);
  const pValues = Array.from(fit.slopes, (slope, i) => {
    const own = slope - leakInto(i, fit.slopes, standard.precision);
    return (1 - errorFunction(own / Math.sqrt(2 * fit.covariance[i][i]))) / 2;
  });
  return { ...fit, standard, rows, pValues };
}

/** The share of a rating's variance that is taken to be noise. Rounding to 1-5 alone gives 0.08. */
const RATING_NOISE = 0.12;

/**
 * A rating measures its area with noise, so the ratings that move with it pick up part of its
 * effect. This is the slope that rating `i` would have from that alone (errors in variables).
 */
function leakInto(i: number, slopes: Float64Array, precision: readonly Float64Array[]): number {
  let leak = 0;
  for (const [j, slope] of slopes.entries()) {
    const noise = Math.min(RATING_NOISE, 0.4 / precision[j][j]);
    if (j !== i) leak -= (noise * precision[i][j] * slope) / (1 - noise * precision[j][j]);
  }
  return Math.max(leak, 0);
}

/** The largest p-value that the Benjamini-Hochberg procedure accepts, or -1 if it accepts none. */
export function discoveryThreshold(pValues: readonly number[], falseDiscoveryRate: number): number {
  const sorted = pValues.toSorted((a, b) => a - b);
  return sorted.findLast((p, i) => p <= (falseDiscoveryRate * (i + 1)) / sorted.length) ?? -1;
}

/** The mean rating in each band and above it: where a change is taken to end. */
function destinations({ values, bands, labels }: Rating, rows: Int32Array) {
  const totals = new Map([...labels.keys()].map((band) => [band, { sum: 0, count: 0 }]));
  for (const row of rows) {
    const total = totals.get(bands[row]);
    if (total) [total.sum, total.count] = [total.sum + values[row], total.count + 1];
  }
  const meanOf = (keep: (band: number) => boolean): number => {
    const kept = [...totals].filter(([band]) => keep(band)).map(([, total]) => total);
    return kept.reduce((s, { sum }) => s + sum, 0) / kept.reduce((s, { count }) => s + count, 0);
  };
  return (to: string): Map<number, number> =>
    new Map(
      [...labels.keys()].map((from) => [
        from,
        meanOf((band) => (to === HIGHER ? band > from : band === Number(to))),
      ]),
    );
}

/** Ratings whose p-value is over `threshold` are taken to have no effect. */
export function createAdjustment(
  { standard, slopes, cuts, covariance, pValues, rows }: RatingEffects,
  statuses: Int32Array,
  threshold: number,
): Adjustment {
  const drivers = new Map(
    standard.ratings.flatMap((rating, index) =>
      pValues[index] <= threshold
        ? [[rating.name, { rating, index, ends: destinations(rating, rows) }] as const]
        : [],
    ),
  );

  /** How far a lever moves each customer's rating, in standard deviations. */
  const rises = new Map<Lever, { index: number; of(row: number): number }>();
  function riseOf(lever: Lever) {
    const driver = drivers.get(lever.attribute);
    if (driver && !rises.has(lever)) {
      const { index, rating } = driver;
      const [ends, deviation] = [driver.ends(lever.to), standard.deviations[index]];
      const of = (row: number): number =>
        ((ends.get(rating.bands[row]) as number) - rating.values[row]) / deviation || 0;
      rises.set(lever, { index, of });
    }
    return rises.get(lever) ?? [];
  }

  const standings = new Map<number, number>();
  /** Given that the customer has the status they have, the steps gained when the log odds rise. */
  function steps(row: number, rise: number): number {
    if (!(rise > 0)) return 0;
    const standing = standings.get(row) ?? dot(slopes, standard.at(row));
    standings.set(row, standing);
    const [first, second] = [cuts[0] - standing, cuts[1] - standing];
    const isDetractor = statuses[row] === DETRACTOR;
    const [low, high] = isDetractor ? [0, sigmoid(first)] : [sigmoid(first), sigmoid(second)];
    const crosses = (cut: number): number =>
      Math.max(high - Math.max(sigmoid(cut - rise), low), 0) / (high - low) || 0;
    return crosses(second) + (isDetractor ? crosses(first) : 0);
  }

  return {
    isDriver: (attribute) => drivers.has(attribute),
    expectedSteps(levers) {
      const parts = levers.flatMap(riseOf);
      return (row) => {
        let rise = 0;
        for (const { index, of } of parts) rise += slopes[index] * of(row);
        return steps(row, rise);
      };
    },
    variance(moves) {
      const nudge = 1e-4;
      const gradient = new Float64Array(covariance.length);
      for (const [row, levers] of moves) {
        const parts = levers.flatMap(riseOf);
        const rise = parts.reduce((sum, { index, of }) => sum + slopes[index] * of(row), 0);
        const response = (steps(row, rise + nudge) - steps(row, rise)) / nudge;
        for (const { index, of } of parts) gradient[index] += response * of(row);
      }
      return dot(gradient, multiply(covariance, gradient));
    },
  };
}
