import { Half } from '../search/job.js';

/** A measure of the rule whose halves lie at `source` and `target`. */
export type RuleMeasure = (halves: Int32Array, source: number, target: number) => number;

export function halfConfidence(halves: Int32Array, half: number): number {
  return halves[half + Half.support] / halves[half + Half.matching];
}

export const confidence: RuleMeasure = (halves, source, target) =>
  halfConfidence(halves, source) * halfConfidence(halves, target);

/** The share of all rows that the rule would add to the desired class. */
export function upliftMeasure(rowCount: number, compat: boolean): RuleMeasure {
  // With two classes these are one formula. Python's arithmetic is followed to the last bit.
  if (compat) {
    return (halves, source, target) => {
      const cu = halfConfidence(halves, source);
      const rise = halfConfidence(halves, target) - (1 - cu);
      return (rise * (halves[source + Half.support] / cu)) / rowCount;
    };
  }
  return (halves, source, target) => {
    const matching = halves[source + Half.matching];
    const rise = halfConfidence(halves, target) - halves[source + Half.opposite] / matching;
    return (rise * matching) / rowCount;
  };
}
