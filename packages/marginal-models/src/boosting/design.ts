/** Feature values for a batch of rows: that of feature `f` in row `i` is at `f * stride + i`. */
export interface Batch {
  readonly values: Float64Array;
  readonly stride: number;
}

/**
 * The features of some rows. Values are asked for a batch at a time and binned at once, so no
 * matrix of them is ever held.
 */
export interface Design {
  /** For each feature, its number of categories; `undefined` for a number. */
  readonly levelCounts: readonly (number | undefined)[];
  /** Writes numbers (NaN if missing) and category codes (commonest first; negative if unknown). */
  write(rows: Int32Array, batch: Batch): void;
}

/** Writes one feature's values for `rows`, from `start` on. */
export function writeColumn(
  column: Float64Array | Int32Array,
  rows: Int32Array,
  values: Float64Array,
  start: number,
): void {
  for (let i = 0; i < rows.length; i++) values[start + i] = column[rows[i]];
}
