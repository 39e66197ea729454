import { type Random } from '@nextbest/core';
import { type Study } from './replicate.js';
/** The decision variables of a simulated campaign, and how many levels each has. */
export type Decisions = Readonly<Record<string, number>>;
export declare const FEW_DECISIONS: Decisions;
export declare const MANY_DECISIONS: Decisions;
/** Decisions made at random, and what came of them. The `useless` ones make no difference. */
export declare function simulateCampaign(
  count: number,
  random: Random,
  decisions: Decisions,
  useless?: Decisions,
): {
  rows: {
    reward: number;
    engagement: number;
    age: number;
    specialist: number;
  }[];
  chances: number[];
};
/** The library's own joint and marginal models, judged by the decisions that they lead to. */
export declare function runCampaign(decisions: Decisions, replications: number): Promise<Study>;
