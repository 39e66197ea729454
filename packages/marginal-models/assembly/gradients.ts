import { currentJob, Kind, postRows, rowsInTask } from './job';
import { addTree } from './scoring';
import {
  BLOCK_ROWS,
  blockSums,
  gradients,
  logistic,
  scores,
  TASK_ROWS,
  targets,
  trainRows,
  weights,
} from './workspace';

/**
 * Adds a tree, unless it is -1, to the scores of the training and validation rows. Then finds
 * their gradients and each block's sums. `rows` is a whole number of blocks.
 */
export function postGradients(rows: i32, tree: i32): void {
  currentJob().firstTree = tree;
  postRows(Kind.Gradients, rows);
}

export function computeGradients(task: i32): void {
  const tree = currentJob().firstTree;
  const start = task * TASK_ROWS;
  for (let first = start, end = start + rowsInTask(task); first < end; first += BLOCK_ROWS) {
    if (tree >= 0) addTree(tree, first, BLOCK_ROWS);
    computeBlock(first);
  }
}

function multiplyAdd(a: v128, b: v128, c: f32): v128 {
  return f32x4.add(f32x4.mul(a, b), f32x4.splat(c));
}

/** e^x as 2^k times the Taylor series of what remains, for x from -30 to 30. */
function exp(x: v128): v128 {
  // Adding 1.5 * 2^23 rounds to a whole number, and leaves it in the low bits.
  const rounded = multiplyAdd(x, f32x4.splat(Mathf.LOG2E), 12582912);
  const k = f32x4.sub(rounded, f32x4.splat(12582912));
  const rest = f32x4.sub(x, f32x4.mul(k, f32x4.splat(Mathf.LN2)));
  let series = multiplyAdd(f32x4.splat(1.0 / 720), rest, 1.0 / 120);
  series = multiplyAdd(multiplyAdd(series, rest, 1.0 / 24), rest, 1.0 / 6);
  series = multiplyAdd(multiplyAdd(multiplyAdd(series, rest, 0.5), rest, 1), rest, 1);
  return i32x4.add(series, i32x4.shl(rounded, 23));
}

function sumOfLanes(lanes: v128): f64 {
  const low = (f32x4.extract_lane(lanes, 0) as f64) + f32x4.extract_lane(lanes, 1);
  return low + f32x4.extract_lane(lanes, 2) + f32x4.extract_lane(lanes, 3);
}

function computeBlock(first: i32): void {
  const one = f32x4.splat(1);
  let magnitudes = f32x4.splat(0);
  let hessians = f32x4.splat(0);
  let squares = f32x4.splat(0);
  for (let row = first as usize, end = row + BLOCK_ROWS; row < end; row += 4) {
    const low = f32x4.demote_f64x2_zero(v128.load(scores + row * 8));
    const high = f32x4.demote_f64x2_zero(v128.load(scores + row * 8, 16));
    const weight = v128.load(weights + row * 4);
    let predicted = v128.shuffle<f64>(low, high, 0, 2);
    let hessian = weight;
    if (logistic) {
      const odds = exp(f32x4.pmin(f32x4.pmax(predicted, f32x4.splat(-30)), f32x4.splat(30)));
      const against = f32x4.div(one, f32x4.add(one, odds));
      predicted = f32x4.mul(odds, against);
      hessian = f32x4.mul(weight, f32x4.mul(predicted, against));
    }
    const error = f32x4.sub(predicted, v128.load(targets + row * 4));
    const gradient = f32x4.mul(weight, error);
    v128.store(gradients + row * 8, v128.shuffle<f32>(hessian, gradient, 0, 4, 1, 5));
    v128.store(gradients + row * 8, v128.shuffle<f32>(hessian, gradient, 2, 6, 3, 7), 16);
    magnitudes = f32x4.add(magnitudes, f32x4.abs(gradient));
    hessians = f32x4.add(hessians, hessian);
    squares = f32x4.add(squares, f32x4.mul(gradient, error));
  }
  const sums = blockSums + (first / BLOCK_ROWS) * 32;
  store<f64>(sums, sumOfLanes(magnitudes));
  store<f64>(sums, sumOfLanes(hessians), 8);
  store<f64>(sums, sumOfLanes(squares), 16);
  if (logistic && first >= trainRows) store<f64>(sums, logLoss(first), 24);
}

function logLoss(first: i32): f64 {
  let sum = 0.0;
  for (let row = first as usize, end = row + BLOCK_ROWS; row < end; row++) {
    const score = load<f64>(scores + row * 8);
    const softplus = max(score, 0) + Mathf.log(1 + Mathf.exp(-abs(score) as f32));
    sum += (softplus - score * load<f32>(targets + row * 4)) * load<f32>(weights + row * 4);
  }
  return sum;
}
