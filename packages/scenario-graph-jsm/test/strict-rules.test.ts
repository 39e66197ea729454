import fc from 'fast-check';
import { expect, it } from 'vitest';
import { labelledGraph, trainScenarioModel } from '../src/index.js';
import { common, plain, setContains, smallScenarios } from './brute-force.js';

const three = fc.array(smallScenarios(3), { minLength: 3, maxLength: 3 });
const toExamples = (positives, negatives) =>
  [...positives, ...negatives].map((graph, i) => ({
    id: String(i),
    graph,
    label: i < positives.length,
  }));

it("strict JSM gives the verdicts of the paper's definition", async () => {
  const hypotheses = (own, opposed) =>
    [
      [0, 1],
      [0, 2],
      [1, 2],
      [0, 1, 2],
    ]
      .map(([first, ...rest]) =>
        rest.reduce((known, i) => common(known, plain(own[i])), [plain(own[first])]),
      )
      .filter(
        (found) => found.length > 0 && !opposed.some((graph) => setContains([plain(graph)], found)),
      );
  const seen = new Set();
  await fc.assert(
    fc.asyncProperty(three, three, smallScenarios(5), async (positives, negatives, graph) => {
      const [positive, negative] = [
        hypotheses(positives, negatives),
        hypotheses(negatives, positives),
      ].map((side) => side.some((found) => setContains([plain(graph)], found)));
      const expected = positive
        ? negative
          ? 'contradictory'
          : 'positive'
        : negative
          ? 'negative'
          : 'undetermined';
      const model = await trainScenarioModel(toExamples(positives, negatives), { rule: 'strict' });
      expect((await model.classify({ id: 'case', graph })).verdict).toBe(expected);
      seen.add(expected);
    }),
    { numRuns: 400 },
  );
  expect(seen.size).toBe(4);
});

it("the strict nearest neighbour gives the verdicts of the paper's definition", async () => {
  const seen = new Set();
  await fc.assert(
    fc.asyncProperty(three, three, smallScenarios(3), async (positives, negatives, graph) => {
      const shared = (examples) =>
        examples.map((own) => common([plain(graph)], plain(own))).filter((set) => set.length > 0);
      const wins = (own, opposed) =>
        shared(own).some((best) =>
          shared(opposed).every((rival) => setContains(best, rival) && !setContains(rival, best)),
        );
      const expected = wins(positives, negatives)
        ? 'positive'
        : wins(negatives, positives)
          ? 'negative'
          : 'undetermined';
      const model = await trainScenarioModel(toExamples(positives, negatives), {
        method: 'neighbour',
        rule: 'strict',
      });
      expect((await model.classify({ id: 'case', graph })).verdict).toBe(expected);
      seen.add(expected);
    }),
    { numRuns: 200 },
  );
  expect(seen.size).toBe(3);
});

const bag = (id, letters, label) => ({ id, label, graph: labelledGraph([...letters], []) });
const EXAMPLES = [
  bag('p1', 'ax', true),
  bag('p2', 'ay', true),
  bag('p3', 'bz', true),
  bag('n1', 'cx', false),
  bag('n2', 'cy', false),
];

it('reports the examples that no hypothesis explains, and obeys a minimum support', async () => {
  const model = await trainScenarioModel(EXAMPLES, { rule: 'strict' });
  expect(model.hypotheses().map(({ hypothesis, cases }) => [hypothesis, cases])).toEqual([
    ['[a]', ['p1', 'p2']],
    ['[c]', ['n1', 'n2']],
  ]);
  expect(model.summary.unexplained).toEqual(['p3']);
  expect(
    (await trainScenarioModel(EXAMPLES, { rule: 'strict', minSupport: 3 })).hypotheses(),
  ).toEqual([]);
});

it('iterates: a decided case supports a hypothesis that decides another', async () => {
  const cases = [...EXAMPLES, bag('first', 'ab'), bag('second', 'bx')];
  const iterated = await trainScenarioModel(cases, { rule: 'strict' });
  expect(iterated.summary).toMatchObject({ iteration: { decided: 2, rounds: 2 }, unexplained: [] });
  expect((await iterated.classify(bag('new', 'by'))).verdict).toBe('positive');
  const once = await trainScenarioModel(cases, { rule: 'strict', iterate: false });
  expect((await once.classify(bag('new', 'by'))).verdict).toBe('undetermined');
});
