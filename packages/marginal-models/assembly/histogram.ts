// A bin holds two whole numbers in 64 bits: the sum of its rows' gradients in the high half, and
// of their hessians in the low half. One addition updates both, and since it is exact, the result
// does not depend on which thread added which row. Subtracting histograms is exact too.

import { currentJob, Job } from './job';
import {
  binsByRow,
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

/** As in workspace.ts, but a constant here, so that it folds into the hot loop's instructions. */
const COLUMN_HISTOGRAM_BYTES = 2112;
/** The columns added in one pass over the rows; their histograms fit the first-level cache. */
const GROUP = 16;
const CACHE_LINE = 64;

const TILE_BYTES = TASK_ROWS * GROUP;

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
  const tiles = room + TASK_ROWS * 8;
  gatherPairs(list, count, pairs);
  for (let column = 0; column < columnCount; column += GROUP) {
    if (column % CACHE_LINE === 0) gatherBins(list, count, column, tiles);
    const tile = tiles + ((column % CACHE_LINE) / GROUP) * TILE_BYTES;
    const histogram = threadHistogram(thread, column);
    const width = columnCount - column;
    if (width > 12) addColumns<v128>(tile, pairs, count, histogram);
    else {
      for (let i = 0; i < width; i += 4)
        addColumns<u32>(tile + i, pairs, count, histogram + i * COLUMN_HISTOGRAM_BYTES);
    }
  }
}

/** Copies the rows' hessians and gradients side by side, as whole numbers. */
function gatherPairs(list: usize, count: i32, pairs: usize): void {
  const source = gradients;
  for (let i = 0; i < count; i++) store<i64>(pairs + i * 8, load<i64>(source + intAt(list, i) * 8));
  const hessian = currentJob().hessianScale as f32;
  const gradient = currentJob().gradientScale as f32;
  const scale = f32x4(hessian, gradient, hessian, gradient);
  for (let at = pairs, end = pairs + count * 8; at < end; at += 16) {
    v128.store(at, i32x4.trunc_sat_f32x4_s(f32x4.nearest(f32x4.mul(v128.load(at), scale))));
  }
}

/** Copies a cache line of each row's bins, from `column` on, into a tile for each group. */
function gatherBins(list: usize, count: i32, column: i32, tiles: usize): void {
  const stride = rowBytes;
  const source = binsByRow + column;
  const width = min(CACHE_LINE, stride - column);
  // The first group's short loop keeps many cache misses in flight; the others then hit.
  for (let offset = 0; offset < width; offset += GROUP) {
    const tile = tiles + (offset / GROUP) * TILE_BYTES;
    for (let i = 0; i < count; i++) {
      v128.store(tile + i * GROUP, v128.load(source + offset + intAt(list, i) * stride));
    }
  }
}

/** The hot loop, over as many columns as `Width` has bytes. */
function addColumns<Width>(tile: usize, pairs: usize, count: i32, histogram: usize): void {
  for (let end = pairs + count * 8; pairs < end; pairs += 8, tile += GROUP) {
    const pair = load<i64>(pairs);
    inline.always(addFour(tile, 0, pair, histogram));
    if (sizeof<Width>() === 4) continue;
    inline.always(addFour(tile, 4, pair, histogram));
    inline.always(addFour(tile, 8, pair, histogram));
    inline.always(addFour(tile, 12, pair, histogram));
  }
}

function addFour(row: usize, column: i32, pair: i64, histogram: usize): void {
  inline.always(addOne(row, column, pair, histogram));
  inline.always(addOne(row, column + 1, pair, histogram));
  inline.always(addOne(row, column + 2, pair, histogram));
  inline.always(addOne(row, column + 3, pair, histogram));
}

function addOne(row: usize, column: i32, pair: i64, histogram: usize): void {
  const bin =
    histogram + ((load<u8>(row + column) as usize) << 3) + column * COLUMN_HISTOGRAM_BYTES;
  store<i64>(bin, load<i64>(bin) + pair);
}
