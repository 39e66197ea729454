import { binOf, createCheckpoint, createRandom, indices, sigmoid } from '@nextbest/core';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { edgesByColumn, numericEdges } from './bins.js';
import { writeColumn } from './design.js';
import { fitForest } from './fit-forest.js';
import { goesRight, treeCount } from './forest.js';
import { ForestScorer } from './forest-scorer.js';
import { checkSettings } from './settings.js';

const designOf = (columns, levelCounts) => ({
  levelCounts,
  write: (rows, { values, stride }) => {
    for (const [f, column] of columns.entries()) writeColumn(column, rows, values, f * stride);
  },
});

/** `numbers` columns with gaps, then one category for each of `levels`. */
function draw(seed, { rows, numbers, levels = [] as number[], loss = 'logistic' }) {
  const random = createRandom(seed);
  const fill = (value) => Float64Array.from({ length: rows }, value);
  const columns = [
    ...Array.from({ length: numbers }, () =>
      fill(() => (random.uniform() < 0.1 ? Number.NaN : Math.round(8 * random.normal()) / 8)),
    ),
    ...levels.map((count) => fill(() => random.below(count + 1) - 1)),
  ];
  const targets = fill((_, row) => {
    const score = columns.reduce((sum, column) => sum + Math.sin(2 * (column[row] || 1)), 0);
    return loss === 'logistic' ? sigmoid(score + random.normal()) : 100 * (score + random.normal());
  });
  const design = designOf(columns, [...Array(numbers).fill(undefined), ...levels]);
  const weights = fill(() => 0.5 + random.uniform());
  return { columns, train: { design, rows: indices(rows), targets, weights }, loss };
}

const fit = (problem, settings) =>
  fitForest(problem, checkSettings(settings), createCheckpoint({}));

function scoreAll(forest, { design, rows }) {
  const scorer = new ForestScorer(forest, design.levelCounts.length);
  design.write(rows, scorer.batch);
  return scorer.score(rows.length).slice();
}

/** Exact best-first boosting over every threshold, with no bins and no histograms. */
function slowBoost({ columns, train: { rows, targets, weights }, loss }, { trees, leaves, l2 }) {
  const sum = (at, value) => at.reduce((total, row) => total + value(row), 0);
  const all = [...rows];
  const totalWeight = sum(all, (row) => weights[row]);
  const mean = sum(all, (row) => weights[row] * targets[row]) / totalWeight;
  const scores = all.map(() => (loss === 'logistic' ? Math.log(mean / (1 - mean)) : mean));
  for (let tree = 0; tree < trees; tree++) {
    const predicted = scores.map((score) => (loss === 'logistic' ? sigmoid(score) : score));
    const weight = (row) => (weights[row] * all.length) / totalWeight;
    const g = (at) => sum(at, (row) => weight(row) * (predicted[row] - targets[row]));
    const curve = (row) => (loss === 'logistic' ? predicted[row] * (1 - predicted[row]) : 1);
    const h = (at) => sum(at, (row) => weight(row) * curve(row));
    const worth = (at) => g(at) ** 2 / (h(at) + l2);
    const groups = [all];
    while (groups.length < leaves) {
      let best = { gain: 0, index: -1, sides: [] };
      for (const [index, group] of groups.entries()) {
        const least = (4.5 * h(group)) / group.length;
        for (const column of columns) {
          for (const cut of new Set(group.map((row) => column[row]).filter(Number.isFinite))) {
            for (const isLeft of [(value) => value <= cut, (value) => !(value > cut)]) {
              const sides = [true, false].map((side) =>
                group.filter((row) => isLeft(column[row]) === side),
              );
              const gain = worth(sides[0]) + worth(sides[1]) - worth(group);
              if (gain > best.gain && sides.every((side) => h(side) >= least))
                best = { gain, index, sides };
            }
          }
        }
      }
      if (best.index < 0) break;
      groups.splice(best.index, 1, ...best.sides);
    }
    for (const group of groups) {
      const step = (-0.1 * g(group)) / (h(group) + l2);
      for (const row of group) scores[row] += step;
    }
  }
  return scores;
}

test('the kernels grow the trees that exact boosting grows', async () => {
  const cases = fc.record({
    seed: fc.nat(),
    loss: fc.constantFrom('logistic', 'squared'),
    l2: fc.constantFrom(0, 3),
    leaves: fc.integer({ min: 2, max: 5 }),
  });
  await fc.assert(
    fc.asyncProperty(cases, async ({ seed, loss, l2, leaves }) => {
      const problem = draw(seed, { rows: 150, numbers: 3, loss });
      const settings = { trees: 3, leaves, l2, minLeafRows: 5 };
      const scores = scoreAll((await fit(problem, settings)).forest, problem.train);
      for (const [row, expected] of slowBoost(problem, settings).entries()) {
        expect(scores[row]).toBeCloseTo(expected, loss === 'logistic' ? 5 : 3);
      }
    }),
    { numRuns: 12 },
  );
});

/** The value of the trees for one row, where features not in `known` follow the training rows. */
function slowValue(forest, values, known = (_feature) => true) {
  const edges = edgesByColumn(forest);
  const binAt = (column) => {
    const value = values[forest.columnFeatures[column]];
    const first = forest.firstLevels[column];
    if (first >= 0) return value >= first && value < first + 255 ? value - first + 1 : 0;
    return Number.isNaN(value) ? 0 : binOf(edges[column], value) + 1;
  };
  let total = forest.base[0];
  for (let tree = 0; tree < treeCount(forest); tree++) {
    const start = forest.treeStarts[tree];
    const walk = (node) => {
      if (node < 0)
        return {
          value: forest.leafValues[start + tree + ~node],
          rows: forest.leafRows[start + tree + ~node],
        };
      const [left, right] = [0, 1].map((side) =>
        walk(forest.splitChildren[2 * (start + node) + side]),
      );
      const column = forest.splitColumns[start + node];
      const rows = left.rows + right.rows;
      if (!known(forest.columnFeatures[column]))
        return { rows, value: (left.value * left.rows + right.value * right.rows) / rows };
      return { rows, value: (goesRight(forest, start + node, binAt(column)) ? right : left).value };
    };
    if (forest.treeStarts[tree + 1] > start) total += walk(0).value;
  }
  return total;
}

test('scoring 16 rows at once agrees with walking each tree, and with the training error', async () => {
  await fc.assert(
    fc.asyncProperty(fc.nat(), fc.constantFrom(2, 31, 256), async (seed, leaves) => {
      const problem = draw(seed, { rows: 1501, numbers: 2, levels: [3, 300], loss: 'squared' });
      const { forest, curve } = await fit(problem, {
        trees: 4,
        leaves,
        minLeafRows: 1,
        rowShare: 0.9,
      });
      const scores = scoreAll(forest, problem.train);
      for (let row = 0; row < scores.length; row += 25) {
        expect(scores[row]).toBeCloseTo(
          slowValue(
            forest,
            problem.columns.map((column) => column[row]),
          ),
          9,
        );
      }
      const { targets, weights } = problem.train;
      const squares = scores.reduce(
        (sum, score, row) => sum + weights[row] * (score - targets[row]) ** 2,
        0,
      );
      expect(squares / weights.reduce((a, b) => a + b) / curve[4].trainMse).toBeCloseTo(1, 4);
    }),
    { numRuns: 6 },
  );
});

test('contributions are the Shapley values that all orders of the features give', async () => {
  const problem = draw(1, { rows: 2000, numbers: 3, levels: [4, 300] });
  const { forest } = await fit(problem, { trees: 5, leaves: 40, minLeafRows: 2 });
  const scorer = new ForestScorer(forest, 5);
  const factorial = (n) => (n < 2 ? 1 : n * factorial(n - 1));
  for (const row of [0, 1, 2, 3]) {
    const values = problem.columns.map((column) => column[row]);
    const worth = Array.from({ length: 32 }, (_, set) =>
      slowValue(forest, values, (f) => set & (1 << f)),
    );
    problem.train.design.write(Int32Array.of(row), scorer.batch);
    const { base, shares } = scorer.explainFirstRow();
    expect(base).toBeCloseTo(worth[0], 10);
    for (let feature = 0; feature < 5; feature++) {
      const expected = worth.reduce((sum, without, set) => {
        if (set & (1 << feature)) return sum;
        const size = set.toString(2).replaceAll('0', '').length;
        return (
          sum +
          ((worth[set | (1 << feature)] - without) * factorial(size) * factorial(4 - size)) / 120
        );
      }, 0);
      expect(shares[feature]).toBeCloseTo(expected, 10);
    }
  }
});

test('the forest is the same, bit for bit, on any number of threads', async () => {
  const problem = draw(2, { rows: 20_000, numbers: 68, levels: [5, 40] });
  const settings = { trees: 40, rowShare: 0.8, featureShare: 0.7 };
  const alone = await fit(problem, { ...settings, threads: 1 });
  expect(await fit(problem, { ...settings, threads: 3 })).toEqual(alone);
  // Every group of 16 columns reaches the histograms, the last and partial one too.
  expect(new Set(alone.forest.splitColumns.map((column) => column >> 4)).size).toBe(5);
});

test('a fit is not disturbed by one that came before, was cancelled, or runs beside it', async () => {
  const small = draw(3, { rows: 777, numbers: 5, levels: [7] });
  const large = draw(4, { rows: 9000, numbers: 30, loss: 'squared' });
  const expected = await fit(small, { trees: 5 });
  const signal = AbortSignal.timeout(60);
  await expect(
    fitForest(large, checkSettings({ trees: 20_000, threads: 2 }), createCheckpoint({ signal })),
  ).rejects.toThrow();
  const [after] = await Promise.all([fit(small, { trees: 5 }), fit(large, { trees: 5 })]);
  expect(after).toEqual(expected);
});

test('edges ascend, fit a byte, and part every two values when there are few', () => {
  const values = fc.array(fc.oneof(fc.constant(0), fc.double({ noNaN: true })), {
    maxLength: 900,
    size: 'max',
  });
  fc.assert(
    fc.property(values, (drawn) => {
      const sorted = Float64Array.from(drawn).sort();
      const edges = numericEdges(sorted);
      expect(edges.length).toBeLessThan(255);
      expect(edges.every((edge, at) => at === 0 || edge > edges[at - 1])).toBe(true);
      const distinct = new Set(drawn).size;
      if (distinct <= 255)
        expect(new Set(drawn.map((value) => binOf(edges, value))).size).toBe(distinct);
    }),
  );
});
