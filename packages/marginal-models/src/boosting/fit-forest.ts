import { type Checkpoint, createRandom } from '@nextbest/core';
import { chooseBins } from './bins.js';
import type { Design } from './design.js';
import { type Forest, firstTrees } from './forest.js';
import { chooseScale, type Loss, type Scale } from './loss.js';
import type { BoostingSettings } from './settings.js';
import {
  BLOCK_ROWS,
  batchRows,
  createWorkspace,
  roundUp,
  SUMS_A_BLOCK,
  type Workspace,
} from './workspace.js';

/** Rows of a design, and what is known of each, by row. */
export interface Examples {
  readonly design: Design;
  readonly rows: Int32Array;
  readonly targets: Float64Array;
  /** All above 0. */
  readonly weights?: Float64Array;
  /** Scores that the trees are to correct, in place of a constant. */
  readonly offsets?: Float64Array;
}

export interface Problem {
  readonly train: Examples;
  readonly valid?: Examples;
  readonly loss: Loss;
  /** The validation error by which to stop early; by default, the loss. */
  readonly stopOn?: 'loss' | 'mse' | 'nothing';
  /** How many trees to keep even if the validation rows do not favour them. */
  readonly fewestTrees?: number;
  /** The only feature that a tree's root may split on; -1 for any. */
  readonly rootFeature?: (tree: number) => number;
  readonly seed?: number;
}

/** The weighted errors after `round` trees. */
export interface BoostingRound {
  readonly round: number;
  readonly trainMse: number;
  readonly validMse?: number;
  readonly validLogLoss?: number;
}

export interface Fit {
  /** The trees up to the best round. */
  readonly forest: Forest;
  /** From round 0, before any tree. */
  readonly curve: readonly BoostingRound[];
  readonly bestRound: number;
}

/** Starting a thread costs about as much as adding this many values to histograms. */
const VALUES_A_THREAD = 200_000;

/** Histogram gradient boosting (Friedman, 2001; Ke et al., 2017), in O(trees × rows × features). */
export async function fitForest(
  problem: Problem,
  settings: BoostingSettings,
  checkpoint: Checkpoint,
): Promise<Fit> {
  const { train, valid, loss } = problem;
  const bins = await chooseBins(train.design, train.rows, checkpoint);
  const validStart = roundUp(train.rows.length, BLOCK_ROWS);
  const affordable = Math.ceil((train.rows.length * bins.binCounts.length + 1) / VALUES_A_THREAD);
  const workspace = createWorkspace({
    bins,
    features: train.design.levelCounts.length,
    rows: validStart + roundUp(valid?.rows.length ?? 0, BLOCK_ROWS),
    trainRows: train.rows.length,
    trees: settings.trees,
    splits: settings.trees * (settings.leaves - 1),
    logistic: loss === 'logistic',
    settings: { ...settings, threads: Math.min(settings.threads, affordable) },
  });
  try {
    const scale = chooseScale(loss, train);
    await load(workspace, train, 0, scale, checkpoint);
    if (valid) await load(workspace, valid, validStart, scale, checkpoint);
    workspace.team.kernels.postTranspose(train.rows.length);
    await workspace.team.finishJob(checkpoint);

    const { curve, bestRound } = await boost(workspace, problem, settings, scale, checkpoint);
    const trees = firstTrees(workspace.arrays, bestRound);
    const leafValues = trees.leafValues.map((value) => value * scale.unit);
    const forest = { ...bins, ...trees, leafValues, base: Float64Array.of(scale.base) };
    return { forest, curve, bestRound };
  } finally {
    await workspace.close();
  }
}

/** Bins examples into the workspace from row `first` on, with weights that average 1. */
async function load(
  { arrays, batch: staging, team }: Workspace,
  examples: Examples,
  first: number,
  scale: Scale,
  checkpoint: Checkpoint,
): Promise<void> {
  const { design, rows, weights } = examples;
  const meanWeight = weights ? rows.reduce((sum, row) => sum + weights[row], 0) / rows.length : 1;
  const size = batchRows(design.levelCounts.length);
  for (let start = 0; start < rows.length; start += size) {
    const batch = rows.subarray(start, start + size);
    design.write(batch, staging);
    team.kernels.postBinning(first + start, batch.length, 0, 1);
    for (let i = 0, at = first + start; i < batch.length; i++, at++) {
      arrays.targets[at] = scale.target(examples, batch[i]);
      arrays.scores[at] = scale.firstScore(examples, batch[i]);
      arrays.weights[at] = weights ? weights[batch[i]] / meanWeight : 1;
    }
    await team.finishJob(checkpoint);
    await checkpoint({ stage: 'binning', done: start, total: rows.length });
  }
}

async function boost(
  workspace: Workspace,
  { train, valid, loss, stopOn = 'loss', fewestTrees = 0, rootFeature, seed }: Problem,
  { trees, patience }: BoostingSettings,
  { unit }: Scale,
  checkpoint: Checkpoint,
): Promise<Omit<Fit, 'forest'>> {
  const { arrays, team } = workspace;
  const random = createRandom(seed);
  const validStart = Math.ceil(train.rows.length / BLOCK_ROWS) * SUMS_A_BLOCK;
  const curve: BoostingRound[] = [];
  let best = { round: 0, error: Infinity };
  for (let round = 0; ; round++) {
    team.kernels.postGradients(arrays.scores.length, round - 1);
    await team.finishJob(checkpoint);
    const fitted = addUp(arrays.blockSums.subarray(0, validStart));
    const held = addUp(arrays.blockSums.subarray(validStart));
    const validMse = valid && (held.squares * unit ** 2) / valid.rows.length;
    const validLogLoss =
      valid && loss === 'logistic' ? held.logLoss / valid.rows.length : undefined;
    const trainMse = (fitted.squares * unit ** 2) / train.rows.length;
    curve.push({ round, trainMse, validMse, validLogLoss });

    const error = { loss: validLogLoss ?? validMse, mse: validMse, nothing: undefined }[stopOn];
    if (error === undefined || round <= fewestTrees || error < best.error)
      best = { round, error: error ?? Infinity };
    const detail = error === undefined ? undefined : `validation ${best.error.toPrecision(4)}`;
    await checkpoint({ stage: 'boosting', done: round, total: trees, detail });
    if (round === trees || round - best.round >= patience) return { curve, bestRound: best.round };

    const salt = random.below(2 ** 32);
    team.kernels.postRoot(
      fitted.gradients,
      fitted.hessians,
      fitted.squares,
      salt,
      rootFeature?.(round) ?? -1,
    );
    await growTree(workspace, round, checkpoint);
  }
}

async function growTree({ team }: Workspace, tree: number, checkpoint: Checkpoint): Promise<void> {
  const { kernels } = team;
  await team.finishJob(checkpoint);
  do {
    kernels.postSearch();
    await team.finishJob(checkpoint);
    if (!kernels.postSplit()) break;
    await team.finishJob(checkpoint);
  } while (kernels.finishSplit(tree));
  kernels.finishTree(tree);
}

/** Blocks are added in order, so the sums do not depend on the threads that made them. */
function addUp(blockSums: Float64Array) {
  const sums = { gradients: 0, hessians: 0, squares: 0, logLoss: 0 };
  for (let at = 0; at < blockSums.length; at += SUMS_A_BLOCK) {
    sums.gradients += blockSums[at];
    sums.hessians += blockSums[at + 1];
    sums.squares += blockSums[at + 2];
    sums.logLoss += blockSums[at + 3];
  }
  return sums;
}
