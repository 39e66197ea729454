import { indices, mean } from '@nextbest/core';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { CHANNELS, campaign, sigmoid } from '../../test/simulated-logs.js';
import { combineMarginals, loadMarginal, logLoss, trainMarginal } from '../index.js';
import { bestCombinations } from './best-combinations.js';

const USELESS = { font: 3, greeting: 10, footer: 30 };
const { rows } = campaign(6000, 1, USELESS);
const fresh = campaign(4000, 2, USELESS);
const ignore = Object.keys(USELESS);
const action = ['channel', 'hour'];
const model = await trainMarginal(rows, { action, ignore });
const logit = (chance) => Math.log(chance / (1 - chance));
const take = (ranking, count) => {
  const iterator = ranking[Symbol.iterator]();
  return Array.from({ length: count }, () => iterator.next().value);
};

test('the calibrated combination counts the client once; the product is the raw one', async () => {
  const some = fresh.rows.slice(0, 50);
  const { base, marginals } = await model.predictMarginals(some);
  const product = await (
    await trainMarginal(rows, { action, ignore, combination: 'product' })
  ).predict(some);
  const combined = [
    combineMarginals(marginals, base),
    combineMarginals(marginals, base, { combination: 'product' }),
  ];
  for (const [row, value] of (await model.predict(some)).entries()) {
    const [channel, hour] = marginals.map((marginal) => marginal[row]);
    expect(logit(value)).toBeCloseTo(logit(channel) + logit(hour) - logit(base[row]), 9);
    expect(product[row]).toBeCloseTo(channel * hour, 12);
    expect(combined[0][row]).toBeCloseTo(value, 12);
    expect(combined[1][row]).toBeCloseTo(product[row], 12);
  }
});

test('amounts combine by the same rule without logits, and have no product', async () => {
  const money = rows.slice(0, 2000).map((row) => ({ ...row, reward: 50 + 100 * row.reward }));
  const amounts = await trainMarginal(money, { action, ignore });
  const { base, marginals } = await amounts.predictMarginals(money.slice(0, 1));
  expect((await amounts.predict(money))[0]).toBeCloseTo(
    marginals[0][0] + marginals[1][0] - base[0],
    9,
  );
  expect(combineMarginals([[12], [15]], 10, { loss: 'squared' })).toEqual(Float64Array.of(17));
  await expect(trainMarginal(money, { action, combination: 'product' })).rejects.toThrow(
    /from 0 to 1/,
  );
  expect(() => combineMarginals([[1.2]], 0.5)).toThrow(/a chance from 0 to 1; got 1.2/);
  expect(() => combineMarginals([[0.2], []], 0.5)).toThrow(/same length/);
});

test('three useless decision variables leave it calibrated', async () => {
  const crowded = await trainMarginal(rows, { action: [...action, ...ignore] });
  const [predicted, plain] = [await crowded.predict(fresh.rows), await model.predict(fresh.rows)];
  expect(logLoss(predicted, fresh.chances) / logLoss(plain, fresh.chances)).toBeLessThan(1.005);
  const order = indices(4000).sort((a, b) => predicted[a] - predicted[b]);
  for (let start = 0; start < 4000; start += 800) {
    const errors = Array.from(
      order.subarray(start, start + 800),
      (row) => predicted[row] - fresh.chances[row],
    );
    expect(Math.abs(mean(errors))).toBeLessThan(0.04);
  }
});

test("the ranking is personal, and agrees with every action's score", async () => {
  const log = model.profile.read(fresh.rows.slice(0, 40));
  const scores = await model.score(log, indices(40));
  for (const [row, ranking] of (await model.rank(log, indices(40))).entries()) {
    const ranked = [...ranking];
    expect(ranked[0].action).toBe(`${CHANNELS[Number(fresh.rows[row].segment.at(-1))]} | evening`);
    expect(ranked.map(({ value }) => value)).toEqual(
      [...scores.subarray(row * 6, row * 6 + 6)].sort((a, b) => b - a),
    );
    for (const { action, value } of ranked)
      expect(value).toBe(scores[row * 6 + model.actions.indexOf(action)]);
  }
});

test('the best of 600 million combinations are found, though training saw almost none', async () => {
  const many = { a: 100, b: 100, c: 100, d: 100 };
  const { rows } = campaign(3000, 1, many);
  const names = [...action, ...Object.keys(many)];
  const wide = await trainMarginal(rows, { action: names, leaves: 6, trees: 60 });
  const [ranking] = await wide.rank(wide.profile.read(rows), Int32Array.of(0));
  const best = take(ranking, 20);
  const asked = best.map(({ action }) => ({
    ...rows[0],
    ...Object.fromEntries(action.split(' | ').map((level, at) => [names[at], level])),
  }));
  expect(new Set(best.map(({ action }) => action)).size).toBe(20);
  for (const [at, value] of (await wide.predict(asked)).entries())
    expect(value).toBeCloseTo(best[at].value, 12);
});

test('combinations come once each, in the order of sorting them all', () => {
  const terms = fc.array(fc.array(fc.integer({ min: -5, max: 5 }), { maxLength: 4 }), {
    minLength: 1,
    maxLength: 4,
  });
  fc.assert(
    fc.property(terms, (variables) => {
      const sums = variables.reduce(
        (all, own) => all.flatMap((sum) => own.map((term) => sum + term)),
        [0],
      );
      const found = [
        ...bestCombinations(variables.map((own) => ({ terms: own, allowed: [...own.keys()] }))),
      ];
      expect(found.map(({ sum }) => sum)).toEqual(sums.sort((a, b) => b - a));
      expect(new Set(found.map(({ levels }) => levels.join())).size).toBe(sums.length);
    }),
  );
});

test('a level seen once is ranked only on request, and one never seen adds nothing', async () => {
  const marked = rows
    .slice(0, 1000)
    .map((row, at) => ({ ...row, split: at % 10 === 9 ? 'valid' : 'train' }));
  const once = await trainMarginal([{ ...marked[0], channel: 'fax' }, ...marked], {
    action,
    ignore,
  });
  const log = once.profile.read([{ ...marked[0], channel: 'pigeon' }]);
  const count = async (supportedOnly) =>
    [...(await once.rank(log, indices(1), { supportedOnly }))[0]].length;
  expect([await count(false), await count(true)]).toEqual([8, 6]);
  const { base, marginals } = await once.predictMarginals(log);
  expect(marginals[0]).toEqual(base);
});

test('adding a marginal gives the model that training with it would', async () => {
  const first = await trainMarginal(rows, { action: 'channel', ignore: [...ignore, 'hour'] });
  const added = loadMarginal((await first.withMarginal(rows, 'hour')).toBytes());
  expect(added.variables).toEqual(model.variables);
  expect(await added.predict(fresh.rows)).toEqual(await model.predict(fresh.rows));
  expect(added.profile.unfittedRows(added.profile.read(rows))).toEqual(
    model.profile.unfittedRows(model.profile.read(rows)),
  );
  await expect(first.withMarginal(rows, 'segment')).rejects.toThrow(/takes "segment" as a feature/);
});

test('retraining one marginal on a new log leaves the others as they were', async () => {
  const swapped = campaign(3000, 3).rows.map((row) => ({
    ...row,
    hour: row.hour === 'evening' ? 'dawn' : 'evening',
  }));
  const retrained = loadMarginal((await model.withMarginal(swapped, 'hour')).toBytes());
  const [before, after] = [
    await model.predictMarginals(fresh.rows),
    await retrained.predictMarginals(fresh.rows),
  ];
  expect(after.base).toEqual(before.base);
  expect(after.marginals[0]).toEqual(before.marginals[0]);
  const [ranking] = await retrained.rank(retrained.profile.read(fresh.rows), indices(1));
  expect(take(ranking, 1)[0].action).toMatch(/dawn$/);
  // Rows that the untouched parts were fitted on still do not count as held out.
  expect(retrained.profile.unfittedRows(retrained.profile.read(rows))).toHaveLength(1200);
});

test('an explanation adds up to the prediction', async () => {
  const { base, contributions } = model.explain(fresh.rows, 0);
  const total = contributions.reduce((sum, { value }) => sum + value, base);
  expect(sigmoid(total)).toBeCloseTo((await model.predict(fresh.rows))[0], 10);
});

test('a log of one class is refused', async () => {
  const silent = rows.slice(0, 100).map((row) => ({ ...row, reward: 0 }));
  await expect(trainMarginal(silent, { action })).rejects.toMatchObject({ code: 'one-class' });
});
