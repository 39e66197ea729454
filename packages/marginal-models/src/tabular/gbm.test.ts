import { createRandom, indices, mean, Table } from '@nextbest/core';
import { expect, test } from 'vitest';
import { mixedTable, sigmoid } from '../../test/simulated-logs.js';
import { loadGbm, logLoss, trainGbm } from '../index.js';

const rows = mixedTable(4000);
const valid = mixedTable(2000, 2);
const model = await trainGbm(rows, { target: 'y', leaves: 6, valid, trees: 500 });

test('it learns from numbers, from their absence and from categories', async () => {
  const predicted = await model.predict(
    valid.map((row) => ({ ...row, shop: row.shop.toUpperCase() })),
  );
  const errors = valid.map(({ size, shop }, row) =>
    Math.abs(predicted[row] - sigmoid((size ?? 2) + (Number(shop.slice(5)) % 3) - 1)),
  );
  expect(mean(errors)).toBeLessThan(0.05);
  expect(mean(errors.filter((_, row) => valid[row].size === null))).toBeLessThan(0.05);
});

test('early stopping keeps the trees up to the best validation loss', async () => {
  const losses = model.curve.map(({ validLogLoss }) => validLogLoss);
  expect(model.trees).toBe(losses.indexOf(Math.min(...losses)));
  expect(model.curve).toHaveLength(model.trees + 21);
  expect(
    logLoss(
      await model.predict(valid),
      valid.map(({ y }) => y),
    ),
  ).toBeCloseTo(losses[model.trees], 6);
});

test('a weight of 2 is worth the row twice, and a weight of 0 leaves it out', async () => {
  const few = rows.slice(0, 600).map(({ size, y }) => ({ size: size && Math.round(4 * size), y }));
  const options = { target: 'y', trees: 10, leaves: 3, minLeafRows: 1 };
  const weighted = await trainGbm(
    few.map((row, at) => ({ ...row, w: at % 3 })),
    { ...options, weight: 'w' },
  );
  const repeated = await trainGbm(
    few.flatMap((row, at) => Array(at % 3).fill(row)),
    options,
  );
  const expected = await repeated.predict(few);
  for (const [row, value] of (await weighted.predict(few)).entries())
    expect(value).toBeCloseTo(expected[row], 5);
});

test('amounts are fitted as well far from zero, and at any scale', async () => {
  const fitted = async (scale, shift) => {
    const amounts = rows.map((row) => ({ ...row, y: shift + scale * (2 * row.y - 1) }));
    const gbm = await trainGbm(amounts, { target: 'y', trees: 10, loss: 'squared' });
    return (await gbm.predict(valid)).map((value) => (value - shift) / scale);
  };
  const plain = await fitted(1, 0);
  for (const other of [
    await fitted(1, 1e9),
    await fitted(2 ** -100, 0),
    await fitted(2 ** 400, 0),
  ]) {
    expect(mean(other.map((value, row) => Math.abs(value - plain[row])))).toBeLessThan(1e-4);
  }
});

test('each of 600 categories can have an effect of its own', async () => {
  const random = createRandom();
  const towns = Array.from({ length: 18_000 }, (_, row) => ({
    town: `t${row % 600}`,
    y: (row % 2) * 10 + random.normal(),
  }));
  const predicted = await (await trainGbm(towns, { target: 'y' })).predict(towns.slice(0, 600));
  expect(predicted.every((value, row) => Math.abs(value - (row % 2) * 10) < 1)).toBe(true);
});

test('a value that training never met follows the majority', async () => {
  const skewed = Array.from({ length: 500 }, (_, row) => ({
    x: row % 5,
    kind: row % 5 ? 'usual' : 'odd',
    y: row % 5 ? 10 : 0,
  }));
  for (const ignore of [['x'], ['kind']]) {
    const gbm = await trainGbm(skewed, { target: 'y', ignore });
    expect((await gbm.predict([{ x: null, kind: '__proto__' }]))[0]).toBeCloseTo(10, 2);
  }
});

test('contributions add up to the prediction, and noise gets little', async () => {
  const some = valid.slice(0, 50);
  const predicted = await model.predict(some);
  const sizes = { size: 0, shop: 0, noise: 0 };
  for (const [row, { scale, base, contributions }] of (await model.explain(some)).entries()) {
    expect(scale).toBe('log-odds');
    expect(sigmoid(contributions.reduce((sum, { value }) => sum + value, base))).toBeCloseTo(
      predicted[row],
      10,
    );
    for (const { feature, value } of contributions) sizes[feature] += Math.abs(value);
  }
  expect(sizes.noise).toBeLessThan(Math.min(sizes.size, sizes.shop) / 5);
});

test('a saved model answers the same, and the order of the columns changes nothing', async () => {
  expect(await loadGbm(model.toBytes()).predict(valid)).toEqual(await model.predict(valid));
  const reversed = rows.map((row) => Object.fromEntries(Object.entries(row).reverse()));
  const again = await trainGbm(reversed, { target: 'y', leaves: 6, valid, trees: 500 });
  expect(again.toBytes()).toEqual(model.toBytes());
});

test('a table large enough to be scored on threads gets the same answers', async () => {
  const wide = new Table([
    ...Array.from({ length: 100 }, (_, at) => [
      `x${at}`,
      Float64Array.from({ length: 500 }, (_, row) => Math.sin(row * at + 1)),
    ]),
    ['y', Float64Array.from({ length: 500 }, (_, row) => row % 3)],
  ]);
  const gbm = await trainGbm(wide, { target: 'y', trees: 4000, leaves: 2 });
  const many = await gbm.predict(wide.select(indices(45_000).map((row) => row % 500)));
  expect(many.subarray(-500)).toEqual(await gbm.predict(wide));
});

test('IDs are left out, columns named like the roles of a log are not, and no feature is needed', async () => {
  const named = rows.map(({ shop, y }, row) => ({ id: `row ${row}`, action: shop, y }));
  const gbm = await trainGbm(named, { target: 'y', trees: 2 });
  expect(gbm.features.map(({ name }) => name)).toEqual(['action']);
  expect(gbm.leftOut.map(({ column }) => column)).toEqual(['id']);
  const bare = await trainGbm([{ y: 0 }, { y: 0 }, { y: 0 }, { y: 1 }], { target: 'y' });
  expect((await bare.predict([{ y: 0 }]))[0]).toBeCloseTo(0.25);
});

test.each([
  [[], {}, 'empty-table', /no rows/],
  [
    [
      { x: 1, y: 1 },
      { x: 2, y: 1 },
    ],
    {},
    'one-class',
    /every row has the target 1/,
  ],
  [[{ x: 1, y: null }], {}, 'too-little-data', /no row has a target/],
  [
    [
      { x: 1, y: 0 },
      { x: 2, y: 7 },
    ],
    { loss: 'logistic' },
    'bad-target',
    /row 2, column "y".*"7"/,
  ],
  [
    [
      { w: 1, y: 0 },
      { w: -2, y: 1 },
    ],
    { weight: 'w' },
    'bad-weight',
    /row 2, column "w".*"-2"/,
  ],
  [
    [
      { w: 1, y: 0 },
      { w: null, y: 1 },
    ],
    { weight: 'w' },
    'bad-weight',
    /row 2, column "w"/,
  ],
  [[...rows, { ...rows[0], size: 'big' }], {}, 'bad-number', /row 4001, column "size"/],
  [rows, { target: 'sold' }, 'missing-column', /"sold"/],
  [rows, { leaves: 300 }, 'bad-option', /leaves must be/],
  [rows, { valid: [{ size: 1, y: 1 }] }, 'missing-column', /"noise"/],
])('bad input %# is refused by name', async (table, options, code, message) => {
  await expect(trainGbm(table, { target: 'y', ...options })).rejects.toMatchObject({
    code,
    message: expect.stringMatching(message),
  });
});

test('a timer can cancel training, so the event loop keeps turning', async () => {
  const options = {
    target: 'y',
    trees: 20_000,
    leaves: 200,
    minLeafRows: 1,
    signal: AbortSignal.timeout(30),
  };
  await expect(trainGbm(rows, options)).rejects.toMatchObject({ name: 'TimeoutError' });
});
