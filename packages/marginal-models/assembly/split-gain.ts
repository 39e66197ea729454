import { gradientOf, hessianOf } from './histogram';
import { currentJob } from './job';
import { Split } from './leaf';
import { l2, minLeafRows } from './workspace';

const LEAST_HESSIAN = 1e-3;

/**
 * Bins hold no counts, so rows are judged by their share of the leaf's hessian, as in LightGBM.
 * That is exact for squared loss without weights.
 */
export function hessianPerRow(total: i64, rows: i32): f64 {
  return hessianOf(total) / rows;
}

/** The least hessian that either side of a split must keep. */
export function leastHessian(total: i64, rows: i32): f64 {
  const floor = max(1, LEAST_HESSIAN * currentJob().hessianScale);
  return max(floor, (minLeafRows - 0.5) * hessianPerRow(total, rows));
}

export function scaledL2(): f64 {
  return l2 * currentJob().hessianScale;
}

/** G² / (H + λ): twice the loss that a Newton step on these rows removes. */
export function worth(sum: i64, penalty: f64): f64 {
  return (gradientOf(sum) * gradientOf(sum)) / (hessianOf(sum) + penalty);
}

/** The worth of both sides, with one division. */
export function splitWorth(left: i64, right: i64, penalty: f64): f64 {
  const leftCurve = hessianOf(left) + penalty;
  const rightCurve = hessianOf(right) + penalty;
  const leftSquare = gradientOf(left) * gradientOf(left);
  const rightSquare = gradientOf(right) * gradientOf(right);
  return (leftSquare * rightCurve + rightSquare * leftCurve) / (leftCurve * rightCurve);
}

/** Records a split if it is better than the one held. */
export function offer(best: Split, splitWorth: f64, left: i64, total: i64): bool {
  // A gain within rounding error of nothing is no gain.
  const gain = splitWorth - worth(total, scaledL2()) * (1 + 1e-9);
  if (gain <= best.gain) return false;
  best.gain = gain;
  best.left = left;
  best.right = total - left;
  return true;
}
