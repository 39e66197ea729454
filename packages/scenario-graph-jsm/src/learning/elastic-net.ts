import { type Checkpoint, sigmoid } from '@nextbest/core';
import { type Classes, countClasses } from './examples.js';

/** A feature that is 0 in every case but those listed. */
export interface SparseColumn {
  readonly cases: Int32Array;
  readonly values: Float64Array;
  /** Multiplies the penalty on this feature. */
  readonly cost: number;
}

export interface LinearFit {
  readonly intercept: number;
  readonly weights: Float64Array;
  /** The log-odds of every case, those held out included. */
  readonly scores: Float64Array;
}

const NEWTON_STEPS = 3;
const MOST_SWEEPS = 12;
const TOLERANCE = 1e-5;
const LEAST_CURVATURE = 0.02;

/** Sums `factors[case]` times the column's value, and times its square. */
function moments({ cases, values }: SparseColumn, factors: ArrayLike<number>): [number, number] {
  let first = 0;
  let second = 0;
  for (let i = 0; i < cases.length; i++) {
    const term = factors[cases[i]] * values[i];
    first += term;
    second += term * values[i];
  }
  return [first, second];
}

/**
 * Logistic regression with an elastic-net penalty on standardised features, by coordinate descent
 * (the method of Friedman, Hastie and Tibshirani's glmnet). Gives a fit for each of `penalties`,
 * which should descend, since each starts from the one before.
 */
export async function elasticNetPath(
  columns: readonly SparseColumn[],
  classes: Classes,
  { penalties, lassoShare }: { readonly penalties: readonly number[]; readonly lassoShare: number },
  checkpoint: Checkpoint,
): Promise<LinearFit[]> {
  const { positives, negatives } = countClasses(classes);
  const share = Float64Array.from(classes, (sign) => Math.abs(sign) / (positives + negatives));
  const spreads = columns.map((column) => {
    const [mean, square] = moments(column, share);
    return Math.sqrt(Math.max(square - mean * mean, 0));
  });
  const varying = [...columns.keys()].filter((j) => spreads[j] > 1e-6);
  const weights = new Float64Array(columns.length);
  let intercept = Math.log(positives / negatives);
  const scores = new Float64Array(classes.length).fill(intercept);

  const newtonStep = async (penalty: number): Promise<void> => {
    const curvature = share.map((part, i) => {
      const p = sigmoid(scores[i]);
      return part * Math.max(p * (1 - p), LEAST_CURVATURE);
    });
    const residuals = share.map((part, i) => part * (Number(classes[i] > 0) - sigmoid(scores[i])));
    const totalCurvature = curvature.reduce((a, b) => a + b);
    // The intercept is kept at its optimum without touching every case: `drift` is the sum of the
    // residuals that it has yet to absorb.
    let drift = residuals.reduce((a, b) => a + b);
    const known: [number, number][] = [];
    let active = varying;
    for (let sweep = 0, change = 1; sweep < MOST_SWEEPS && change > TOLERANCE; sweep++) {
      change = 0;
      for (const j of active) {
        const column = columns[j];
        const { cases, values } = column;
        known[j] ??= moments(column, curvature);
        const [mass, square] = known[j];
        const variance = square - (mass * mass) / totalCurvature;
        let pull = variance * weights[j] - (mass * drift) / totalCurvature;
        for (let i = 0; i < cases.length; i++) pull += residuals[cases[i]] * values[i];
        const strength = penalty * column.cost * spreads[j];
        const excess = Math.max(Math.abs(pull) - strength * lassoShare, 0);
        const weight =
          (Math.sign(pull) * excess) / (variance + strength * spreads[j] * (1 - lassoShare));
        const step = weight - weights[j];
        if (step === 0) continue;
        weights[j] = weight;
        drift -= step * mass;
        change = Math.max(change, variance * step * step);
        for (let i = 0; i < cases.length; i++) {
          residuals[cases[i]] -= step * values[i] * curvature[cases[i]];
          scores[cases[i]] += step * values[i];
        }
      }
      active = active.filter((j) => weights[j] !== 0);
      await checkpoint();
    }
    intercept += drift / totalCurvature;
    for (let i = 0; i < scores.length; i++) scores[i] += drift / totalCurvature;
  };

  const path: LinearFit[] = [];
  for (const penalty of penalties) {
    for (let step = 0; step < NEWTON_STEPS; step++) await newtonStep(penalty);
    path.push({ intercept, weights: weights.slice(), scores: scores.slice() });
  }
  return path;
}
