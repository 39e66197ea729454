import { binColumn, transposeRows } from './binning';
import { computeGradients } from './gradients';
import { currentJob, Kind } from './job';
import { partitionRows, sampleRows } from './partition';
import { scoreRows } from './scoring';
import { searchColumns } from './split-search';
import { job } from './workspace';

const UNFINISHED: usize = 4;
/** Jobs follow each other within microseconds, far sooner than a sleeping thread wakes. */
const SPINS = 100_000;
const TASKS_A_TURN = 8;
const LONGEST_WAIT_NS: i64 = 2_000_000;

/** Takes one task of the current job and does it. False if none was left. */
function doTask(): bool {
  let left = atomic.load<i32>(job);
  while (left > 0) {
    const seen = atomic.cmpxchg<i32>(job, left, left - 1);
    if (seen === left) break;
    left = seen;
  }
  if (left <= 0) return false;

  const task = currentJob().tasks - left;
  const kind = currentJob().kind;
  if (kind === Kind.Bin) binColumn(task);
  else if (kind === Kind.Transpose) transposeRows(task);
  else if (kind === Kind.Score) scoreRows(task);
  else if (kind === Kind.Gradients) computeGradients(task);
  else if (kind === Kind.Sample) sampleRows(task);
  else if (kind === Kind.Partition) partitionRows(task);
  else searchColumns(task);
  if (atomic.sub<i32>(job + UNFINISHED, 1) === 1) atomic.notify(job + UNFINISHED, 1);
  return true;
}

/** Thread 0 works on its job for a short while. True once every task has ended. */
export function advance(): bool {
  for (let done = 0; doTask(); done++) if (done === TASKS_A_TURN) return false;
  for (let spin = 0; spin < SPINS; spin++) {
    if (atomic.load<i32>(job + UNFINISHED) === 0) return true;
  }
  const unfinished = atomic.load<i32>(job + UNFINISHED);
  if (unfinished > 0) atomic.wait<i32>(job + UNFINISHED, unfinished, LONGEST_WAIT_NS);
  return false;
}

/** A helper does a task, or waits for one. False once it is dismissed. */
export function help(): bool {
  if (doTask()) return true;
  for (let spin = 0; spin < SPINS; spin++) {
    const left = atomic.load<i32>(job);
    if (left !== 0) return left > 0;
  }
  atomic.wait<i32>(job, 0, -1);
  return true;
}

export function dismiss(): void {
  atomic.store<i32>(job, -1);
  atomic.notify(job, i32.MAX_VALUE);
}
