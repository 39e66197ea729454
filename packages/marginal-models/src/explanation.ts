import type { Loss } from './boosting/loss.js';
import type { Shares } from './boosting/tree-shap.js';

export interface Contribution {
  readonly feature: string;
  readonly value: number;
}

/** One prediction, taken apart into Shapley values: it is `base` plus the contributions. */
export interface Explanation {
  /** Whether the numbers are log-odds or in the target's own units. */
  readonly scale: 'log-odds' | 'target';
  /** The average over the training rows. */
  readonly base: number;
  /** Largest in size first. Features that add nothing are left out. */
  readonly contributions: readonly Contribution[];
}

export interface NamedShares extends Shares {
  readonly names: readonly string[];
}

/** Explains a sum of scores. */
export function summarize(loss: Loss, parts: readonly NamedShares[]): Explanation {
  const sums = new Map<string, number>();
  for (const { names, shares } of parts) {
    for (const [index, name] of names.entries()) {
      if (shares[index] !== 0) sums.set(name, (sums.get(name) ?? 0) + shares[index]);
    }
  }
  const contributions = Array.from(sums, ([feature, value]) => ({ feature, value }));
  return {
    scale: loss === 'logistic' ? 'log-odds' : 'target',
    base: parts.reduce((sum, { base }) => sum + base, 0),
    contributions: contributions.sort((a, b) => Math.abs(b.value) - Math.abs(a.value)),
  };
}
