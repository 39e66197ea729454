import type { Metric } from '@nextbest/core';
import { toScore } from './boosting/loss.js';

/** The mean of −log of the chance given to what happened. Certainty that is wrong costs about 35. */
export const logLoss: Metric = (predicted, actual) => {
  let sum = 0;
  for (let i = 0; i < actual.length; i++) {
    const score = toScore('logistic', predicted[i]);
    sum += Math.log1p(Math.exp(score)) - score * actual[i];
  }
  return actual.length > 0 ? sum / actual.length : null;
};
