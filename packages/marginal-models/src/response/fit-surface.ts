import {
  type Checkpoint,
  createRandom,
  type TrainingOptions,
  type TrainingSet,
} from '@nextbest/core';
import { type Fit, fitForest } from '../boosting/fit-forest.js';
import type { Loss } from '../boosting/loss.js';
import { type BoostingSettings, checkSettings } from '../boosting/settings.js';
import { inHistoryOrder, LogDesign, type SurfaceInputs } from './log-design.js';
import { ResponseSurface } from './response-surface.js';

/** The options of `trainBoosted` and `trainMarginal`. */
export interface ResponseOptions extends TrainingOptions, Partial<BoostingSettings> {}

export const RESPONSE_SETTINGS: Omit<BoostingSettings, 'threads'> = {
  trees: 1000,
  leaves: 31,
  learningRate: 0.05,
  minLeafRows: 20,
  l2: 10,
  rowShare: 0.8,
  featureShare: 0.5,
  patience: 50,
};

/** Trees learn what to say when past rewards are empty from the clients whose rewards are hidden. */
const HIDDEN_SHARE = 0.15;

export interface SurfaceProblem {
  readonly inputs: SurfaceInputs;
  readonly loss: Loss;
  /** By row, the scores that the surface is to correct. */
  readonly offsets?: Float64Array;
}

export async function fitSurface(
  set: TrainingSet,
  { inputs, loss, offsets }: SurfaceProblem,
  options: ResponseOptions,
  checkpoint: Checkpoint,
): Promise<Fit & { surface: ResponseSurface }> {
  const { log, profile } = set;
  const examples = (rows: Int32Array, rewardsHidden?: Uint8Array) => ({
    design: new LogDesign(log, profile, inputs, rewardsHidden),
    rows: inHistoryOrder(log, rows).map((i) => rows[i]),
    targets: log.rewards,
    offsets,
  });
  const random = createRandom(options.seed);
  const hidden = profile.config.pastRewards
    ? new Uint8Array(log.clients.levels.length).map(() => Number(random.uniform() < HIDDEN_SHARE))
    : undefined;
  const problem = {
    train: examples(set.trainRows, hidden),
    valid: examples(set.validRows),
    loss,
    stopOnMse: true,
    seed: options.seed,
  };
  const fit = await fitForest(problem, checkSettings(options, RESPONSE_SETTINGS), checkpoint);
  return { ...fit, surface: new ResponseSurface(profile, inputs, fit.forest) };
}
