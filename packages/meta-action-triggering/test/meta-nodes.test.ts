import { type ActionRule, indices, toTable } from '@nextbest/core';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import {
  type CoveredRule,
  findMetaNodes,
  type InfluenceMatrix,
  isTriggered,
  rankByAttractiveness,
} from '../src/index.js';
import { readRating } from '../src/surveys/ratings.js';
import { tieByCoOccurrence } from '../src/triggering/co-occurrence.js';

const ruleOf = (changes: ActionRule['changes'], rest: Partial<ActionRule> = {}): ActionRule => ({
  stable: {},
  changes,
  undesiredSupport: 1,
  undesiredConfidence: 1,
  desiredSupport: 1,
  desiredConfidence: 1,
  confidence: 1,
  uplift: 0,
  ...rest,
});
const everyNode = { minImpact: 0, minShare: 0, perSize: 1000 };

describe("the paper's Table 1", () => {
  const matrix: InfluenceMatrix = [
    { metaAction: 'M1', attribute: 'b', from: 'b1', to: 'b2' },
    { metaAction: 'M2', attribute: 'b', from: 'b2', to: 'b3', stable: { a: 'a2' } },
    { metaAction: 'M3', attribute: 'b', from: 'b2', to: 'b1', stable: { a: 'a1' } },
    { metaAction: 'M4', attribute: 'b', from: 'b2', to: 'b3' },
    { metaAction: 'M5', attribute: 'b', from: 'b1', to: 'b3' },
  ];

  it.each([
    ['a2', 'b2', 'b3', ['M2', 'M4']],
    ['a1', 'b2', 'b3', ['M4']],
    ['a2', 'b2', 'b1', []],
    ['a1', 'b1', 'b2', ['M1']],
  ])('triggers (a, %s) and (b, %s to %s) by %j', async (a, from, to, expected) => {
    const rule = ruleOf({ b: [from, to] }, { stable: { a } });
    const names = matrix.map(({ metaAction }) => metaAction);
    expect(names.filter((name) => isTriggered(rule, [name], matrix))).toEqual(expected);
    const covered = [{ rule, steps: 1, customers: indices(1) }];
    const { nodes } = await findMetaNodes(covered, { matrix, surveys: 1 });
    expect(nodes.map(({ metaActions }) => metaActions.join())).toEqual(expected);
  });
});

it('ties meta-actions to atomic actions as Algorithms 1 and 2 do', () => {
  const rating = readRating(toTable([1, 2, 3, 4].map((q) => ({ q }))), 'q');
  const opinions = ['at 1', 'at 2', 'at 3', 'at 4'].map((aspect, row) => ({
    aspect,
    complaints: new Uint8Array(4).fill(1, row, row + 1),
    praise: new Uint8Array(4),
  }));
  const tied = (to: string) =>
    tieByCoOccurrence([{ attribute: 'q', from: '2', to }], [rating], opinions, indices(4)).map(
      ({ metaAction }) => metaAction,
    );
  expect(tied('4')).toEqual(['at 2', 'at 4']);
  expect(tied('higher')).toEqual(['at 2', 'at 3', 'at 4']);
});

it("counts a customer once, where the paper's support counts them for each rule", async () => {
  const matrix = ['x', 'y'].map((name) => ({ metaAction: name, attribute: name }));
  const rules = [
    {
      rule: ruleOf({ x: ['1', '2'] }, { confidence: 0.5, undesiredSupport: 2 }),
      steps: 2,
      customers: indices(2),
    },
    {
      rule: ruleOf({ x: ['1', '3'] }, { confidence: 0.75, undesiredSupport: 3 }),
      steps: 1,
      customers: indices(3),
    },
  ];
  const { nodes } = await findMetaNodes(rules, { matrix, surveys: 10 });
  expect(nodes).toMatchObject([{ npsImpact: 27.5, customers: 3, support: 5, confidence: 0.65 }]);
});

it('finds the same meta-nodes as trying every set', async () => {
  const attributes = [...'abcdefgh'];
  const names = [...'ABCDEFGH'];
  const cases = fc.record({
    relaxed: fc.boolean(),
    ties: fc.array(fc.subarray(names, { maxLength: 2 }), { minLength: 8, maxLength: 8 }),
    rules: fc.array(
      fc.record({
        changed: fc.subarray(attributes, { minLength: 1, maxLength: 4 }),
        confidence: fc.integer({ min: 1, max: 16 }).map((n) => n / 16),
        steps: fc.constantFrom(1, 2),
        customers: fc.subarray([0, 3, 4, 7, 40]),
      }),
      { maxLength: 25, size: 'max' },
    ),
  });
  await fc.assert(
    fc.asyncProperty(cases, async ({ relaxed, ties, rules }) => {
      const pointsOf = (set: string[]) =>
        [0, 3, 4, 7, 40].map((customer) => {
          const gains = rules
            .filter(({ customers }) => customers.includes(customer))
            .map(({ changed, steps, confidence }) => {
              const made = changed.filter((a) =>
                ties[attributes.indexOf(a)].some((m) => set.includes(m)),
              );
              const share = made.length / changed.length;
              return 10 * steps * confidence * (relaxed ? share : Math.floor(share));
            });
          return Math.max(0, ...gains);
        });
      const sets = Array.from({ length: 256 }, (_, mask) =>
        names.filter((_, bit) => mask & (1 << bit)),
      );
      const points = new Map(sets.map((set) => [set.join(''), pointsOf(set)]));
      const impactOf = (key: string) => (points.get(key) as number[]).reduce((a, b) => a + b);
      const describe = (key: string, impact: number, customers: number) =>
        `${key} ${(impact + 1e-7).toFixed(4)} ${customers}`;
      const expected = [...points]
        .filter(
          ([key]) =>
            key && [...key].every((m) => impactOf(key.replace(m, '')) < impactOf(key) - 1e-6),
        )
        .map(([key, own]) => describe(key, impactOf(key), own.filter(Boolean).length));

      const covered: CoveredRule[] = rules.map(({ changed, confidence, steps, customers }) => ({
        rule: ruleOf(Object.fromEntries(changed.map((a) => [a, ['1', '2']])), { confidence }),
        steps,
        customers: Int32Array.from(customers),
      }));
      const { nodes } = await findMetaNodes(covered, {
        ...everyNode,
        matrix: ties.flatMap((own, a) =>
          own.map((metaAction) => ({ metaAction, attribute: attributes[a] })),
        ),
        surveys: 10,
        triggering: relaxed ? 'relaxed' : 'strict',
      });
      const actual = nodes.map((n) =>
        describe(n.metaActions.toSorted().join(''), n.npsImpact, n.customers),
      );
      expect(actual.sort()).toEqual(expected.sort());
    }),
    { numRuns: 150 },
  );
});

it('searches 20 meta-actions, and names those beyond', async () => {
  const names = Array.from({ length: 22 }, (_, i) => `m${i}`);
  const rules = names.map((name, i) => ({
    rule: ruleOf({ [name]: ['1', '2'] }, { confidence: 1 - i / 100 }),
    steps: 1,
    customers: Int32Array.of(i),
  }));
  const matrix = names.map((name) => ({ metaAction: name, attribute: name }));
  const search = await findMetaNodes(rules, { ...everyNode, perSize: 1, matrix, surveys: 100 });
  expect(search.notSearched).toEqual(['m20', 'm21']);
  expect(search.nodes.find((n) => n.metaActions.length === 3)?.metaActions).toEqual([
    'm0',
    'm1',
    'm2',
  ]);
  expect(search.nodes[0].npsImpact).toBeCloseTo(18.1);
});

it('ranks by impact times the product of feasibilities', () => {
  const nodes = [
    { metaActions: ['a', 'constructor'], npsImpact: 10 },
    { metaActions: ['a', 'b'], npsImpact: 12 },
    { metaActions: ['constructor'], npsImpact: 6 },
  ];
  const ranked = rankByAttractiveness(nodes, { a: 0.5, b: 0.5 });
  expect(ranked.map(({ attractiveness }) => attractiveness)).toEqual([6, 5, 3]);
});
