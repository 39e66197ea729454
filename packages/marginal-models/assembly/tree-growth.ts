// Thread 0's steps in growing a tree best leaf first. Each that posts a job must see it end before
// the next: postRoot, then postSearch, postSplit and finishSplit in turn, then finishTree.

import { gradientOf, hessianOf } from './histogram';
import { currentJob, Kind, postRows } from './job';
import { candidateAt, Leaf, leafAt } from './leaf';
import { leftIsSmall } from './partition';
import { SET_BYTES } from './scoring';
import { scaledL2 } from './split-gain';
import {
  binSets,
  columnCount,
  intAt,
  isCategorical,
  leafLimit,
  leafRows,
  leafValues,
  learningRate,
  logistic,
  setInt,
  splitChildren,
  splitColumns,
  splitCuts,
  trainRows,
  treeStarts,
} from './workspace';

/** Sums are scaled to fill 30 of their 32 bits, which leaves room for the sign and for rounding. */
const FULL_SCALE: f64 = 0x40000000;
/** Newton's method overshoots wildly where a rare outcome makes the loss nearly flat. */
const LONGEST_LOGIT_STEP = 5.0;

/** Takes sums over the training rows: of the gradients' magnitudes, hessians and squared errors. */
export function postRoot(
  gradients: f64,
  hessians: f64,
  squares: f64,
  salt: u32,
  rootFeature: i32,
): void {
  const job = currentJob();
  job.gradientScale = (FULL_SCALE / max(gradients, 1e-20)) as f32;
  // Cut to a power of two, so that hessians of 1 count rows exactly.
  const scale = FULL_SCALE / max(hessians, 1e-20);
  job.hessianScale = reinterpret<f64>((reinterpret<i64>(scale) >> 52) << 52);
  const dispersion = squares / max(hessians, 1e-20);
  job.chanceGain = (dispersion * job.gradientScale * job.gradientScale) / job.hessianScale;
  job.salt = salt;
  job.rootFeature = rootFeature;
  job.leafCount = 1;
  job.smallLeaf = 0;
  job.largeLeaf = -1;
  job.contributors = 0;
  place(leafAt(0), 0, 0, 0, -1, 0);
  postRows(Kind.Sample, trainRows);
}

function place(leaf: Leaf, list: i32, start: i32, count: i32, link: i32, sum: i64): void {
  leaf.list = list;
  leaf.start = start;
  leaf.count = count;
  leaf.link = link;
  leaf.sum = sum;
  leaf.lefts = 0;
  leaf.rights = 0;
}

function adoptBestCandidate(side: i32, leaf: Leaf): void {
  leaf.best.gain = 0;
  for (let column = 0; column < columnCount; column++) {
    const candidate = candidateAt(side, column);
    if (candidate.gain > leaf.best.gain) leaf.best.copy(candidate);
  }
}

/** Starts to split the leaf that gains most. False if none gains. */
export function postSplit(): bool {
  const job = currentJob();
  adoptBestCandidate(0, leafAt(job.smallLeaf));
  if (job.largeLeaf >= 0) adoptBestCandidate(1, leafAt(job.largeLeaf));
  let chosen = 0;
  for (let index = 1; index < job.leafCount; index++) {
    if (leafAt(index).best.gain > leafAt(chosen).best.gain) chosen = index;
  }
  if (leafAt(chosen).best.gain === 0) return false;
  // The large child keeps its parent's number, and with it the histogram to subtract from.
  job.largeLeaf = chosen;
  job.smallLeaf = job.leafCount++;
  job.contributors = 0;
  postRows(Kind.Partition, leafAt(chosen).count);
  return true;
}

/** Writes the split into the forest. True if the tree may grow further. */
export function finishSplit(tree: i32): bool {
  const job = currentJob();
  const parent = leafAt(job.largeLeaf);
  const best = parent.best;
  const local = job.leafCount - 2;
  const split = intAt(treeStarts, tree) + local;
  if (parent.link >= 0) setInt(splitChildren, parent.link, local);
  setInt(splitColumns, split, best.column);
  setInt(splitCuts, split, best.cut);
  if (isCategorical(best.column)) {
    memory.copy(binSets + job.setCount * SET_BYTES, best.set, SET_BYTES);
    setInt(splitCuts, split, ~job.setCount++);
  }

  const left = leftIsSmall(best) ? job.smallLeaf : job.largeLeaf;
  const right = job.smallLeaf + job.largeLeaf - left;
  setInt(splitChildren, 2 * split, ~left);
  setInt(splitChildren, 2 * split + 1, ~right);
  const list = 1 - parent.list;
  const start = parent.start;
  const lefts = parent.lefts;
  const rights = parent.rights;
  place(leafAt(left), list, start, lefts, 2 * split, best.left);
  place(leafAt(right), list, start + lefts, rights, 2 * split + 1, best.right);
  return job.leafCount < leafLimit;
}

/** Gives each leaf its Newton step. A tree that never split is worth 0. */
export function finishTree(tree: i32): void {
  const job = currentJob();
  const start = intAt(treeStarts, tree);
  setInt(treeStarts, tree + 1, start + job.leafCount - 1);
  for (let index = 0; index < job.leafCount; index++) {
    const leaf = leafAt(index);
    const curvature = (hessianOf(leaf.sum) + scaledL2()) / job.hessianScale;
    let step = job.leafCount > 1 ? -gradientOf(leaf.sum) / job.gradientScale / curvature : 0;
    if (logistic) step = max(-LONGEST_LOGIT_STEP, min(LONGEST_LOGIT_STEP, step));
    store<f64>(leafValues + (start + tree + index) * 8, learningRate * step);
    setInt(leafRows, start + tree + index, leaf.count);
  }
}
