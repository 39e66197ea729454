import type { Checkpoint } from '@nextbest/core';
import { elasticNetPath, type LinearFit, type SparseColumn } from '../learning/elastic-net.js';
import type { Classes, Sign } from '../learning/examples.js';
import type { Findings } from '../search/beam-search.js';
import type { Fragment, FragmentSpace } from '../search/fragment-space.js';
import { MEASURES, type WeightedRule, type Weights, weigh } from './weighted-verdicts.js';

/** `growth` multiplies a fragment's penalty at each depth, so that simple explanations come first. */
const PRIORS = {
  /** A few fragments, of any size, decide the class. */
  sparse: { lassoShare: 0.6, growth: 1.1, penalties: [0.3, 0.15, 0.08, 0.04, 0.02, 0.01] },
  /** Many small fragments each tell a little. */
  diffuse: { lassoShare: 0.03, growth: 2, penalties: [1, 0.4, 0.15, 0.06, 0.02, 0.007] },
};

export interface Weighting {
  readonly measure: keyof Weights;
  readonly prior: keyof typeof PRIORS;
}

export const WEIGHTINGS: readonly Weighting[] = (
  Object.keys(MEASURES) as (keyof Weights)[]
).flatMap((measure) => [
  { measure, prior: 'sparse' },
  { measure, prior: 'diffuse' },
]);

export interface WeightedFits {
  readonly fragments: readonly Fragment[];
  /** From the strongest penalty to the weakest. */
  readonly path: readonly LinearFit[];
}

/** Lets fragments have counter-examples, and weighs them against each other. */
export async function weighFragments(
  space: FragmentSpace,
  findings: Findings,
  classes: Classes,
  { measure, prior }: Weighting,
  checkpoint: Checkpoint,
): Promise<WeightedFits> {
  const found =
    prior === 'sparse' ? [...findings.frequent, ...findings.telling] : findings.frequent;
  const fragments = [...new Set(found.map(({ fragment }) => fragment))];
  const columns = fragments.map(({ cases, counts, depth }): SparseColumn => {
    const values = new Float64Array(cases.length);
    for (let i = 0; i < cases.length; i++) {
      values[i] = MEASURES[measure](counts[i], space.shapes[cases[i]].order);
    }
    return { cases, values, cost: PRIORS[prior].growth ** depth };
  });
  return { fragments, path: await elasticNetPath(columns, classes, PRIORS[prior], checkpoint) };
}

export interface WeightedPart {
  readonly measure: keyof Weights;
  readonly fragments: readonly Fragment[];
  readonly fit: LinearFit;
}

/** The rule whose score is the sum of the parts' scores. */
export function sumParts(
  parts: readonly WeightedPart[],
  space: FragmentSpace,
  classes: Classes,
): Omit<WeightedRule, 'caution'> {
  const summed = new Map<Fragment, Weights>();
  let baseline = 0;
  for (const { measure, fragments, fit } of parts) {
    baseline += fit.intercept;
    for (const [j, fragment] of fragments.entries()) {
      if (fit.weights[j] === 0) continue;
      const weights = summed.get(fragment) ?? { presence: 0, count: 0, share: 0 };
      summed.set(fragment, { ...weights, [measure]: weights[measure] + fit.weights[j] });
    }
  }
  const exampleCount = classes.filter((sign) => sign !== 0).length;
  const ranked = Array.from(summed, ([{ labels, arcs, cases, counts }, weights]) => {
    let [usual, square] = [0, 0];
    for (const [i, example] of cases.entries()) {
      if (classes[example] === 0) continue;
      const pull = weigh(weights, counts[i], space.shapes[example].order);
      usual += pull / exampleCount;
      square += pull ** 2 / exampleCount;
    }
    baseline += usual;
    const examples = [...cases].filter((i) => classes[i] !== 0);
    const sign: Sign = usual >= 0 ? 1 : -1;
    const hypothesis = { shapes: [{ labels, arcs }], sign, cases: examples, weights, usual };
    return { hypothesis, variance: square - usual ** 2 };
  }).sort((a, b) => b.variance - a.variance);
  return { kind: 'weighted', hypotheses: ranked.map(({ hypothesis }) => hypothesis), baseline };
}
