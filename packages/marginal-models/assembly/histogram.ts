// A bin holds two whole numbers in 64 bits: the sum of its rows' gradients in the high half, and
// of their hessians in the low half. One addition updates both, and since it is exact, the result
// does not depend on which thread added which row. Subtracting histograms is exact too.

import { currentJob, Job } from './job';
import {
  binsByRow,
  COLUMN_HISTOGRAM_BYTES,
  columnCount,
  gradients,
  histograms,
  intAt,
  job,
  rowBytes,
  TASK_ROWS,
  thread,
  threadHistograms,
} from './workspace';

/** The columns added in one pass over the rows; their histograms fit the first-level cache. */
const GROUP = 16;
/** `COLUMN_HISTOGRAM_BYTES` again, as the constant that lets offsets fold into instructions. */
const STRIDE = 2112;

export function gradientOf(sum: i64): f64 {
  return (sum >> 32) as i32 as f64;
}

export function hessianOf(sum: i64): f64 {
  return sum as i32 as f64;
}

export function leafHistogram(leaf: i32, column: i32): usize {
  return histograms + ((leaf * rowBytes + column) as usize) * COLUMN_HISTOGRAM_BYTES;
}

export function threadHistogram(owner: i32, column: i32): usize {
  return threadHistograms + ((owner * rowBytes + column) as usize) * COLUMN_HISTOGRAM_BYTES;
}

/** Adds up to `TASK_ROWS` listed rows to this thread's histogram. `room` is free scratch. */
export function addRows(list: usize, count: i32, room: usize): void {
  atomic.or<u32>(job + offsetof<Job>('contributors'), 1 << thread);
  const pairs = room;
  const tile = room + TASK_ROWS * 8;
  gatherRows(list, count, pairs, tile);
  roundPairs(pairs, count);
  for (let column = 0; column < columnCount; column += GROUP) {
    const bins = tile + column * TASK_ROWS;
    const histogram = threadHistogram(thread, column);
    const width = columnCount - column;
    if (width > 12) addSixteen(bins, pairs, count, histogram);
    else {
      for (let i = 0; i < width; i += 4) addFour(bins + i, pairs, count, histogram + i * STRIDE);
    }
  }
}

/** A loop that only copies keeps many cache misses in flight at once. */
function gatherRows(list: usize, count: i32, pairs: usize, tile: usize): void {
  const width = rowBytes as usize;
  const step = TASK_ROWS * GROUP;
  const allBins = binsByRow;
  const allPairs = gradients;
  for (let i = 0; i < count; i++) {
    const row = intAt(list, i) as usize;
    store<i64>(pairs + i * 8, load<i64>(allPairs + row * 8));
    let target = tile + i * GROUP;
    for (let at = allBins + row * width, end = at + width; at < end; at += GROUP, target += step) {
      v128.store(target, v128.load(at));
    }
  }
}

function roundPairs(pairs: usize, count: i32): void {
  const hessian = currentJob().hessianScale as f32;
  const gradient = currentJob().gradientScale as f32;
  const scale = f32x4(hessian, gradient, hessian, gradient);
  for (let at = pairs, end = pairs + count * 8; at < end; at += 16) {
    v128.store(at, i32x4.trunc_sat_f32x4_s(f32x4.nearest(f32x4.mul(v128.load(at), scale))));
  }
}

function addSixteen(bins: usize, pairs: usize, count: i32, histogram: usize): void {
  for (let end = pairs + count * 8; pairs < end; pairs += 8, bins += GROUP) {
    const pair = load<i64>(pairs);
    let at = histogram + ((load<u8>(bins) as usize) << 3);
    store<i64>(at, load<i64>(at) + pair);
    at = histogram + ((load<u8>(bins, 1) as usize) << 3);
    store<i64>(at, load<i64>(at, 1 * STRIDE) + pair, 1 * STRIDE);
    at = histogram + ((load<u8>(bins, 2) as usize) << 3);
    store<i64>(at, load<i64>(at, 2 * STRIDE) + pair, 2 * STRIDE);
    at = histogram + ((load<u8>(bins, 3) as usize) << 3);
    store<i64>(at, load<i64>(at, 3 * STRIDE) + pair, 3 * STRIDE);
    at = histogram + ((load<u8>(bins, 4) as usize) << 3);
    store<i64>(at, load<i64>(at, 4 * STRIDE) + pair, 4 * STRIDE);
    at = histogram + ((load<u8>(bins, 5) as usize) << 3);
    store<i64>(at, load<i64>(at, 5 * STRIDE) + pair, 5 * STRIDE);
    at = histogram + ((load<u8>(bins, 6) as usize) << 3);
    store<i64>(at, load<i64>(at, 6 * STRIDE) + pair, 6 * STRIDE);
    at = histogram + ((load<u8>(bins, 7) as usize) << 3);
    store<i64>(at, load<i64>(at, 7 * STRIDE) + pair, 7 * STRIDE);
    at = histogram + ((load<u8>(bins, 8) as usize) << 3);
    store<i64>(at, load<i64>(at, 8 * STRIDE) + pair, 8 * STRIDE);
    at = histogram + ((load<u8>(bins, 9) as usize) << 3);
    store<i64>(at, load<i64>(at, 9 * STRIDE) + pair, 9 * STRIDE);
    at = histogram + ((load<u8>(bins, 10) as usize) << 3);
    store<i64>(at, load<i64>(at, 10 * STRIDE) + pair, 10 * STRIDE);
    at = histogram + ((load<u8>(bins, 11) as usize) << 3);
    store<i64>(at, load<i64>(at, 11 * STRIDE) + pair, 11 * STRIDE);
    at = histogram + ((load<u8>(bins, 12) as usize) << 3);
    store<i64>(at, load<i64>(at, 12 * STRIDE) + pair, 12 * STRIDE);
    at = histogram + ((load<u8>(bins, 13) as usize) << 3);
    store<i64>(at, load<i64>(at, 13 * STRIDE) + pair, 13 * STRIDE);
    at = histogram + ((load<u8>(bins, 14) as usize) << 3);
    store<i64>(at, load<i64>(at, 14 * STRIDE) + pair, 14 * STRIDE);
    at = histogram + ((load<u8>(bins, 15) as usize) << 3);
    store<i64>(at, load<i64>(at, 15 * STRIDE) + pair, 15 * STRIDE);
  }
}

function addFour(bins: usize, pairs: usize, count: i32, histogram: usize): void {
  for (let end = pairs + count * 8; pairs < end; pairs += 8, bins += GROUP) {
    const pair = load<i64>(pairs);
    let at = histogram + ((load<u8>(bins) as usize) << 3);
    store<i64>(at, load<i64>(at) + pair);
    at = histogram + ((load<u8>(bins, 1) as usize) << 3);
    store<i64>(at, load<i64>(at, 1 * STRIDE) + pair, 1 * STRIDE);
    at = histogram + ((load<u8>(bins, 2) as usize) << 3);
    store<i64>(at, load<i64>(at, 2 * STRIDE) + pair, 2 * STRIDE);
    at = histogram + ((load<u8>(bins, 3) as usize) << 3);
    store<i64>(at, load<i64>(at, 3 * STRIDE) + pair, 3 * STRIDE);
  }
}
