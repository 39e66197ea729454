import { checkIntact, type ModelArray, wholeIn } from '@nextbest/core';
import { type Forest, SET_BYTES, treeCount, underPrefix } from './forest.js';

const TYPES = {
  columnFeatures: Int32Array,
  firstLevels: Int32Array,
  binCounts: Int32Array,
  edges: Float64Array,
  treeStarts: Int32Array,
  splitColumns: Int32Array,
  splitCuts: Int32Array,
  splitChildren: Int32Array,
  binSets: Uint8Array,
  leafValues: Float64Array,
  leafRows: Int32Array,
  base: Float64Array,
} satisfies Record<keyof Forest, unknown>;

/** A bin, and a leaf's number, must fit in a byte. */
const BYTE_VALUES = 256;

function hasSoundBins(
  { columnFeatures, firstLevels, binCounts, edges }: Forest,
  features: number,
): boolean {
  const edgeCount = binCounts.reduce(
    (sum, bins, at) => sum + (firstLevels[at] < 0 ? bins - 2 : 0),
    0,
  );
  return (
    columnFeatures.length === binCounts.length &&
    firstLevels.length === binCounts.length &&
    columnFeatures.every(wholeIn(0, features)) &&
    binCounts.every(wholeIn(2, BYTE_VALUES + 1)) &&
    edges.length === edgeCount
  );
}

/** Each split but the root, and each leaf, must be the child of one earlier split. */
function isTree({ treeStarts, splitChildren }: Forest, tree: number): boolean {
  const splits = treeStarts[tree + 1] - treeStarts[tree];
  const children = splitChildren.subarray(2 * treeStarts[tree], 2 * treeStarts[tree + 1]);
  return (
    wholeIn(0, BYTE_VALUES)(splits) &&
    new Set(children).size === 2 * splits &&
    children.every((child, at) =>
      child < 0 ? ~child <= splits : child > at >> 1 && child < splits,
    )
  );
}

function hasSoundTrees(forest: Forest): boolean {
  const { treeStarts, splitColumns, splitCuts, binSets, leafValues, base } = forest;
  const [trees, splits] = [treeCount(forest), splitCuts.length];
  return (
    treeStarts[0] === 0 &&
    treeStarts[trees] === splits &&
    splitColumns.length === splits &&
    forest.splitChildren.length === 2 * splits &&
    leafValues.length === splits + trees &&
    forest.leafRows.length === splits + trees &&
    binSets.length <= splits * SET_BYTES &&
    Number.isFinite(base[0]) &&
    leafValues.every(Number.isFinite) &&
    splitColumns.every(wholeIn(0, forest.binCounts.length)) &&
    splitCuts.every(wholeIn(-binSets.length / SET_BYTES, 2 * BYTE_VALUES)) &&
    treeStarts.subarray(1).every((_, tree) => isTree(forest, tree))
  );
}

/** The forest that a file holds under `prefix`. The kernels check no index, so all are checked here. */
export function savedForest(
  prefix: string,
  arrays: Readonly<Record<string, ModelArray>>,
  features: number,
): Forest {
  const forest = underPrefix<Forest>(prefix, arrays);
  checkIntact(
    Object.entries(TYPES).every(([name, type]) => forest[name as keyof Forest] instanceof type) &&
      hasSoundBins(forest, features) &&
      hasSoundTrees(forest),
  );
  return forest;
}
