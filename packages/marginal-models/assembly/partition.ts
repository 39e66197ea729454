import { addRows, hessianOf } from './histogram';
import { currentJob, isDrawn, rowsInTask } from './job';
import { Leaf, leafAt, rowListAt, Split } from './leaf';
import { MISSING_GOES_RIGHT } from './scoring';
import {
  binsOf,
  intAt,
  isCategorical,
  leafLimit,
  rowShare,
  scratch,
  setInt,
  TASK_ROWS,
} from './workspace';

/** Lists this task's share of the tree's rows in the root, and adds them to a histogram. */
export function sampleRows(task: i32): void {
  const drawn = scratch();
  const salt = currentJob().salt;
  const share = rowShare;
  let count = 0;
  for (let row = task * TASK_ROWS, end = row + rowsInTask(task); row < end; row++) {
    setInt(drawn, count, row);
    count += (share === 1 || isDrawn(share, salt, row)) as i32;
  }
  const at = atomic.add<i32>(changetype<usize>(leafAt(0)) + offsetof<Leaf>('count'), count);
  memory.copy(rowListAt(0, at), drawn, count * 4);
  addRows(drawn, count, drawn + TASK_ROWS * 4);
}

/** Only the lighter side's histogram is built; the other is its parent's minus that. */
export function leftIsSmall(split: Split): bool {
  return hessianOf(split.left) <= hessianOf(split.right);
}

/** Writes a byte for each bin: 1 if it goes right. */
function tabulateSides(split: Split, sides: usize): void {
  if (isCategorical(split.column)) {
    for (let bin = 0; bin < 256; bin++) {
      store<u8>(sides + bin, ((load<u8>(split.set + (bin >> 3)) as i32) >> (bin & 7)) & 1);
    }
    return;
  }
  memory.fill(sides, 1, 256);
  memory.fill(sides, 0, (split.cut & 255) + 1);
  store<u8>(sides, split.cut >= MISSING_GOES_RIGHT);
}

/** Sends this task's rows to the two ends of the leaf's range in the other row list. */
export function partitionRows(task: i32): void {
  const job = currentJob();
  const leaf = leafAt(job.largeLeaf);
  const lefts = scratch();
  const rights = lefts + TASK_ROWS * 4;
  const room = rights + TASK_ROWS * 4;
  tabulateSides(leaf.best, room);

  const rows = rowListAt(leaf.list, leaf.start + task * TASK_ROWS);
  const bins = binsOf(leaf.best.column);
  const count = rowsInTask(task);
  // The bins are fetched first, so that no store waits for a cache miss to know its address.
  const fetched = room + 256;
  for (let i = 0; i < count; i++) store<u8>(fetched + i, load<u8>(bins + intAt(rows, i)));
  let rightCount = 0;
  for (let i = 0; i < count; i++) {
    const row = intAt(rows, i);
    setInt(lefts, i - rightCount, row);
    setInt(rights, rightCount, row);
    rightCount += load<u8>(room + load<u8>(fetched + i));
  }
  const leftCount = count - rightCount;

  const address = changetype<usize>(leaf);
  const leftAt = atomic.add<i32>(address + offsetof<Leaf>('lefts'), leftCount);
  const rightsBefore = atomic.add<i32>(address + offsetof<Leaf>('rights'), rightCount);
  const rightAt = leaf.count - rightsBefore - rightCount;
  memory.copy(rowListAt(1 - leaf.list, leaf.start + leftAt), lefts, leftCount * 4);
  memory.copy(rowListAt(1 - leaf.list, leaf.start + rightAt), rights, rightCount * 4);

  if (job.leafCount === leafLimit) return;
  if (leftIsSmall(leaf.best)) addRows(lefts, leftCount, room);
  else addRows(rights, rightCount, room);
}
