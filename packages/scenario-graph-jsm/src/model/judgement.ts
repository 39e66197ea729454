import type { Checkpoint, Evidence, ScenarioClass, Verdict } from '@nextbest/core';
import type { Validation } from '../learning/caution.js';
import type { Classes, Sign } from '../learning/examples.js';
import type { Alphabet } from '../search/alphabet.js';
import type { Shape, ShapeData } from '../search/shape.js';

/** A generalisation that speaks for one class. A case contains it by containing all its shapes. */
export interface Hypothesis {
  readonly shapes: readonly ShapeData[];
  readonly sign: Sign;
  /** The training cases that contain it. */
  readonly cases: readonly number[];
}

export interface Reason extends Pick<Evidence, 'relation' | 'weight'> {
  readonly hypothesis: Hypothesis;
  readonly favours: Sign;
}

export interface Judgement {
  readonly verdict: Verdict;
  readonly confidence: number | null;
  readonly reason: string;
  readonly reasons: readonly Reason[];
  readonly budgetReached: boolean;
}

/** What every rule of classification comes down to. */
export type Judge = (shape: Shape, checkpoint: Checkpoint) => Promise<Judgement>;

/** What a judge knows besides its rule. */
export interface Knowledge {
  readonly alphabet: Alphabet;
  readonly classes: Classes;
  /** The steps of one subgraph search. */
  readonly budget: number;
}

/** What every method learns from. */
export interface Lesson extends Knowledge {
  readonly shapes: readonly Shape[];
  /** The examples that each round of cross-validation holds out. */
  readonly folds: readonly (readonly number[])[];
  readonly minConfidence?: number;
  readonly minSupport?: number;
  readonly iterate: boolean;
  readonly checkpoint: Checkpoint;
}

export interface Learned<Rule> {
  /** Absent if the model must abstain. */
  readonly rule?: Rule;
  readonly validation: Validation | null;
  readonly budgetReached: boolean;
  /** The settings that were chosen. */
  readonly settings: Readonly<Record<string, number>>;
  /** After iteration: the classes with the decided cases added, and the rounds that it took. */
  readonly iteration?: { readonly classes: Classes; readonly rounds: number };
}

export const classOf = (sign: number): ScenarioClass => (sign > 0 ? 'positive' : 'negative');
export const signOf = (verdict: Verdict): number =>
  Number(verdict === 'positive') - Number(verdict === 'negative');

/** Never rounded up to certainty. */
export const percent = (share: number): string =>
  `${share > 0.99 ? Math.floor(share * 1000) / 10 : Math.round(share * 100)}%`;

export function undetermined(reason: string, budgetReached = false): Judgement {
  return { verdict: 'undetermined', confidence: null, reason, reasons: [], budgetReached };
}

export const OUT_OF_BUDGET: Judgement = undetermined(
  'The subgraph search reached its budget, so evidence may have been missed.',
  true,
);
