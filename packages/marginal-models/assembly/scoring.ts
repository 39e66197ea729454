// A tree is not walked row by row, which would mispredict a branch at each level. Every split is
// tested on 16 rows at once, from the last split up to the root, and picks for each row the leaf
// that its left or its right child picked.

import { currentJob, Kind, post } from './job';
import {
  BLOCK_ROWS,
  binSets,
  binsOf,
  intAt,
  leafNumbers,
  leafValues,
  scores,
  scratch,
  splitChildren,
  splitColumns,
  splitCuts,
  treeStarts,
} from './workspace';

/** In a numeric cut, the bit above the last bin that goes left. */
export const MISSING_GOES_RIGHT = 256;
export const SET_BYTES = 32;

/** Adds these trees to the scores of the first `rows` rows. */
export function postScoring(rows: i32, firstTree: i32, endTree: i32): void {
  const job = currentJob();
  job.rows = rows;
  job.firstTree = firstTree;
  job.endTree = endTree;
  post(Kind.Score, (rows + BLOCK_ROWS - 1) / BLOCK_ROWS);
}

export function scoreRows(task: i32): void {
  const job = currentJob();
  const first = task * BLOCK_ROWS;
  const count = min(BLOCK_ROWS, job.rows - first);
  for (let tree = job.firstTree; tree < job.endTree; tree++) addTree(tree, first, count);
}

/** Where a child's picks are: a leaf's are constant, and a split's are in scratch. */
function picksOf(child: i32, picks: usize): usize {
  return select<usize>(leafNumbers + ~child * BLOCK_ROWS, picks + child * BLOCK_ROWS, child < 0);
}

export function addTree(tree: i32, first: i32, count: i32): void {
  const start = intAt(treeStarts, tree);
  const end = intAt(treeStarts, tree + 1);
  if (start === end) return;
  const picks = scratch();
  for (let split = end - 1; split >= start; split--) {
    const bins = binsOf(intAt(splitColumns, split)) + first;
    const left = picksOf(intAt(splitChildren, 2 * split), picks);
    const right = picksOf(intAt(splitChildren, 2 * split + 1), picks);
    const out = picksOf(split - start, picks);
    const cut = intAt(splitCuts, split);
    if (cut >= 0) pickByCut(cut, bins, left, right, out, count);
    else pickBySet(binSets + ~cut * SET_BYTES, bins, left, right, out, count);
  }
  const values = leafValues + ((start + tree) as usize) * 8;
  let score = scores + (first as usize) * 8;
  // Up to three rows too many, which blocks have room for.
  for (let at = picks; at < picks + count; at += 4, score += 32) {
    v128.store(score, f64x2.add(v128.load(score), twoValues(values, at)));
    v128.store(score, f64x2.add(v128.load(score, 16), twoValues(values, at + 2)), 16);
  }
}

function twoValues(values: usize, picks: usize): v128 {
  const low = v128.load64_zero(values + ((load<u8>(picks) as usize) << 3));
  return v128.load64_lane(values + ((load<u8>(picks, 1) as usize) << 3), low, 1);
}

function pickByCut(cut: i32, bins: usize, left: usize, right: usize, out: usize, count: i32): void {
  // Adding 128 lets a signed comparison order bytes. Adding 127 also wraps bin 0 to the top.
  const bias = 128 - (cut >> 8);
  const shift = i8x16.splat(bias as i8);
  const limit = i8x16.splat((cut + bias) as i8);
  for (let i = 0; i < count; i += 16) {
    const goesRight = i8x16.gt_s(i8x16.add(v128.load(bins + i), shift), limit);
    v128.store(out + i, v128.bitselect(v128.load(right + i), v128.load(left + i), goesRight));
  }
}

function pickBySet(
  set: usize,
  bins: usize,
  left: usize,
  right: usize,
  out: usize,
  count: i32,
): void {
  const low = v128.load(set);
  const high = v128.load(set, 16);
  const powers = i32x4(0x08040201, 0x80402010, 0, 0);
  const seven = i8x16.splat(7);
  const sixteen = i8x16.splat(16);
  for (let i = 0; i < count; i += 16) {
    const bin = v128.load(bins + i);
    const index = i8x16.shr_u(bin, 3);
    const byte = v128.or(i8x16.swizzle(low, index), i8x16.swizzle(high, i8x16.sub(index, sixteen)));
    const bit = i8x16.swizzle(powers, v128.and(bin, seven));
    const goesRight = i8x16.eq(v128.and(byte, bit), bit);
    v128.store(out + i, v128.bitselect(v128.load(right + i), v128.load(left + i), goesRight));
  }
}
