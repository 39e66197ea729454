import type { DecisionLog, EncodedLog } from '@nextbest/core';
import { type Baselines, responsesAt } from './baselines.js';

/** What is left of a response's weight one decision later. */
const FADING = 0.7;
/** Its multiples spread evenly, and line up with no period in a file. */
const GOLDEN_RATIO = 1.618034;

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
  readonly #hiddenShare: number;

  /** The rewards of `hiddenShare` of the clients are treated as unknown. */
  constructor(log: DecisionLog, encoded: EncodedLog, baselines: Baselines, hiddenShare = 0) {
    this.log = log;
    this.encoded = encoded;
    this.baselines = baselines;
    this.#hiddenShare = hiddenShare;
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
    const isHidden = ((log.clients.codes[row] + 1) * GOLDEN_RATIO) % 1 < this.#hiddenShare;
    const reward = isHidden ? Number.NaN : log.rewards[row];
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
