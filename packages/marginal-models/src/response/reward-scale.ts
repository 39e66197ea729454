import { type Checkpoint, sigmoid, type TrainingSet } from '@nextbest/core';
import type { Loss } from '../boosting/loss.js';

/** How scores become rewards. */
export interface RewardScale {
  readonly loss: Loss;
  /** The range of the training rewards. Sums of trees can stray past it; expectations cannot. */
  readonly lowest: number;
  readonly highest: number;
}

export function chooseRewardScale({ log, profile, trainRows }: TrainingSet): RewardScale {
  if (profile.config.rewardKind !== 'amount') return { loss: 'logistic', lowest: 0, highest: 1 };
  return {
    loss: 'squared',
    lowest: trainRows.reduce((low, row) => Math.min(low, log.rewards[row]), Infinity),
    highest: trainRows.reduce((high, row) => Math.max(high, log.rewards[row]), -Infinity),
  };
}

export function toReward(score: number, { loss, lowest, highest }: RewardScale): number {
  return loss === 'logistic' ? sigmoid(score) : Math.min(Math.max(score, lowest), highest);
}

const SCORES_A_TURN = 65_536;

/** Turns scores into rewards, in place. */
export async function toRewards(
  scores: Float64Array,
  scale: RewardScale,
  checkpoint: Checkpoint,
): Promise<Float64Array> {
  for (let start = 0; start < scores.length; start += SCORES_A_TURN) {
    const end = Math.min(start + SCORES_A_TURN, scores.length);
    for (let i = start; i < end; i++) scores[i] = toReward(scores[i], scale);
    await checkpoint();
  }
  return scores;
}
