import { type Random } from '@nextbest/core';
/** A mean over replications, with two standard errors either side. */
export interface Estimate {
  readonly mean: number;
  readonly low: number;
  readonly high: number;
}
export declare function estimate(values: readonly number[]): Estimate;
/** Runs an experiment once for each seed from 1 to `count`. */
export declare function replicate<T>(
  count: number,
  run: (random: Random) => Promise<T>,
): Promise<T[]>;
/** The marginal combination against the joint model at one setting. Lower losses are better. */
export interface Contest {
  readonly setting: number;
  readonly joint: number;
  readonly marginal: number;
  /** By how many percent of the joint model's loss the marginal one is lower. */
  readonly advantage: Estimate;
  readonly winner: 'marginal' | 'joint' | 'neither';
}
export declare function judge(
  setting: number,
  runs: readonly {
    joint: number;
    marginal: number;
  }[],
): Contest;
export interface Study {
  readonly title: string;
  /** What is varied, and what is measured. */
  readonly settingName: string;
  readonly lossName: string;
  readonly contests: readonly Contest[];
}
