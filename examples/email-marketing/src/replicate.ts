import { createRandom, mean, type Random } from '@nextbest/core';

/** A mean over replications, with two standard errors either side. */
export interface Estimate {
  readonly mean: number;
  readonly low: number;
  readonly high: number;
}

export function estimate(values: readonly number[]): Estimate {
  const middle = mean(values);
  const margin =
    2 * Math.sqrt(mean(values.map((value) => (value - middle) ** 2)) / (values.length - 1));
  return { mean: middle, low: middle - margin, high: middle + margin };
}

/** Runs an experiment once for each seed from 1 to `count`. */
export async function replicate<T>(
  count: number,
  run: (random: Random) => Promise<T>,
): Promise<T[]> {
  const results: T[] = [];
  for (let seed = 1; seed <= count; seed++) results.push(await run(createRandom(seed)));
  return results;
}

/** The marginal combination against the joint model at one setting. Lower losses are better. */
export interface Contest {
  readonly setting: number;
  readonly joint: number;
  readonly marginal: number;
  /** By how many percent of the joint model's loss the marginal one is lower. */
  readonly advantage: Estimate;
  readonly winner: 'marginal' | 'joint' | 'neither';
}

export function judge(
  setting: number,
  runs: readonly { joint: number; marginal: number }[],
): Contest {
  const [joint, marginal] = [
    mean(runs.map((run) => run.joint)),
    mean(runs.map((run) => run.marginal)),
  ];
  const advantage = estimate(runs.map((run) => (100 * (run.joint - run.marginal)) / joint));
  const winner = advantage.low > 0 ? 'marginal' : advantage.high < 0 ? 'joint' : 'neither';
  return { setting, joint, marginal, advantage, winner };
}

export interface Study {
  readonly title: string;
  /** What is varied, and what is measured. */
  readonly settingName: string;
  readonly lossName: string;
  readonly contests: readonly Contest[];
}
