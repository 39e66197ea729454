import { mean, type Overlap } from '@nextbest/core';
import { clusteredError } from './clustered-mean.js';

/** Logged decisions as the overlap checks see them. */
export interface OverlapInput {
  /** One over the propensity where the log took the policy's action, and else 0. */
  readonly weights: Float64Array;
  readonly rewards: Float64Array;
  readonly clients: ArrayLike<number>;
  readonly estimated?: EstimatedChances;
}

/** Where propensities are estimated: the log's chance of its own action, and of the policy's. */
interface EstimatedChances {
  readonly logged: Float64Array;
  readonly policy: Float64Array;
  readonly actionCount: number;
}

const FEWEST_CLIENTS = 30;
const FEWEST_EFFECTIVE_ROWS = 30;
/** With fewer rewards than this among the matches, a normal interval is far too narrow. */
const FEWEST_EVENTS = 10;
/** An action is all but untried at a chance below this, or a fifth of an even share if less. */
const RARE = 0.02;
/** Of the decisions in which the policy departs from the log. */
const MOST_RARE_SHARE = 0.1;
const MOST_DETERMINED_SHARE = 2 / 3;
/** The mean weight may miss 1 by this much, beyond three standard errors. */
const WEIGHT_TOLERANCE = 0.05;

export const percent = (share: number): string => `${Number((100 * share).toPrecision(2))}%`;

export function measureOverlap(weights: Float64Array): Omit<Overlap, 'propensities'> {
  const total = weights.reduce((sum, weight) => sum + weight, 0);
  const squares = weights.reduce((sum, weight) => sum + weight * weight, 0);
  return {
    rows: weights.length,
    matches: weights.reduce((count, weight) => count + Number(weight > 0), 0),
    effectiveRows: total > 0 ? total ** 2 / squares : 0,
    meanWeight: total > 0 ? total / weights.length : 0,
  };
}

/** How many of the matches have a reward other than their median. */
function countEvents({ weights, rewards }: OverlapInput): number {
  const matched = rewards.filter((_, i) => weights[i] > 0).sort();
  return matched.filter((reward) => reward !== matched[matched.length >> 1]).length;
}

/** Without logged propensities, a rare action was more likely an exception than an experiment. */
function findUntried({ logged, policy, actionCount }: EstimatedChances, departures: number) {
  const determined = mean(logged.map((chance) => Number(chance > 1 - RARE)));
  if (determined > MOST_DETERMINED_SHARE) {
    return `in ${percent(determined)} of decisions the log's action follows from the client's state, so the log cannot show what another action would have earned`;
  }
  const rare = Math.min(RARE, 0.2 / actionCount);
  const rarities = policy.filter((chance) => chance < rare).length;
  if (rarities <= MOST_RARE_SHARE * departures) return undefined;
  return `in ${percent(rarities / policy.length)} of decisions the recommended action is one that the log took less than ${percent(rare)} of the time in such a state`;
}

/** Why the log cannot value a policy, or nothing if it can. */
export function findOverlapFault(input: OverlapInput): string | undefined {
  const { weights, clients, estimated } = input;
  const { rows, matches, effectiveRows, meanWeight } = measureOverlap(weights);
  const { error, clusterCount } = clusteredError(weights, clients);
  if (clusterCount < FEWEST_CLIENTS) {
    return `an interval needs at least ${FEWEST_CLIENTS} held-out clients with an allowed action, and there are ${clusterCount}`;
  }
  const untried = estimated && findUntried(estimated, rows - matches);
  if (untried) return `overlap is too poor: ${untried}`;
  if (effectiveRows < FEWEST_EFFECTIVE_ROWS) {
    return `overlap is too poor: the log took the recommended action in ${matches} of ${rows} decisions, which once weighted are worth ${Math.floor(effectiveRows)}, and ${FEWEST_EFFECTIVE_ROWS} are needed`;
  }
  if (Math.abs(meanWeight - 1) > WEIGHT_TOLERANCE + 3 * error) {
    return `overlap is too poor: the importance weights average ${meanWeight.toPrecision(2)} and not 1, so the log gave some recommended actions no chance, or its propensities are wrong`;
  }
  const events = countEvents(input);
  if (events < FEWEST_EVENTS) {
    return `the ${matches} decisions in which the log took the recommended action nearly all have one reward: ${events} differ, and ${FEWEST_EVENTS} are needed`;
  }
  return undefined;
}
