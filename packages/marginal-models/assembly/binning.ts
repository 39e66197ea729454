import { currentJob, Kind, post, postRows, rowsInTask } from './job';
import {
  binsByRow,
  binsOf,
  columnCount,
  columnFeatures,
  edges,
  firstLevels,
  intAt,
  rowBytes,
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

/** Moves past `span` edges if the last of them is below the value. */
function skipBelow(at: usize, span: usize, value: f64): usize {
  return at + ((load<f64>(at + (span - 1) * 8) < value) as usize) * (span * 8);
}

/** A binary search without branches, over 255 edges padded with infinity. */
function numberBin(first: usize, value: f64): i32 {
  let at = skipBelow(first, 128, value);
  at = skipBelow(skipBelow(skipBelow(at, 64, value), 32, value), 16, value);
  at = skipBelow(skipBelow(skipBelow(skipBelow(at, 8, value), 4, value), 2, value), 1, value);
  // biome-ignore lint/suspicious/noGlobalIsNan: in AssemblyScript this is a single comparison
  return select<i32>(0, (((at - first) >> 3) as i32) + 1, isNaN<f64>(value));
}

function levelBin(firstLevel: i32, code: f64): i32 {
  const offset = (code as i32) - firstLevel;
  return select<i32>(offset + 1, 0, (offset as u32) < 255);
}

export function binColumn(column: i32): void {
  const job = currentJob();
  const feature = intAt(columnFeatures, column);
  const firstLevel = intAt(firstLevels, column);
  const firstEdge = edges + (column as usize) * 256 * 8;
  const repeats = feature < job.sharedFeatures ? job.repeats : 1;
  let source = staging + (feature as usize) * stagingStride * 8;
  const start = binsOf(column) + job.firstRow;
  const end = start + job.rows;
  for (let at = start; at < end; at += repeats) {
    const value = load<f64>(source);
    const bin = firstLevel < 0 ? numberBin(firstEdge, value) : levelBin(firstLevel, value);
    source += 8;
    if (repeats === 1) store<u8>(at, bin);
    // What spills past these rows is overwritten by the next, or falls in the column's padding.
    else for (let i = 0; i < repeats; i += 16) v128.store(at + i, i8x16.splat(bin as i8));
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
