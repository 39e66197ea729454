import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { mineActionRules, streamActionRules } from '../src/index.js';
import { bruteForce, byKey, conditionsOf, matchesBefore } from './brute-force.js';
import { simulateSurveys } from './surveys.js';

const pair = <T>(item: fc.Arbitrary<T>) => fc.tuple(item, item);
const transition = fc.constantFrom({ from: '1' }, { to: '2' }, { from: '2', to: '1' }, {});

const cases = fc.record({
  shape: fc.record({
    rows: fc.integer({ min: 40, max: 260 }),
    ratings: fc.integer({ min: 1, max: 3 }),
    levels: fc.integer({ min: 2, max: 3 }),
    missing: fc.constantFrom(0, 0.15),
    signal: fc.constantFrom(0, 0.8),
    seed: fc.nat(),
  }),
  stable: fc.subarray(['region', 'size']),
  classes: fc.shuffledSubarray(['Detractor', 'Passive', 'Promoter'], { minLength: 2 }),
  minSupport: pair(fc.integer({ min: 1, max: 6 })),
  minConfidence: pair(fc.constantFrom(0, 0.25, 1 / 3, 0.5, 0.6)),
  minStable: fc.constantFrom(0, 0, 1, 2),
  minFlexible: fc.constantFrom(0, 1, 2),
  maxLength: fc.constantFrom(undefined, 4),
  hold: fc.constantFrom(undefined, true, false),
  limits: fc.option(fc.tuple(fc.constantFrom('allow', 'forbid'), transition), { freq: 2 }),
  threads: fc.constantFrom(1, 40),
});

describe.each([false, true])('with compat %s', (compat) => {
  it.each(['any', 'up', 'higher'] as const)(
    'finds the %s rules of brute force',
    async (changes) => {
      let total = 0;
      const agrees = fc.asyncProperty(cases, async ({ shape, classes, limits, ...settings }) => {
        const { table, options: columns } = simulateSurveys(shape);
        const [from, to] = classes;
        const limit = {
          column: 'q0',
          ...limits?.[1],
          ...(changes === 'higher' && { to: undefined }),
        };
        const options = { ...columns, ...settings, from, to, compat, changes };
        if (limits) Object.assign(options, { [limits[0]]: [limit] });

        const expected = bruteForce(table, options);
        const mined = await mineActionRules(table, options);
        const rules = [...mined.rules];
        expect(byKey(rules)).toEqual(expected);
        expect(rules).toEqual(
          rules.toSorted(
            (a, b) => b.confidence - a.confidence || b.undesiredSupport - a.undesiredSupport,
          ),
        );
        expect(mined.advice !== undefined).toBe(rules.length === 0);
        const isCovered = (row) =>
          row.status === from && expected.some((rule) => matchesBefore(row, conditionsOf(rule)));
        expect(mined.covered()).toBe(table.filter(isCovered).length);

        const streamed = [];
        for await (const rule of streamActionRules(table, options)) streamed.push(rule);
        expect(byKey(streamed)).toEqual(expected);
        total += rules.length;
      });
      await fc.assert(agrees, { numRuns: 40 });
      expect(total).toBeGreaterThan(50);
    },
  );
});
