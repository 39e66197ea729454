import {
  type DecisionLog,
  indices,
  type RewardModel,
  type StatePoint,
  type TaskOptions,
  thin,
} from '@nextbest/core';
import type { HeldOut } from './policy-value.js';

const MOST_POINTS = 1500;
const FEWEST_POINTS = 3;

/** A sample of the clients' states on their first two principal components. */
export async function mapStates(
  model: Partial<RewardModel>,
  log: DecisionLog,
  { rows, predicted, shortlists }: HeldOut,
  task: TaskOptions,
): Promise<StatePoint[]> {
  if (!model.states || rows.length < FEWEST_POINTS) return [];
  const sample = thin(indices(rows.length), MOST_POINTS);
  const states = await model.states(log, { ...task, rows: sample.map((i) => rows[i]) });
  const vectors = states.map((state) => Array.from(state));
  const { PCA } = await import('ml-pca');
  const projected = new PCA(vectors, { method: 'covarianceMatrix' }).predict(vectors).to2DArray();
  return Array.from(sample, (i, at) => ({
    x: projected[at][0],
    y: projected[at][1] ?? 0,
    logged: log.actions.levels[log.actions.codes[rows[i]]],
    recommended: shortlists[i].choices.at(0)?.action.name ?? null,
    predicted: predicted[i],
    reward: log.rewards[rows[i]],
  }));
}
