import fc from 'fast-check';
import { expect, test } from 'vitest';
import { bestCutoff, confusionMatrix, cutoffCurve } from './cutoffs.js';

test('a row is acted on when its prediction is above the cutoff', () => {
  expect(confusionMatrix([0.9, 0.6, 0.5, 0.2, 0.1], [1, 0, 1, 0, 0])).toEqual({
    cutoff: 0.5,
    truePositives: 1,
    falsePositives: 1,
    trueNegatives: 2,
    falseNegatives: 1,
    accuracy: 3 / 5,
    sensitivity: 1 / 2,
    specificity: 2 / 3,
  });
});

test('no cutoff costs less than the best one', () => {
  const pairs = fc.array(fc.tuple(fc.integer({ min: -4, max: 8 }), fc.nat(1)));
  fc.assert(
    fc.property(pairs, fc.nat(9), fc.nat(9), (drawn, falsePositive, falseNegative) => {
      const rows = [...drawn, [2, 0], [3, 1]];
      const costAt = (cutoff) =>
        rows.reduce(
          (sum, [p, y]) => sum + (p > cutoff ? (1 - y) * falsePositive : y * falseNegative),
          0,
        );
      const best = bestCutoff(
        rows.map(([p]) => p),
        rows.map(([, y]) => y),
        { falsePositive, falseNegative },
      );
      expect(best.cost).toBe(Math.min(costAt(-5), ...rows.map(([p]) => costAt(p))));
      expect(costAt(best.cutoff)).toBe(best.cost);
      expect(best.falsePositives * falsePositive + best.falseNegatives * falseNegative).toBe(
        best.cost,
      );
    }),
  );
});

test('with one class, the undefined rate is null and no cutoff is best', () => {
  const curve = cutoffCurve([0.2, 0.7], [0, 0]);
  expect(curve).toHaveLength(21);
  expect(curve[10]).toMatchObject({ sensitivity: null, specificity: 0.5 });
  expect(() => bestCutoff([0.2, 0.7], [0, 0])).toThrow(/every outcome is 0/);
});

test('bad predictions, outcomes and costs are refused', () => {
  expect(() => cutoffCurve([0.1, Number.NaN], [0, 1])).toThrow(/row 2: .*got NaN/);
  expect(() => cutoffCurve([0.1], [0.5])).toThrow(/outcome of 0 or 1/);
  expect(() => cutoffCurve([0.1], [0, 1])).toThrow(/got 1 and 2/);
  expect(() => bestCutoff([0.1, 0.2], [0, 1], { falsePositive: -1 })).toThrow(
    /falsePositive must be/,
  );
});
