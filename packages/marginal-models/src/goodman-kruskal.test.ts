import fc from 'fast-check';
import { expect, test } from 'vitest';
import { goodmanKruskal } from './goodman-kruskal.js';

test('a town gives away its country, but a country only narrows down the town', async () => {
  const rows = ['Lyon', 'Nice', 'Bonn', 'Ulm'].map((town, at) => ({
    town,
    country: at < 2 ? 'FR' : 'DE',
    planet: 'Earth',
  }));
  expect(await goodmanKruskal(rows)).toEqual({
    columns: ['town', 'country', 'planet'],
    distinct: [4, 2, 1],
    tau: [
      [1, 1, null],
      [1 / 3, 1, null],
      [0, 0, null],
    ],
  });
});

test('τ is the share of proportional guessing errors that knowing the other column removes', async () => {
  const cell = fc.constantFrom('a', 'b', 'c', null);
  const errors = (group) =>
    group.reduce(
      (sum, { y }) => sum + group.filter((other) => other.y !== y).length / group.length,
      0,
    );
  await fc.assert(
    fc.asyncProperty(fc.array(fc.record({ x: cell, y: cell })), async (drawn) => {
      const rows = [...drawn, { x: 'a', y: 'a' }, { x: 'b', y: 'b' }];
      const groups = [...new Set(rows.map(({ x }) => x))].map((value) =>
        rows.filter(({ x }) => x === value),
      );
      const { tau } = await goodmanKruskal(rows, { columns: ['x', 'y'] });
      expect(tau[0][1]).toBeCloseTo(
        1 - groups.reduce((sum, group) => sum + errors(group), 0) / errors(rows),
        10,
      );
    }),
  );
});

test('quantities are cut into quantiles, so that being all different predicts nothing', async () => {
  const rows = Array.from({ length: 1000 }, (_, row) => ({ amount: row, parity: row % 2 }));
  expect(await goodmanKruskal(rows)).toMatchObject({
    distinct: [20, 2],
    tau: [
      [1, 0],
      [0, 1],
    ],
  });
  expect((await goodmanKruskal(rows, { categorical: ['amount'] })).tau[0][1]).toBe(1);
});
