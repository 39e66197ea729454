import { indices, type TrainingSet } from '@nextbest/core';
import { type Baselines, measureBaselines, responsesAt } from './client-history.js';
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
/** A pair of an action and a response seen less often than this is no input. */
const FEWEST_CROSSINGS = 10;

const upTo = (count: number): number[] => [...indices(count)];

/** The log's features and, on a sequential log, a summary of each client's history. */
export function describeClients({ log, encoded, trainRows, profile }: TrainingSet): ClientInputs {
  const { features, responses, sequential, pastRewards } = profile.config;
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
  for (const variable of upTo(encoded.variables.length)) {
    inputs.push({ kind: 'previousLevel', variable }, { kind: 'levelBeforePrevious', variable });
  }
  const { levels, crossings } = countHistory({ log, encoded, trainRows }, responseCount);
  for (const level of levels) {
    inputs.push({ kind: 'tries', ...level });
    if (pastRewards) inputs.push({ kind: 'crossedReward', ...level });
  }
  for (const crossing of crossings) inputs.push({ kind: 'crossedResponse', ...crossing });
  const baselines = measureBaselines(log, encoded, trainRows, profile.config, responseCount);
  return { client: inputs, baselines };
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

/** The levels that histories hold most often, and the commonest pairs of a level and a response. */
function countHistory(
  { log, encoded, trainRows }: Pick<TrainingSet, 'log' | 'encoded' | 'trainRows'>,
  responseCount: number,
) {
  const tallies = encoded.variables.flatMap((codes, variable) => {
    const byLevel = new Map<number, { tries: number; drawn: number[] }>();
    for (const row of trainRows) {
      const level = log.previous[row] < 0 ? -1 : codes[log.previous[row]];
      if (level < 0) continue;
      const tally = byLevel.get(level) ?? { tries: 0, drawn: new Array(responseCount).fill(0) };
      if (tally.tries++ === 0) byLevel.set(level, tally);
      for (const r of responsesAt(log, encoded, row))
        if (r >= 0 && r < responseCount) tally.drawn[r]++;
    }
    return [...byLevel]
      .sort(([a], [b]) => a - b)
      .map(([level, tally]) => ({ variable, level, ...tally }));
  });
  const commonest = <T>(counted: [T, number][], limit: number): T[] =>
    counted
      .filter(([, count]) => count >= FEWEST_CROSSINGS)
      .sort(([, a], [, b]) => b - a)
      .slice(0, limit)
      .map(([item]) => item);
  return {
    levels: commonest(
      tallies.map(({ variable, level, tries }) => [{ variable, level }, tries]),
      MOST_LEVELS,
    ),
    crossings: commonest(
      tallies.flatMap(({ variable, level, drawn }) =>
        drawn.map((count, response): [Omit<Input, 'kind'>, number] => [
          { variable, level, response },
          count,
        ]),
      ),
      MOST_CROSSINGS,
    ),
  };
}
