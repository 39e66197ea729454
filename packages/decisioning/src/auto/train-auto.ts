import {
  gather,
  type Learner,
  type LogInput,
  mean,
  NextbestError,
  prepareTraining,
  type RewardModel,
  type TrainingOptions,
  type TrainingSet,
} from '@nextbest/core';
import { isBeyondData } from '../beyond-data.js';
import { isRanked } from '../recommend/ranked-shortlists.js';
import { type AutoModel, createAutoModel } from './auto-model.js';
import { blendWeights } from './blend-weights.js';

export interface AutoOptions extends TrainingOptions {
  /** The methods to try, such as `[trainCrn, trainBoosted]`. */
  readonly learners: readonly Learner[];
}

interface Entry {
  readonly model: RewardModel;
  /** Its residuals on the validation rows. */
  readonly errors: Float64Array;
}

const meanSquare = (errors: Float64Array): number => mean(errors.map((error) => error * error));

/** A learner that the data does not suit drops out, unless none is left. */
async function fitAll(set: TrainingSet, { learners, seed, signal, onProgress }: AutoOptions) {
  const actual = gather(set.log.rewards, set.validRows);
  const entries: Entry[] = [];
  let refusal = new NextbestError('bad-option', 'learners must list at least one learner.');
  for (const learner of learners ?? []) {
    try {
      const model = await learner(set, { seed, signal, onProgress });
      const predicted = await model.predict(set.log, { rows: set.validRows, signal });
      entries.push({ model, errors: predicted.map((value, i) => value - actual[i]) });
    } catch (error) {
      if (!isBeyondData(error)) throw error;
      refusal = error;
    }
  }
  if (entries.length === 0) throw refusal;
  return entries;
}

/** Scores can be blended only between models that list the same actions, and all of them. */
const canBlend = (a: RewardModel, b: RewardModel): boolean =>
  a === b ||
  (!isRanked(a) &&
    !isRanked(b) &&
    a.actions.length === b.actions.length &&
    a.actions.every((action, at) => action === b.actions[at]));

function blendWith(leader: Entry, entries: readonly Entry[]) {
  const group = entries.filter(({ model }) => canBlend(leader.model, model));
  const weights = blendWeights(group.map(({ errors }) => errors));
  const errors = leader.errors.map((_, i) =>
    group.reduce((sum, entry, m) => sum + weights[m] * entry.errors[i], 0),
  );
  return {
    validMse: meanSquare(errors),
    weightOf: (entry: Entry): number => weights[group.indexOf(entry)] ?? 0,
  };
}

/**
 * Fits every learner on one split of the log, and keeps the model or the blend of models with the
 * least squared error on the validation rows. `contenders` says which.
 *
 * @example
 * const model = await trainAuto(log, { learners: [trainCrn, trainBoosted] });
 */
export async function trainAuto(
  input: LogInput | TrainingSet,
  options: AutoOptions,
): Promise<AutoModel> {
  const entries = await fitAll(await prepareTraining(input, options), options);
  const { validMse, weightOf } = entries
    .map((entry) => blendWith(entry, entries))
    .reduce((best, blend) => (blend.validMse < best.validMse ? blend : best));
  const ranked = entries.toSorted((a, b) => weightOf(b) - weightOf(a));
  const contenders = ranked.map((entry) => ({
    kind: entry.model.kind,
    validMse: meanSquare(entry.errors),
    weight: weightOf(entry),
  }));
  const members = ranked.filter((entry) => weightOf(entry) > 0).map(({ model }) => model);
  return createAutoModel(members, contenders, validMse);
}
