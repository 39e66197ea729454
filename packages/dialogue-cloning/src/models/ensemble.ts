// Section 4.3: five rules, in order of priority, choose among the candidate scripts.
import { checkNumber, withDefaults } from '@nextbest/core';
import type { ScriptScores } from './architecture.js';

export interface Scores extends ScriptScores {
  /** The paper's r: the rank of the script's best policy, from 1. */
  readonly rank: number;
}

export interface Thresholds {
  /** A policy below this probability brings no candidates. */
  readonly leastPolicy: number;
  /** A script whose p is below this is never said. */
  readonly leastP: number;
  /** Rules 1 to 3. */
  readonly sureP: number;
  readonly sureS: number;
  /** Rules 2 and 3 take ranks below this. */
  readonly topRanks: number;
  /** Rule 4. */
  readonly fairP: number;
  readonly fairS: number;
  /** An utterance that is less like the training customers' than this cosine is off topic. */
  readonly leastFamiliarity: number;
}

/** The paper's figures for the rules. It gives none for the floors. */
export const PAPER_THRESHOLDS: Thresholds = Object.freeze({
  leastPolicy: 0.1,
  leastP: 0.5,
  sureP: 0.99,
  sureS: 0.95,
  topRanks: 3,
  fairP: 0.88,
  fairS: 0.95,
  leastFamiliarity: 0.2,
});

export function changeThresholds(
  thresholds: Thresholds,
  changes: Partial<Thresholds> = {},
): Thresholds {
  const changed = withDefaults(thresholds, changes);
  for (const [name, value] of Object.entries(changed)) checkNumber(`thresholds.${name}`, value);
  return changed;
}

export type RuleNumber = 1 | 2 | 3 | 4 | 5;
type Order = (a: Scores, b: Scores) => number;

const byP: Order = (a, b) => b.p - a.p;
const byS: Order = (a, b) => b.s - a.s;
const byRank: Order = (a, b) => a.rank - b.rank || byP(a, b) || byS(a, b);

const RULES: readonly (readonly [
  admits: (scores: Scores, thresholds: Thresholds) => boolean,
  order: Order,
])[] = [
  [({ p, s }, { sureP, sureS }) => p > sureP && s > sureS, byRank],
  [({ p, rank }, { sureP, topRanks }) => p > sureP && rank < topRanks, byS],
  [({ s, rank }, { sureS, topRanks }) => s > sureS && rank < topRanks, byP],
  // Printed as "p > 0.95 or s > 0.95 or p > 0.88", with no order.
  [({ p, s }, { fairP, fairS }) => p > fairP || s > fairS, byRank],
  [() => true, byS],
];

/** The candidate that the first rule to admit any prefers, or `undefined` if none is good enough. */
export function applyRules<Candidate extends Scores>(
  candidates: readonly Candidate[],
  thresholds: Thresholds,
): { chosen: Candidate; rule: RuleNumber } | undefined {
  for (const [at, [admits, order]] of RULES.entries()) {
    let chosen: Candidate | undefined;
    for (const candidate of candidates) {
      if (candidate.p < thresholds.leastP || !admits(candidate, thresholds)) continue;
      if (!chosen || order(candidate, chosen) < 0) chosen = candidate;
    }
    if (chosen) return { chosen, rule: (at + 1) as RuleNumber };
  }
  return undefined;
}
