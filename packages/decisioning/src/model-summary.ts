import type { ModelSummary, RewardModel } from '@nextbest/core';
import type { AutoModel } from './auto/auto-model.js';

/** What a model is and how its training went, as plain JSON. */
export function summariseModel(model: RewardModel & Partial<AutoModel>): ModelSummary {
  const { actions, rewardKind, counts, leftOut, features } = model.profile.config;
  return {
    kind: model.kind,
    contenders: model.contenders,
    counts,
    rewardKind,
    actions,
    features: features.map(({ name }) => name),
    leftOut,
    training: model.training,
  };
}
