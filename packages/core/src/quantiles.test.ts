import fc from 'fast-check';
import { expect, it } from 'vitest';
import { binOf, quantileEdges } from './quantiles.js';

it('cuts into at most the bins asked for, none of them empty', () => {
  fc.assert(
    fc.property(
      fc.array(fc.nat(30), { minLength: 1, maxLength: 200, size: 'max' }),
      fc.integer({ min: 1, max: 20 }),
      (values, bins) => {
        const edges = quantileEdges(Float64Array.from(values).sort(), bins);
        expect(edges.length).toBeLessThan(bins);
        expect(values.map((value) => binOf(edges, value))).toEqual(
          values.map((value) => edges.filter((edge) => edge < value).length),
        );
        expect(new Set(values.map((value) => binOf(edges, value))).size).toBe(edges.length + 1);
      },
    ),
  );
});

it('gives a common value a bin of its own', () => {
  expect(quantileEdges(Float64Array.of(1, 5, 5, 5, 5, 5, 8, 9), 4)).toEqual([1, 5]);
});
