import type { VerdictScores } from '@nextbest/core';
import type { Validation } from '../learning/caution.js';
import { percent } from './judgement.js';

export type Method = 'jsm' | 'neighbour';
export type RuleName = 'weighted' | 'banned' | 'scored' | 'strict';

export interface ScenarioSummary {
  readonly method: Method;
  /** The rule of classification, or `null` if the model abstains on every case. */
  readonly rule: RuleName | null;
  readonly abstains: boolean;
  readonly positives: number;
  readonly negatives: number;
  readonly unlabelled: number;
  /** Cases that were left out for having no action. */
  readonly empty: number;
  readonly hypotheses: number;
  readonly settings: Readonly<Record<string, number>>;
  /** The precision and coverage to expect. `null` under a strict rule, or with too few examples. */
  readonly validation: Validation | null;
  /** JSM's sufficiency check: the ids of examples that contain no hypothesis of their class. */
  readonly unexplained: readonly string[];
  /** How many unlabelled cases JSM decided and then learned from, and in how many rounds. */
  readonly iteration: { readonly decided: number; readonly rounds: number };
  readonly budgetReached: boolean;
}

/** The fewest examples of each class that can be cross-validated. */
export const FEWEST_PER_CLASS = 5;

/** Such as `decided 70% of 200 cases, and was right on 97% of those (…)`. */
export function describeScores(scores: VerdictScores): string {
  const { cases, coverage, precision, precisionInterval, majority } = scores;
  const guess = `Always guessing the commoner class is right on ${percent(majority)}.`;
  if (precision === null || !precisionInterval) return `decided none of ${cases} cases. ${guess}`;
  const range = precisionInterval.map(percent).join(' to ');
  return `decided ${percent(coverage)} of ${cases} cases, and was right on ${percent(precision)} of those (95% interval ${range}). ${guess}`;
}

export function whyAbstaining({ validation }: ScenarioSummary): string {
  const cause = validation
    ? `Cross-validation found no signal beyond chance in the ${validation.cases} training cases (AUC ${validation.auc.toFixed(2)})`
    : `Cross-validation needs ${FEWEST_PER_CLASS} examples of each class`;
  return `${cause}, so the model abstains on every case.`;
}

/** What to know about a model, a sentence or two each. */
export function describeModel(summary: ScenarioSummary): string[] {
  const { method, rule, positives, negatives, validation, iteration, unexplained } = summary;
  const examples = `${positives} positive and ${negatives} negative examples`;
  const learner =
    method === 'jsm'
      ? `JSM with ${summary.hypotheses} ${rule} hypotheses`
      : `The ${rule} nearest neighbour rule`;
  const expectation = validation
    ? `In cross-validation it ${describeScores(validation)}`
    : 'A strict rule is not cross-validated in training, so evaluate it before relying on it.';
  const unused = summary.unlabelled - iteration.decided;
  return [
    rule
      ? `${rule === 'banned' ? `JSM with ${summary.hypotheses} hypotheses that have no counter-example` : learner}, from ${examples}.`
      : `Trained on ${examples}.`,
    rule ? expectation : whyAbstaining(summary),
    unexplained.length > 0 &&
      `Examples that no hypothesis of their class explains: ${unexplained.length}.`,
    iteration.decided > 0 &&
      `Unlabelled cases that iteration decided and learned from: ${iteration.decided}.`,
    unused > 0 && `Unlabelled cases that were not learned from: ${unused}.`,
    summary.empty > 0 && `Cases left out for having no action: ${summary.empty}.`,
    summary.budgetReached &&
      'The subgraph search reached its budget, so some hypotheses may be missing.',
  ].filter((line) => line !== false);
}
