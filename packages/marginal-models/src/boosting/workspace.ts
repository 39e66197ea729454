import { NextbestError } from '@nextbest/core';
import { type Bins, edgesByColumn } from './bins.js';
import type { Batch } from './design.js';
import { SET_BYTES } from './forest.js';
import type { BoostingSettings } from './settings.js';
import { borrowMemory, MOST_BYTES, newMemory, PAGE_BYTES, returnMemory } from './shared-memory.js';
import { Team } from './team.js';

/** Rows are scored a block at a time, and shared among threads a task at a time. */
export const BLOCK_ROWS = 256;
const TASK_ROWS = 16 * BLOCK_ROWS;
/** 256 bins of 8 bytes, and a cache line so that the columns do not compete for cache sets. */
const COLUMN_HISTOGRAM_BYTES = 2112;
/** Gradient magnitudes, hessians, squared errors and log-losses. */
export const SUMS_A_BLOCK = 4;
const LINE_BYTES = 64;

const STAGED_VALUES = 2 ** 19;

export const roundUp = (value: number, step: number): number => Math.ceil(value / step) * step;

export interface WorkspaceShape {
  readonly bins: Bins;
  readonly features: number;
  /** All rows held at once, in whole blocks. */
  readonly rows: number;
  /** The first so many are fitted; 0 if the workspace only scores. */
  readonly trainRows: number;
  readonly trees: number;
  readonly splits: number;
  readonly logistic: boolean;
  readonly settings: BoostingSettings;
}

/** How many rows of feature values are staged for binning at a time. */
export function batchRows(features: number): number {
  return Math.min(TASK_ROWS, roundUp(STAGED_VALUES / (features + 1), BLOCK_ROWS));
}

function describeArrays(shape: WorkspaceShape, sizes: ReturnType<typeof describeSizes>) {
  const { features, rows, trainRows, trees, splits } = shape;
  const { leaves, threads } = shape.settings;
  const { columnCount, columnStride, rowBytes, stagingStride, scratchBytes } = sizes;
  const histogramBytes = trainRows > 0 ? rowBytes * COLUMN_HISTOGRAM_BYTES : 0;
  return {
    job: [Uint8Array, 128],
    staging: [Float64Array, features * stagingStride],
    /** 256 for each column, padded with infinity. */
    edges: [Float64Array, columnCount * 256],
    columnFeatures: [Int32Array, columnCount],
    firstLevels: [Int32Array, columnCount],
    binCounts: [Int32Array, columnCount],
    /** The bins twice: splits test one column of many rows; histograms read all of one row. */
    binsByColumn: [Uint8Array, columnCount * columnStride],
    binsByRow: [Uint8Array, trainRows * rowBytes],
    scores: [Float64Array, rows],
    targets: [Float32Array, rows],
    weights: [Float32Array, rows],
    /** Each row's hessian, then its gradient. */
    gradients: [Float32Array, 2 * rows],
    blockSums: [Float64Array, (rows / BLOCK_ROWS) * SUMS_A_BLOCK],
    /** Two lists of the rows by leaf. A split moves a leaf's rows from one to the other. */
    rowLists: [Int32Array, 2 * trainRows],
    leaves: [Uint8Array, leaves * 128],
    candidates: [Uint8Array, 2 * columnCount * 64],
    histograms: [Uint8Array, leaves * histogramBytes],
    /** For each leaf, a block of bytes that all hold its number. */
    leafNumbers: [Uint8Array, leaves * BLOCK_ROWS],
    treeStarts: [Int32Array, trees + 1],
    splitColumns: [Int32Array, splits],
    splitCuts: [Int32Array, splits],
    splitChildren: [Int32Array, 2 * splits],
    binSets: [Uint8Array, splits * SET_BYTES],
    leafValues: [Float64Array, splits + trees],
    leafRows: [Int32Array, splits + trees],
    threadHistograms: [Uint8Array, threads * histogramBytes],
    threadScratch: [Uint8Array, threads * scratchBytes],
  } as const;
}

function describeSizes({ bins, features, rows }: WorkspaceShape) {
  const columnCount = bins.binCounts.length;
  const rowBytes = roundUp(columnCount, 16);
  return {
    columnCount,
    columnStride: rows + LINE_BYTES,
    rowBytes,
    stagingStride: batchRows(features) + LINE_BYTES / 8,
    // One task's two row lists, gradients and a line of bins for each row; or a tree's picks.
    scratchBytes: Math.max(TASK_ROWS * (16 + LINE_BYTES), 256 * BLOCK_ROWS),
  };
}

/** The kernels write every other array before they read it. */
const STARTING_AT_ZERO = [
  'job',
  'scores',
  'targets',
  'weights',
  'treeStarts',
  'threadHistograms',
] as const;

type Described = ReturnType<typeof describeArrays>;
export type Arrays = { readonly [Name in keyof Described]: Described[Name][0]['prototype'] };

/** One block of memory that holds everything the kernels work on, and the threads that share it. */
export interface Workspace {
  readonly arrays: Arrays;
  /** Where feature values are written, to be binned. */
  readonly batch: Batch;
  readonly team: Team;
  /** Ends the threads. Nothing in the workspace may be used afterwards. */
  close(): Promise<void>;
}

export function createWorkspace(shape: WorkspaceShape): Workspace {
  const { bins, settings, trainRows, logistic } = shape;
  const sizes = describeSizes(shape);
  const described = Object.entries(describeArrays(shape, sizes));
  const addresses: Record<string, number> = {};
  // The first page is left to the kernels' own constants.
  let end = PAGE_BYTES;
  for (const [name, [type, length]] of described) {
    addresses[name] = end;
    end += roundUp(length * type.BYTES_PER_ELEMENT, LINE_BYTES);
  }
  if (end > MOST_BYTES) {
    throw new NextbestError(
      'too-large',
      `boosting on ${shape.rows} rows of ${shape.features} features needs ${(end / 2 ** 30).toFixed(1)} GB; the limit is 4 GB. Use fewer rows, features or leaves.`,
    );
  }
  const memory = trainRows > 0 ? borrowMemory(end) : newMemory(end);
  const arrays = Object.fromEntries(
    described.map(([name, [type, length]]) => [
      name,
      new type(memory.buffer, addresses[name], length),
    ]),
  ) as unknown as Arrays;

  for (const name of STARTING_AT_ZERO) arrays[name].fill(0);
  arrays.columnFeatures.set(bins.columnFeatures);
  arrays.firstLevels.set(bins.firstLevels);
  arrays.binCounts.set(bins.binCounts);
  arrays.edges.fill(Infinity);
  for (const [column, edges] of edgesByColumn(bins).entries())
    arrays.edges.set(edges, column * 256);
  for (let leaf = 0; leaf < settings.leaves; leaf++) {
    arrays.leafNumbers.fill(leaf, leaf * BLOCK_ROWS, (leaf + 1) * BLOCK_ROWS);
  }
  const imports = {
    ...settings,
    ...sizes,
    ...addresses,
    leafLimit: settings.leaves,
    logistic: Number(logistic),
    trainRows,
    BLOCK_ROWS,
    TASK_ROWS,
  };
  const batch = { values: arrays.staging, stride: sizes.stagingStride };
  const team = new Team(memory, imports);
  const close = async (): Promise<void> => {
    await team.disband();
    if (trainRows > 0) returnMemory(memory);
  };
  return { arrays, batch, team, close };
}
