import { sigmoid } from '@nextbest/core';
import { type Classes, countClasses } from './examples.js';

/** Turns a score into the log-odds of the positive class. */
export interface Calibration {
  readonly slope: number;
  readonly offset: number;
}

export const logOdds = ({ slope, offset }: Calibration, score: number): number =>
  slope * score + offset;

const NEWTON_STEPS = 30;

/**
 * Platt's scaling of out-of-fold scores, with his softened targets, so that a few cases that are
 * all judged rightly do not give certainty. Scores that point the wrong way count for nothing.
 */
export function calibrate(scores: Float64Array, classes: Classes): Calibration & { loss: number } {
  const { positives, negatives } = countClasses(classes);
  const examples = [...classes.keys()].filter((i) => classes[i] !== 0);
  const target = (i: number): number =>
    classes[i] > 0 ? (positives + 1) / (positives + 2) : 1 / (negatives + 2);
  const lossOf = (fit: Calibration): number => {
    let loss = 0;
    for (const i of examples) {
      const z = logOdds(fit, scores[i]);
      loss += Math.max(z, 0) + Math.log1p(Math.exp(-Math.abs(z))) - target(i) * z;
    }
    return loss / examples.length;
  };

  const flat = { slope: 0, offset: Math.log((positives + 1) / (negatives + 1)) };
  let best = { ...flat, loss: lossOf(flat) };
  for (let step = 0, stride = 1; step < NEWTON_STEPS; step++) {
    let [gSlope, gOffset, hSlope, hBoth, hOffset] = [0, 0, 1e-9, 0, 1e-9];
    for (const i of examples) {
      const p = sigmoid(logOdds(best, scores[i]));
      gSlope += (target(i) - p) * scores[i];
      gOffset += target(i) - p;
      hSlope += p * (1 - p) * scores[i] ** 2;
      hBoth += p * (1 - p) * scores[i];
      hOffset += p * (1 - p);
    }
    const scale = stride / (hSlope * hOffset - hBoth ** 2);
    const next = {
      slope: best.slope + scale * (hOffset * gSlope - hBoth * gOffset),
      offset: best.offset + scale * (hSlope * gOffset - hBoth * gSlope),
    };
    const loss = lossOf(next);
    if (Math.abs(loss - best.loss) < 1e-9) break;
    if (loss < best.loss) best = { ...next, loss };
    else stride /= 2;
  }
  return best.slope > 0 ? best : { ...flat, loss: lossOf(flat) };
}
