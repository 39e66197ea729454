import { sigmoid } from '@nextbest/core';
import { addOuter, addScaled, dot, invert, multiply, zeros } from '../linear-algebra.js';
import { DETRACTOR, PASSIVE, PROMOTER } from '../surveys/nps.js';

/** P(status ≤ s) = sigmoid(cuts[s] − slopes · x), for Detractors and Passives. */
export interface OrdinalFit {
  readonly slopes: Float64Array;
  readonly cuts: Float64Array;
  /** Of the slopes, in its first rows and columns. */
  readonly covariance: readonly Float64Array[];
}

/** A weak prior on each slope, which keeps it finite when one rating settles the status. */
const PRIOR_DEVIATION = 2.5;
const MOST_STEPS = 50;

/** Proportional-odds regression, by Newton's method. */
export function fitOrdinal(
  inputs: readonly Float64Array[],
  statuses: ArrayLike<number>,
  size: number,
): OrdinalFit {
  // Parameters are the slopes, then the two cuts.
  const [above, below, slope] = zeros(3, size + 2);
  const average = new Float64Array(size);

  function evaluate(parameters: Float64Array) {
    const gradient = new Float64Array(size + 2);
    const information = zeros(size + 2, size + 2);
    let likelihood = 0;
    const add = (x: Float64Array, status: number): void => {
      for (let i = 0; i < size; i++) above[i] = below[i] = -x[i];
      above[size] = Number(status === DETRACTOR);
      above[size + 1] = below[size] = Number(status === PASSIVE);
      below[size + 1] = Number(status === PROMOTER);
      const high = status === PROMOTER ? 1 : sigmoid(dot(parameters, above));
      const low = status === DETRACTOR ? 0 : sigmoid(dot(parameters, below));
      // If a step crosses the cuts this is negative, the likelihood is NaN, and the step is refused.
      const chance = high - low;
      const [up, down] = [(high * (1 - high)) / chance, (low * (1 - low)) / chance];
      for (let i = 0; i < slope.length; i++) slope[i] = up * above[i] - down * below[i];
      likelihood += Math.log(chance);
      addScaled(gradient, slope);
      addOuter(information, slope);
      if (up > 0) addOuter(information, above, -up * (1 - 2 * high));
      if (down > 0) addOuter(information, below, down * (1 - 2 * low));
    };
    for (let i = 0; i < inputs.length; i++) add(inputs[i], statuses[i]);
    // One imaginary customer of each status keeps the cuts apart when a status is absent.
    for (const status of [DETRACTOR, PASSIVE, PROMOTER]) add(average, status);
    for (let i = 0; i < size; i++) {
      likelihood -= (parameters[i] / PRIOR_DEVIATION) ** 2 / 2;
      gradient[i] -= parameters[i] / PRIOR_DEVIATION ** 2;
      information[i][i] += 1 / PRIOR_DEVIATION ** 2;
    }
    return { parameters, likelihood, gradient, information };
  }

  let best = evaluate(Float64Array.of(...average, -1, 1));
  let covariance = invert(best.information);
  for (let step = 0, length = 1; step < MOST_STEPS; step++) {
    const direction = multiply(covariance, best.gradient);
    if (dot(direction, best.gradient) < 1e-4) break;
    const next = evaluate(addScaled(best.parameters.slice(), direction, length));
    if (next.likelihood > best.likelihood)
      [best, covariance, length] = [next, invert(next.information), 1];
    else length /= 2;
  }
  const { parameters } = best;
  return { slopes: parameters.slice(0, size), cuts: parameters.slice(size), covariance };
}
