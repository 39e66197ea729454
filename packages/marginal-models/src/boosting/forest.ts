import type { ModelArray } from '@nextbest/core';
import type { Bins } from './bins.js';

/**
 * Boosted trees. Tree `t` has the splits from `treeStarts[t]` up to `treeStarts[t + 1]`, root
 * first and each before its children, and one leaf more, from `treeStarts[t] + t`.
 */
export interface Trees {
  readonly treeStarts: Int32Array;
  readonly splitColumns: Int32Array;
  /**
   * For a number, the last bin that goes left, plus 256 if a missing value goes right.
   * For a category, `~s`, where set `s` of `binSets` has a bit for each bin that goes right.
   */
  readonly splitCuts: Int32Array;
  /** Left, then right: a split's number within its tree, or `~` a leaf's. */
  readonly splitChildren: Int32Array;
  readonly binSets: Uint8Array;
  readonly leafValues: Float64Array;
  /** How many training rows reached each leaf. */
  readonly leafRows: Int32Array;
}

/** A row's score is `base[0]` plus the value of the leaf that it reaches in each tree. */
export interface Forest extends Bins, Trees {
  readonly base: Float64Array;
}

export const SET_BYTES = 32;

export const treeCount = ({ treeStarts }: Trees): number => treeStarts.length - 1;

export function goesRight({ splitCuts, binSets }: Trees, split: number, bin: number): boolean {
  const cut = splitCuts[split];
  if (cut < 0) return ((binSets[~cut * SET_BYTES + (bin >> 3)] >> (bin & 7)) & 1) === 1;
  return bin === 0 ? cut > 255 : bin > (cut & 255);
}

/** A copy of the first `count` trees. */
export function firstTrees(trees: Trees, count: number): Trees {
  const splits = trees.treeStarts[count];
  const splitCuts = trees.splitCuts.slice(0, splits);
  return {
    treeStarts: trees.treeStarts.slice(0, count + 1),
    splitColumns: trees.splitColumns.slice(0, splits),
    splitCuts,
    splitChildren: trees.splitChildren.slice(0, 2 * splits),
    binSets: trees.binSets.slice(0, splitCuts.filter((cut) => cut < 0).length * SET_BYTES),
    leafValues: trees.leafValues.slice(0, splits + count),
    leafRows: trees.leafRows.slice(0, splits + count),
  };
}

/** Arrays under the names `prefix.name`, so that several sets of them can share a model file. */
export function withPrefix(prefix: string, arrays: object): Record<string, ModelArray> {
  const entries = Object.entries(arrays).map(([name, array]) => [`${prefix}.${name}`, array]);
  return Object.fromEntries(entries);
}

/** The reverse of {@link withPrefix}. */
export function underPrefix<T>(prefix: string, arrays: Readonly<Record<string, ModelArray>>): T {
  const entries = Object.entries(arrays)
    .filter(([name]) => name.startsWith(`${prefix}.`))
    .map(([name, array]) => [name.slice(prefix.length + 1), array]);
  return Object.fromEntries(entries) as T;
}
