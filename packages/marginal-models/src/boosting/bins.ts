import { type Checkpoint, indices, quantileEdges, sortedSample, thin } from '@nextbest/core';
import type { Design } from './design.js';

/**
 * How features become columns of bytes. Bin 0 is a missing value. A number's bin is 1 plus the
 * number of edges below it. A category has a column for every 255 of its levels, in which the
 * others count as missing.
 */
export interface Bins {
  /** For each column, the feature that it holds. */
  readonly columnFeatures: Int32Array;
  /** For each column, the level in its bin 1; -1 for a number. */
  readonly firstLevels: Int32Array;
  /** For each column, its bins, counting bin 0. */
  readonly binCounts: Int32Array;
  /** The edges of the numeric columns, one after another: `binCounts - 2` of each. */
  readonly edges: Float64Array;
}

const VALUE_BINS = 255;
/** A feature's rarer levels are treated as unknown. Every level of an action column fits. */
const MOST_LEVELS = 8 * VALUE_BINS;
const SAMPLE_ROWS = 40_000;
const SAMPLE_VALUES = 4_000_000;
const ROWS_A_TURN = 2048;

export async function chooseBins(
  design: Design,
  rows: Int32Array,
  checkpoint: Checkpoint,
): Promise<Bins> {
  const { levelCounts } = design;
  const sample = thin(rows, Math.min(SAMPLE_ROWS, Math.ceil(SAMPLE_VALUES / levelCounts.length)));
  const stride = sample.length;
  const values = new Float64Array(stride * levelCounts.length);
  for (let start = 0; start < stride; start += ROWS_A_TURN) {
    design.write(sample.subarray(start, start + ROWS_A_TURN), {
      values: values.subarray(start),
      stride,
    });
    await checkpoint();
  }

  const all = indices(stride);
  const columns: { feature: number; firstLevel: number; bins: number; edges: number[] }[] = [];
  for (const [feature, levelCount] of levelCounts.entries()) {
    if (levelCount === undefined) {
      const sorted = sortedSample(values.subarray(feature * stride, (feature + 1) * stride), all);
      const edges = numericEdges(sorted);
      const varies = edges.length > 0 || (sorted.length > 0 && sorted.length < stride);
      if (varies) columns.push({ feature, firstLevel: -1, bins: edges.length + 2, edges });
      await checkpoint();
      continue;
    }
    for (let first = 0; first < Math.min(levelCount, MOST_LEVELS); first += VALUE_BINS) {
      const bins = Math.min(levelCount - first, VALUE_BINS) + 1;
      columns.push({ feature, firstLevel: first, bins, edges: [] });
    }
  }
  return {
    columnFeatures: Int32Array.from(columns, ({ feature }) => feature),
    firstLevels: Int32Array.from(columns, ({ firstLevel }) => firstLevel),
    binCounts: Int32Array.from(columns, ({ bins }) => bins),
    edges: Float64Array.from(columns.flatMap(({ edges }) => edges)),
  };
}

/** Quantile edges, each halfway between the values on either side of it. */
export function numericEdges(sorted: Float64Array): number[] {
  let edges = quantileEdges(sorted, VALUE_BINS);
  // Common values leave bins unused, so the rest are cut finer while the bins last.
  for (let bins = VALUE_BINS * 2; bins < sorted.length * 2; bins *= 2) {
    const finer = quantileEdges(sorted, bins);
    if (finer.length >= VALUE_BINS) break;
    edges = finer;
  }
  let next = 0;
  return edges.map((edge) => {
    while (sorted[next] <= edge) next++;
    const middle = edge / 2 + sorted[next] / 2;
    return middle < sorted[next] ? middle : edge;
  });
}

/** Each column's edges; none for a category. */
export function edgesByColumn({ firstLevels, binCounts, edges }: Bins): Float64Array[] {
  let end = 0;
  return Array.from(binCounts, (bins, column) => {
    const start = end;
    if (firstLevels[column] < 0) end += bins - 2;
    return edges.subarray(start, end);
  });
}
