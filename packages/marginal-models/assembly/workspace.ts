// What src/boosting/workspace.ts passes in: sizes, settings, and the addresses of the arrays in
// the memory that all threads share. That file says what each array holds.

export declare const thread: i32;
export declare const threads: i32;
export declare const columnCount: i32;
export declare const columnStride: i32;
export declare const rowBytes: i32;
export declare const stagingStride: i32;
export declare const trainRows: i32;

export declare const BLOCK_ROWS: i32;
export declare const TASK_ROWS: i32;

export declare const logistic: bool;
export declare const leafLimit: i32;
export declare const learningRate: f64;
export declare const minLeafRows: f64;
export declare const l2: f64;
export declare const rowShare: f64;
export declare const featureShare: f64;

export declare const job: usize;
export declare const staging: usize;
export declare const edges: usize;
export declare const columnFeatures: usize;
export declare const firstLevels: usize;
export declare const binCounts: usize;
export declare const binsByColumn: usize;
export declare const binsByRow: usize;
export declare const scores: usize;
export declare const targets: usize;
export declare const weights: usize;
export declare const gradients: usize;
export declare const blockSums: usize;
export declare const rowLists: usize;
export declare const leaves: usize;
export declare const candidates: usize;
export declare const histograms: usize;
export declare const leafNumbers: usize;

export declare const treeStarts: usize;
export declare const splitColumns: usize;
export declare const splitCuts: usize;
export declare const splitChildren: usize;
export declare const binSets: usize;
export declare const leafValues: usize;
export declare const leafRows: usize;

export declare const threadHistograms: usize;
export declare const threadScratch: usize;
export declare const scratchBytes: i32;

/** This thread's own working memory, which holds nothing from one task to the next. */
export function scratch(): usize {
  return threadScratch + thread * scratchBytes;
}

export function intAt(array: usize, index: i32): i32 {
  return load<i32>(array + ((index as usize) << 2));
}

export function setInt(array: usize, index: i32, value: i32): void {
  store<i32>(array + ((index as usize) << 2), value);
}

export function binsOf(column: i32): usize {
  return binsByColumn + (column as usize) * columnStride;
}

export function isCategorical(column: i32): bool {
  return intAt(firstLevels, column) >= 0;
}
