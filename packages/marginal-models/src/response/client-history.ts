import type { DecisionLog, EncodedLog, ProfileConfig } from '@nextbest/core';

/** What follows each level of each decision variable in the training log, on average. */
export interface Baselines {
  /** How many of the commonest responses are followed. */
  readonly responseCount: number;
  /** For each variable, the chance that level `l` draws response `r`, at `l * responseCount + r`. */
  readonly responses: readonly (readonly number[])[];
  /** For each variable and level, the mean reward. */
  readonly rewards: readonly (readonly number[])[];
}

const NO_RESPONSES: readonly number[] = [];
/** A level's average starts from the overall one, with the weight of this many rows. */
const PRIOR_ROWS = 10;
/** What is left of a response's weight one decision later. */
const FADING = 0.7;

export function responsesAt(log: DecisionLog, encoded: EncodedLog, row: number): readonly number[] {
  const set = log.responses.codes[row];
  return set < 0 ? NO_RESPONSES : encoded.responseSets[set];
}

export function measureBaselines(
  log: DecisionLog,
  encoded: EncodedLog,
  rows: Int32Array,
  { variables }: ProfileConfig,
  responseCount: number,
): Baselines {
  const followers = rows.filter((row) => log.previous[row] >= 0);
  const drawers = followers.map((row) => log.previous[row]);
  const average = (variable: number, at: Int32Array, outcome: (i: number) => number): number[] => {
    const codes = encoded.variables[variable];
    const counts = new Float64Array(variables[variable].levels.length);
    const sums = new Float64Array(counts.length);
    let total = 0;
    for (let i = 0; i < at.length; i++) {
      const value = outcome(i);
      total += value;
      if (codes[at[i]] < 0) continue;
      counts[codes[at[i]]]++;
      sums[codes[at[i]]] += value;
    }
    const prior = (PRIOR_ROWS * total) / Math.max(at.length, 1);
    return Array.from(sums, (sum, level) => (sum + prior) / (counts[level] + PRIOR_ROWS));
  };
  return {
    responseCount,
    responses: variables.map(({ levels }, variable) => {
      const chances = Array.from({ length: responseCount }, (_, response) =>
        average(variable, drawers, (i) =>
          Number(responsesAt(log, encoded, followers[i]).includes(response)),
        ),
      );
      return levels.flatMap((_, level) => chances.map((byLevel) => byLevel[level]));
    }),
    rewards: variables.map((_, variable) => average(variable, rows, (i) => log.rewards[rows[i]])),
  };
}

/** A client's record with each level of one decision variable. */
class LevelTallies {
  readonly tries: Float64Array;
  /** The position of the latest try. */
  readonly latest: Float64Array;
  /** The responses drawn, laid out like their baselines. */
  readonly responses: Float64Array;
  readonly knownRewards: Float64Array;
  /** The sum of the known rewards, less the baseline for each. */
  readonly excessReward: Float64Array;
  /** The levels with any tally, so that clearing does not cost all of them. */
  readonly tried: number[] = [];
  readonly #responseCount: number;

  constructor(levels: number, responseCount: number) {
    this.tries = new Float64Array(levels);
    this.latest = new Float64Array(levels);
    this.responses = new Float64Array(levels * responseCount);
    this.knownRewards = new Float64Array(levels);
    this.excessReward = new Float64Array(levels);
    this.#responseCount = responseCount;
  }

  clear(): void {
    const count = this.#responseCount;
    for (let level = this.tried.pop(); level !== undefined; level = this.tried.pop()) {
      this.tries[level] = this.knownRewards[level] = this.excessReward[level] = 0;
      for (let r = 0; r < count; r++) this.responses[level * count + r] = 0;
    }
  }
}

/**
 * What is known of a client just before a decision: running tallies of earlier rows, and of the
 * responses in this one. Moving on within a client costs only the rows in between.
 */
export class ClientHistory {
  row = -1;
  position = 0;
  readonly levels: readonly LevelTallies[];
  /** For each response: how often it came, less its baselines; and how often, fading with age. */
  readonly excessResponses: Float64Array;
  readonly recentResponses: Float64Array;
  /** The latest response, and its position; -1 if there was none. */
  latestResponse = -1;
  latestResponseAt = -1;
  knownRewards = 0;
  excessReward = 0;
  /** NaN if it is not known. */
  previousReward = Number.NaN;

  readonly log: DecisionLog;
  readonly encoded: EncodedLog;
  readonly baselines: Baselines;
  readonly #rewardsHidden: Uint8Array | undefined;

  /** `rewardsHidden` marks the clients whose rewards are to be treated as unknown. */
  constructor(
    log: DecisionLog,
    encoded: EncodedLog,
    baselines: Baselines,
    rewardsHidden?: Uint8Array,
  ) {
    this.log = log;
    this.encoded = encoded;
    this.baselines = baselines;
    this.#rewardsHidden = rewardsHidden;
    const { responseCount, rewards } = baselines;
    this.levels = rewards.map(({ length }) => new LevelTallies(length, responseCount));
    this.excessResponses = new Float64Array(responseCount);
    this.recentResponses = new Float64Array(responseCount);
  }

  moveTo(row: number): void {
    const { clients, positions, starts, order } = this.log;
    const client = clients.codes[row];
    const isOnward =
      clients.codes[Math.max(this.row, 0)] === client && positions[row] >= this.position;
    if (this.row < 0 || !isOnward) this.#begin(order[starts[client]]);
    while (this.position < positions[row]) this.#step(order[starts[client] + this.position + 1]);
  }

  #begin(row: number): void {
    for (const tallies of this.levels) tallies.clear();
    for (let r = 0; r < this.baselines.responseCount; r++) {
      this.excessResponses[r] = this.recentResponses[r] = 0;
    }
    this.latestResponse = this.latestResponseAt = -1;
    this.position = this.knownRewards = this.excessReward = 0;
    this.previousReward = Number.NaN;
    this.#arriveAt(row);
  }

  /** Adds the current row's action and reward, and the responses that they drew in the next. */
  #step(next: number): void {
    const { log, encoded, baselines, row } = this;
    const count = baselines.responseCount;
    const drawn = responsesAt(log, encoded, next);
    const reward = this.#rewardsHidden?.[log.clients.codes[row]] ? Number.NaN : log.rewards[row];
    const isKnown = !Number.isNaN(reward);
    const share = 1 / this.levels.length;
    for (let variable = 0; variable < this.levels.length; variable++) {
      const level = encoded.variables[variable][row];
      if (level < 0) continue;
      const tallies = this.levels[variable];
      if (tallies.tries[level]++ === 0) tallies.tried.push(level);
      tallies.latest[level] = this.position;
      for (const r of drawn) if (r >= 0 && r < count) tallies.responses[level * count + r]++;
      const chances = baselines.responses[variable];
      for (let r = 0; r < count; r++) this.excessResponses[r] -= share * chances[level * count + r];
      if (!isKnown) continue;
      const excess = reward - baselines.rewards[variable][level];
      tallies.knownRewards[level]++;
      tallies.excessReward[level] += excess;
      this.excessReward += share * excess;
    }
    if (isKnown) this.knownRewards++;
    this.previousReward = reward;
    this.position++;
    this.#arriveAt(next);
  }

  #arriveAt(row: number): void {
    const count = this.baselines.responseCount;
    this.row = row;
    for (let r = 0; r < count; r++) this.recentResponses[r] *= FADING;
    let rarest = -1;
    for (const r of responsesAt(this.log, this.encoded, row)) {
      rarest = Math.max(rarest, r);
      if (r < 0 || r >= count) continue;
      this.excessResponses[r]++;
      this.recentResponses[r]++;
    }
    if (rarest < 0) return;
    this.latestResponse = rarest;
    this.latestResponseAt = this.position;
  }
}
