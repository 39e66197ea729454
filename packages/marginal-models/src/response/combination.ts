import { checkChoice, NextbestError } from '@nextbest/core';
import { LOSSES, type Loss, toPrediction, toScore } from '../boosting/loss.js';

/**
 * `product` is the paper's P(Z|X) P(Z|Y), which ranks well but is no probability. `calibrated`
 * multiplies odds and divides by the base odds, so that what the marginals share counts once:
 * logit P = Σ logit P(Z|x, aⱼ) − (k − 1) logit P(Z|x). For amounts, the same without logits.
 */
export type Combination = 'calibrated' | 'product';

/**
 * Either combination is a start plus one term for each variable, put through a rising function.
 * That is why each variable can be chosen on its own.
 */
export interface Combiner {
  start(base: number): number;
  /** `shift` is the marginal's score less the base model's. */
  term(base: number, shift: number): number;
  finish(sum: number): number;
}

export function createCombiner(
  combination: Combination = 'calibrated',
  loss: Loss,
  finish: (score: number) => number,
): Combiner {
  if (checkChoice('combination', combination, ['calibrated', 'product']) === 'calibrated') {
    return { start: (base) => base, term: (_, shift) => shift, finish };
  }
  if (loss === 'squared') {
    throw new NextbestError(
      'bad-option',
      'the "product" combination multiplies chances, so it needs outcomes from 0 to 1. Use "calibrated".',
    );
  }
  return {
    start: () => 0,
    term: (base, shift) => Math.log(finish(base + shift)),
    finish: Math.exp,
  };
}

/**
 * Joins the predictions of marginal models of any kind, row by row. `base` is what is predicted
 * without any of their variables: one number, or one for each row.
 *
 * @example
 * combineMarginals([[0.2], [0.3]], 0.1); // [0.49…]: odds of 1/4 × 3/7 ÷ 1/9
 */
export function combineMarginals(
  marginals: readonly ArrayLike<number>[],
  base: number | ArrayLike<number>,
  options: { readonly combination?: Combination; readonly loss?: Loss } = {},
): Float64Array {
  const loss = checkChoice('loss', options.loss ?? 'logistic', LOSSES);
  const combiner = createCombiner(options.combination, loss, (score) => toPrediction(loss, score));
  const lengths = new Set(
    [...marginals, ...(typeof base === 'number' ? [] : [base])].map((m) => m.length),
  );
  if (lengths.size !== 1) {
    throw new NextbestError('bad-predictions', 'expected one or more lists of the same length.');
  }
  return new Float64Array([...lengths][0]).map((_, row) => {
    const shared = toScore(loss, typeof base === 'number' ? base : base[row]);
    let sum = combiner.start(shared);
    for (const marginal of marginals)
      sum += combiner.term(shared, toScore(loss, marginal[row]) - shared);
    return combiner.finish(sum);
  });
}
