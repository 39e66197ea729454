import { job as jobAddress, TASK_ROWS } from './workspace';

export enum Kind {
  Bin,
  Transpose,
  Score,
  Gradients,
  Sample,
  Partition,
  Search,
}

/** One step of work, cut into tasks that any thread may take. Only thread 0 posts jobs. */
@unmanaged
export class Job {
  /** Tasks that nobody has taken, or -1 to dismiss the helpers. First, for atomic access. */
  unclaimed: i32;
  /** Tasks that have not ended. Second, likewise. */
  unfinished: i32;
  tasks: i32;
  kind: Kind;

  firstRow: i32;
  rows: i32;
  /** Features below this one are staged once for every `repeats` rows. */
  sharedFeatures: i32;
  repeats: i32;
  firstTree: i32;
  endTree: i32;

  /** Turn gradients and hessians into whole numbers. */
  gradientScale: f64;
  hessianScale: f64;
  /** The gain expected of a split drawn at random. */
  chanceGain: f64;
  /** Differs for each tree, and decides which rows and columns it sees. */
  salt: u32;
  /** If not negative, the only feature that the root may split on. */
  rootFeature: i32;
  leafCount: i32;
  setCount: i32;
  /** The leaves to search; the root has no sibling, and `largeLeaf` is then -1. */
  smallLeaf: i32;
  largeLeaf: i32;
  /** A bit for each thread that added to its histogram. */
  contributors: u32;
}

export function currentJob(): Job {
  return changetype<Job>(jobAddress);
}

export function post(kind: Kind, tasks: i32): void {
  const job = currentJob();
  job.kind = kind;
  job.tasks = tasks;
  job.unfinished = tasks;
  atomic.store<i32>(jobAddress, tasks);
  if (tasks > 1) atomic.notify(jobAddress, tasks - 1);
}

/** Posts a job with a task for every `TASK_ROWS` rows. */
export function postRows(kind: Kind, rows: i32): void {
  currentJob().rows = rows;
  post(kind, (rows + TASK_ROWS - 1) / TASK_ROWS);
}

export function rowsInTask(task: i32): i32 {
  return min(TASK_ROWS, currentJob().rows - task * TASK_ROWS);
}

/** A draw that depends on its arguments alone, and so not on which thread makes it. */
export function isDrawn(share: f64, salt: u32, index: u32): bool {
  let hash = (index + salt) * 0x9e3779b1;
  hash = (hash ^ (hash >> 15) ^ salt) * 0x85ebca6b;
  hash = (hash ^ (hash >> 13)) * 0xc2b2ae35;
  return ((hash >> 8) as i32 as f64) < share * 0x1000000;
}
