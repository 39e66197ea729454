import { currentJob, Kind, post, postRows, rowsInTask } from './job';
import {
  binCounts,
  binsByRow,
  binsOf,
  columnCount,
  columnFeatures,
  edges,
  firstLevels,
  intAt,
  isCategorical,
  rowBytes,
  scratch,
  staging,
  stagingStride,
  TASK_ROWS,
} from './workspace';

/** Bins the staged values into the rows from `firstRow` on. */
export function postBinning(firstRow: i32, rows: i32, sharedFeatures: i32, repeats: i32): void {
  const job = currentJob();
  job.firstRow = firstRow;
  job.rows = rows;
  job.sharedFeatures = sharedFeatures;
  job.repeats = repeats;
  post(Kind.Bin, columnCount);
}

/** Binary searches without branches, all advancing together so that none waits for its own loads. */
function binNumbers(column: i32, values: usize, count: i32, bins: usize): void {
  const first = edges + (column as usize) * 256 * 8;
  memory.fill(bins, 0, count);
  // The edges are padded with infinity, up to any power of two.
  for (let span = (1 << (32 - clz(intAt(binCounts, column) - 2))) >> 1; span > 0; span >>= 1) {
    const last = first + (span - 1) * 8;
    for (let i = 0; i < count; i++) {
      const below = load<u8>(bins + i) as i32;
      // A vector comparison gives a mask, where a scalar one would be compiled to a branch.
      const mask = f64x2.lt(v128.load64_zero(last + below * 8), v128.load64_zero(values + i * 8));
      store<u8>(bins + i, below + (span & i32x4.extract_lane(mask, 0)));
    }
  }
  for (let i = 0; i < count; i++) {
    // Only NaN fails this test, and it has stayed at 0.
    const isKnown = load<f64>(values + i * 8) <= Infinity;
    store<u8>(bins + i, (load<u8>(bins + i) as i32) + (isKnown as i32));
  }
}

function binLevels(firstLevel: i32, codes: usize, count: i32, bins: usize): void {
  for (let i = 0; i < count; i++) {
    const offset = load<f64>(codes + i * 8) - firstLevel;
    store<u8>(bins + i, offset >= 0 && offset < 255 ? (offset as i32) + 1 : 0);
  }
}

export function binColumn(column: i32): void {
  const job = currentJob();
  const feature = intAt(columnFeatures, column);
  const values = staging + (feature as usize) * stagingStride * 8;
  const repeats = feature < job.sharedFeatures ? job.repeats : 1;
  const count = job.rows / repeats;
  const target = binsOf(column) + job.firstRow;
  const bins = repeats === 1 ? target : scratch();
  if (isCategorical(column)) binLevels(intAt(firstLevels, column), values, count, bins);
  else binNumbers(column, values, count, bins);
  if (repeats === 1) return;
  for (let i = 0; i < count; i++) {
    const bin = v128.load8_splat(bins + i);
    // What spills past a row's repeats is overwritten by the next, or falls in the column's padding.
    for (let at = 0; at < repeats; at += 16) v128.store(target + i * repeats + at, bin);
  }
}

/** Copies the training rows' bins into row order, in which histograms read them. */
export function postTranspose(rows: i32): void {
  postRows(Kind.Transpose, rows);
}

export function transposeRows(task: i32): void {
  const first = task * TASK_ROWS;
  const count = rowsInTask(task);
  const stride = rowBytes;
  for (let column = 0; column < columnCount; column++) {
    const source = binsOf(column) + first;
    const target = binsByRow + (first as usize) * stride + column;
    for (let i = 0; i < count; i++) store<u8>(target + i * stride, load<u8>(source + i));
  }
}
