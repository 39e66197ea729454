import {
  checkIntact,
  isNumber,
  listOf,
  type ModelArray,
  objectOf,
  oneOf,
  type ProfileConfig,
  type TrainingProfile,
  wholeIn,
} from '@nextbest/core';
import { LOSSES } from '../boosting/loss.js';
import { savedForest } from '../boosting/saved-forest.js';
import type { Input } from './history-features.js';
import type { SurfaceInputs } from './log-design.js';
import { ResponseSurface } from './response-surface.js';

export const isSavedScale = objectOf({ loss: oneOf(LOSSES), lowest: isNumber, highest: isNumber });

/** What each kind of input reads by index. A variable has tallies only where clients have histories. */
const INDICES: Record<Input['kind'], readonly ('feature' | 'response' | 'variable' | 'tally')[]> = {
  feature: ['feature'],
  previousFeature: ['feature'],
  change: ['feature'],
  position: [],
  responded: ['response'],
  latestResponse: [],
  silence: [],
  responseRate: ['response'],
  recentResponses: ['response'],
  previousReward: [],
  meanReward: [],
  previousLevel: ['variable'],
  levelBeforePrevious: ['variable'],
  level: ['variable'],
  tries: ['tally'],
  sinceTry: ['tally'],
  crossedResponse: ['tally', 'response'],
  crossedReward: ['tally'],
};

function areSavedInputs(
  { client, choice, baselines }: SurfaceInputs,
  { features, responses, variables }: ProfileConfig,
): boolean {
  const lists = {
    feature: features,
    response: responses,
    variable: variables,
    tally: baselines.rewards,
  };
  const isInput = (input: Input): boolean =>
    INDICES[input.kind].every((index) =>
      wholeIn(0, lists[index].length)(input[index === 'tally' ? 'variable' : index]),
    );
  const byVariable = listOf(Array.isArray, baselines.rewards.length);
  return (
    client.every(isInput) &&
    choice.every(isInput) &&
    wholeIn(0, responses.length + 1)(baselines.responseCount) &&
    byVariable(baselines.responses) &&
    byVariable(baselines.rewards) &&
    baselines.rewards.length <= variables.length
  );
}

/** The surface whose trees a file holds under `prefix`, checked against its profile. */
export function savedSurface(
  profile: TrainingProfile,
  inputs: SurfaceInputs,
  prefix: string,
  arrays: Readonly<Record<string, ModelArray>>,
): ResponseSurface {
  checkIntact(areSavedInputs(inputs, profile.config));
  const forest = savedForest(prefix, arrays, inputs.client.length + inputs.choice.length);
  return new ResponseSurface(profile, inputs, forest);
}
