import { type Checkpoint, indices, type TrainingSet } from '@nextbest/core';
import { type Baselines, countByLevel, toBaselines } from './baselines.js';
import type { Input } from './history-features.js';

/** The inputs that describe a client before a decision, and what they are measured against. */
export interface ClientInputs {
  readonly client: readonly Input[];
  readonly baselines: Baselines;
}

// History would give thousands of inputs on a rich log. Only the commonest get their own.
const MOST_RESPONSES = 32;
const MOST_LEVELS = 24;
const MOST_CROSSINGS = 96;
const MOST_RESPONSES_TO_A_CHOICE = 8;
/** A level, or a response to it, that histories hold less often than this is no input. */
const FEWEST_SEEN = 10;

const upTo = (count: number): number[] => [...indices(count)];

/** The log's features and, on a sequential log, a summary of each client's history. */
export async function describeClients(
  set: TrainingSet,
  checkpoint: Checkpoint,
): Promise<ClientInputs> {
  const { features, responses, variables, sequential, pastRewards } = set.profile.config;
  const responseCount = Math.min(responses.length, MOST_RESPONSES);
  const inputs: Input[] = features.map((_, feature) => ({ kind: 'feature', feature }));
  for (const response of upTo(responseCount)) inputs.push({ kind: 'responded', response });
  if (responses.length > 0) inputs.push({ kind: 'latestResponse' });
  if (!sequential)
    return { client: inputs, baselines: { responseCount: 0, responses: [], rewards: [] } };

  inputs.push({ kind: 'position' });
  for (const [feature, { fixed, levels }] of features.entries()) {
    if (!fixed) inputs.push({ kind: levels ? 'previousFeature' : 'change', feature });
  }
  if (responses.length > 0) inputs.push({ kind: 'silence' });
  for (const response of upTo(responseCount)) {
    inputs.push({ kind: 'responseRate', response }, { kind: 'recentResponses', response });
  }
  if (pastRewards) inputs.push({ kind: 'previousReward' }, { kind: 'meanReward' });
  for (const variable of variables.keys()) {
    inputs.push({ kind: 'previousLevel', variable }, { kind: 'levelBeforePrevious', variable });
  }

  const counts = await countByLevel(set, responseCount, checkpoint);
  const levels = counts.flatMap(({ followed }, variable) =>
    Array.from(followed, (count, level) => ({ count, variable, level })),
  );
  const crossings = levels.flatMap(({ variable, level }) =>
    upTo(responseCount).map((response) => {
      const count = counts[variable].responses[level * responseCount + response];
      return { count, variable, level, response };
    }),
  );
  for (const level of commonest(levels, MOST_LEVELS)) {
    inputs.push({ kind: 'tries', ...level });
    if (pastRewards) inputs.push({ kind: 'crossedReward', ...level });
  }
  for (const crossing of commonest(crossings, MOST_CROSSINGS)) {
    inputs.push({ kind: 'crossedResponse', ...crossing });
  }
  return { client: inputs, baselines: toBaselines(counts, responseCount) };
}

function commonest<T extends { count: number }>(counted: T[], limit: number): Omit<T, 'count'>[] {
  return counted
    .filter(({ count }) => count >= FEWEST_SEEN)
    .sort((a, b) => b.count - a.count)
    .slice(0, limit)
    .map(({ count: _, ...item }) => item);
}

/** The inputs that differ with the level of one decision variable, that level first. */
export function describeChoice({ profile }: TrainingSet, variable: number): Input[] {
  const { responses, sequential, pastRewards } = profile.config;
  const inputs: Input[] = [{ kind: 'level', variable }];
  if (!sequential) return inputs;
  inputs.push({ kind: 'tries', variable }, { kind: 'sinceTry', variable });
  if (pastRewards) inputs.push({ kind: 'crossedReward', variable });
  for (const response of upTo(Math.min(responses.length, MOST_RESPONSES_TO_A_CHOICE))) {
    inputs.push({ kind: 'crossedResponse', variable, response });
  }
  return inputs;
}
