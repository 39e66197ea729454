import type { Checkpoint, DecisionLog, EncodedLog, TrainingSet } from '@nextbest/core';

/** What follows each level of each decision variable in the training log, on average. */
export interface Baselines {
  /** How many of the commonest responses are followed. */
  readonly responseCount: number;
  /** For each variable, the chance that level `l` draws response `r`, at `l * responseCount + r`. */
  readonly responses: readonly (readonly number[])[];
  /** For each variable and level, the mean reward. */
  readonly rewards: readonly (readonly number[])[];
}

/** What followed each level of one variable, in total. */
export interface LevelCounts {
  /** How often the level came just before a training row, and the responses that it drew there. */
  readonly followed: Float64Array;
  readonly responses: Float64Array;
  /** How often it was a training row's own, and what it earned. */
  readonly rewarded: Float64Array;
  readonly rewards: Float64Array;
}

const NO_RESPONSES: readonly number[] = [];
/** A level's average starts from the overall one, with the weight of this many rows. */
const PRIOR_ROWS = 10;

export function responsesAt(log: DecisionLog, encoded: EncodedLog, row: number): readonly number[] {
  const set = log.responses.codes[row];
  return set < 0 ? NO_RESPONSES : encoded.responseSets[set];
}

export async function countByLevel(
  { log, encoded, trainRows, profile }: TrainingSet,
  responseCount: number,
  checkpoint: Checkpoint,
): Promise<LevelCounts[]> {
  const all: LevelCounts[] = [];
  for (const [variable, codes] of encoded.variables.entries()) {
    const { length } = profile.config.variables[variable].levels;
    const [followed, rewarded, rewards] = [0, 1, 2].map(() => new Float64Array(length));
    const responses = new Float64Array(length * responseCount);
    for (const row of trainRows) {
      rewarded[codes[row]]++;
      rewards[codes[row]] += log.rewards[row];
      const level = log.previous[row] < 0 ? -1 : codes[log.previous[row]];
      if (level < 0) continue;
      followed[level]++;
      for (const r of responsesAt(log, encoded, row)) {
        if (r < responseCount) responses[level * responseCount + r]++;
      }
    }
    all.push({ followed, responses, rewarded, rewards });
    await checkpoint();
  }
  return all;
}

/** Divides each level's `width` sums by its count, drawing rare levels towards the overall means. */
function shrunkMeans(sums: Float64Array, counts: Float64Array, width: number): number[] {
  const rows = counts.reduce((total, count) => total + count, 0) || 1;
  const overall = new Float64Array(width);
  for (const [at, sum] of sums.entries()) overall[at % width] += sum / rows;
  return Array.from(
    sums,
    (sum, at) =>
      (sum + PRIOR_ROWS * overall[at % width]) / (counts[Math.floor(at / width)] + PRIOR_ROWS),
  );
}

export function toBaselines(counts: readonly LevelCounts[], responseCount: number): Baselines {
  return {
    responseCount,
    responses: counts.map(({ responses, followed }) =>
      shrunkMeans(responses, followed, responseCount),
    ),
    rewards: counts.map(({ rewards, rewarded }) => shrunkMeans(rewards, rewarded, 1)),
  };
}
