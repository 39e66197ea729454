import type { Checkpoint, TrainingOptions, TrainingSet } from '@nextbest/core';
import { type Fit, fitForest, type Problem } from '../boosting/fit-forest.js';
import type { Loss } from '../boosting/loss.js';
import { type BoostingSettings, checkSettings } from '../boosting/settings.js';
import { bestPooledRound, dealFolds, type Fold } from './cross-validation.js';
import { inHistoryOrder, LogDesign, type SurfaceInputs } from './log-design.js';
import { ResponseSurface } from './response-surface.js';

/** The options of `trainBoosted` and `trainMarginal`. Settings that are left out suit the log. */
export interface ResponseOptions extends TrainingOptions, Partial<BoostingSettings> {}

export interface SurfaceProblem {
  readonly inputs: SurfaceInputs;
  readonly loss: Loss;
  /** By row, the scores that the surface is to correct. */
  readonly offsets?: Float64Array;
}

/** From this many training rows on, large trees and long steps are safe, and nothing is searched. */
const LARGE_LOG = 150_000;
/** Tried in turn, for as long as each does better than the one before. */
const LEAF_COUNTS = [3, 6, 12, 31];
/** Too few to do harm, but with none, all actions would tie where the evidence is only slight. */
const FEWEST_TREES = 10;
/** Trees learn what to say when past rewards are empty from the clients whose rewards are hidden. */
const HIDDEN_SHARE = 0.15;

function candidateSettings(rows: number, options: ResponseOptions): BoostingSettings[] {
  const isLarge = rows >= LARGE_LOG;
  const leafCounts = isLarge || options.leaves ? LEAF_COUNTS.slice(-1) : LEAF_COUNTS;
  return leafCounts.map((leaves) =>
    checkSettings(options, {
      trees: 1000,
      leaves,
      learningRate: isLarge ? 0.08 : 0.05,
      minLeafRows: Math.min(20, Math.ceil(rows / 40) + 1),
      l2: 10,
      rowShare: 0.8,
      featureShare: 0.5,
      patience: 50,
    }),
  );
}

/**
 * Every `period`th tree starts by splitting on a decision variable. Left to itself, greedy growth
 * is slow to find an action that suits only some clients, since neither helps without the other.
 */
function leadWithChoices(
  { client, choice }: SurfaceInputs,
  period: number,
): (tree: number) => number {
  const levels = choice.flatMap(({ kind }, at) => (kind === 'level' ? [client.length + at] : []));
  return (tree) => (tree % period === 0 ? (levels[(tree / period) % levels.length] ?? -1) : -1);
}

function createPoser(
  { log, profile }: TrainingSet,
  { inputs, loss, offsets }: SurfaceProblem,
  seed: number | undefined,
): (fold: Fold) => Problem {
  const examples = (rows: Int32Array, hiddenShare?: number) => ({
    design: new LogDesign(log, profile, inputs, hiddenShare),
    rows: inHistoryOrder(log, rows).map((i) => rows[i]),
    targets: log.rewards,
    offsets,
  });
  return ({ trainRows, validRows }) => ({
    train: examples(trainRows, HIDDEN_SHARE),
    valid: examples(validRows),
    loss,
    stopOn: 'mse',
    fewestTrees: FEWEST_TREES,
    // What is true of the client whatever is chosen is already in the offsets.
    rootFeature: leadWithChoices(inputs, offsets ? 1 : 2),
    seed,
  });
}

/**
 * Fits a surface, choosing the size and number of its trees on rows that they were not fitted to.
 * A small log's validation rows are too few for that, so it is cross-validated.
 */
export async function fitSurface(
  set: TrainingSet,
  problem: SurfaceProblem,
  options: ResponseOptions,
  checkpoint: Checkpoint,
): Promise<Fit & { surface: ResponseSurface }> {
  const pose = createPoser(set, problem, options.seed);
  const dealt = dealFolds(set, options.seed);
  const folds = dealt.length > 0 ? dealt : [set];

  let best: { settings: BoostingSettings; error: number; fit: Fit } | undefined;
  for (const settings of candidateSettings(set.trainRows.length, options)) {
    const fits: Fit[] = [];
    for (const fold of folds) fits.push(await fitForest(pose(fold), settings, checkpoint));
    const { round, error } = bestPooledRound(
      folds,
      fits.map(({ curve }) => curve),
      FEWEST_TREES,
    );
    if (best && error >= best.error) break;
    best = { settings: { ...settings, trees: round }, error, fit: fits[0] };
  }
  const { settings, fit: validated } = best as NonNullable<typeof best>;
  const fit =
    dealt.length > 0
      ? await fitForest({ ...pose(set), stopOn: 'nothing' }, settings, checkpoint)
      : validated;
  return { ...fit, surface: new ResponseSurface(set.profile, problem.inputs, fit.forest) };
}
