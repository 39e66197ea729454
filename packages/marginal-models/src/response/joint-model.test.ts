import {
  createRandom,
  gather,
  indices,
  loggedRows,
  mean,
  openRows,
  toDecisionLog,
} from '@nextbest/core';
import { expect, test } from 'vitest';
import { CHANNELS, campaign, sigmoid, temperaments } from '../../test/simulated-logs.js';
import { loadBoosted, trainBoosted } from '../index.js';

const model = await trainBoosted(temperaments(700).rows);
const fresh = temperaments(300, 2);
const log = toDecisionLog(fresh.rows);

/** The share of the open decisions in which the best action is the one that the client prefers. */
async function hitRate(scorer, rows) {
  const asked = toDecisionLog(rows);
  const scores = await scorer.score(asked, openRows(asked));
  const hits = fresh.preferred.map((liked, client) => {
    const own = scores.subarray(client * 3, client * 3 + 3);
    return Number(scorer.actions[own.indexOf(Math.max(...own))] === liked);
  });
  return mean(hits);
}

test('it learns a temperament that shows only in earlier answers', async () => {
  expect(await hitRate(model, fresh.rows)).toBeGreaterThan(0.8);
});

test('it stays sensible when the earlier rewards are empty', async () => {
  const blank = fresh.rows.map((row) => ({ ...row, reward: null }));
  expect(await hitRate(model, blank)).toBeGreaterThan(0.75);
  expect(Math.abs(mean(await model.predict(blank)) - mean(await model.predict(log)))).toBeLessThan(
    0.02,
  );
});

test('earlier rewards are used only if the profile allows it', async () => {
  const flipped = fresh.rows.map((row) => ({
    ...row,
    reward: row.reward === null ? null : 1 - row.reward,
  }));
  const blind = await trainBoosted(temperaments(300).rows, { pastRewards: false });
  expect(await blind.predict(flipped)).toEqual(await blind.predict(log));
  expect(await model.predict(flipped)).not.toEqual(await model.predict(log));
});

test("a score ignores its row's action and reward, and all later rows", async () => {
  const cut = fresh.rows
    .filter(({ step }) => step <= 3)
    .map((row) => (row.step < 3 ? row : { ...row, action: null, reward: null }));
  const [short, thirds] = [toDecisionLog(cut), indices(log.rowCount, (row) => row % 7 === 3)];
  expect(await model.score(short, openRows(short))).toEqual(await model.score(log, thirds));
});

test('scores agree with predictions, in any order of rows and in calls that overlap', async () => {
  const rows = createRandom().shuffle(loggedRows(log));
  const [scores, predicted] = await Promise.all([
    model.score(log, rows),
    model.predict(log, { rows }),
  ]);
  const logged = Array.from(
    rows,
    (row, i) => i * 3 + model.actions.indexOf(fresh.rows[row].action),
  );
  expect(gather(scores, logged)).toEqual(predicted);
  for (const i of [0, 1, 2])
    expect((await model.predict(log, { rows: rows.slice(i, i + 1) }))[0]).toBe(predicted[i]);
  await expect(model.score(log, Int32Array.of(log.rowCount))).rejects.toMatchObject({
    code: 'bad-option',
  });
});

test('an explanation adds up to the score, and names the history behind it', async () => {
  const { base, contributions } = model.explain(log, 6, model.actions[1]);
  const total = contributions.reduce((sum, { value }) => sum + value, base);
  expect(sigmoid(total)).toBeCloseTo((await model.score(log, Int32Array.of(6)))[1], 10);
  expect(contributions[0].feature).toBe('rate of promise after this action');
  expect(() => model.explain(log, 6)).toThrow(/row 7: the decision is open/);
});

test('a saved model answers the same', async () => {
  const loaded = loadBoosted(model.toBytes());
  expect(await loaded.score(log, openRows(log))).toEqual(await model.score(log, openRows(log)));
  expect(loaded.training).toEqual(model.training);
});

test('on a small log of pure noise it stays near the mean', async () => {
  const random = createRandom(3);
  const rows = campaign(600).rows.map((row) => ({
    ...row,
    reward: Number(random.uniform() < 0.3),
  }));
  const predicted = await (await trainBoosted(rows, { action: 'channel' })).predict(rows);
  expect(Math.sqrt(mean(predicted.map((value) => (value - mean(predicted)) ** 2)))).toBeLessThan(
    0.04,
  );
});

test('forty rows are enough for a plain difference between actions', async () => {
  const rows = Array.from({ length: 40 }, (_, row) => ({
    action: CHANNELS[row % 2],
    reward: row % 2,
  }));
  const [bad, good] = await (await trainBoosted(rows)).predict(rows);
  expect(good - bad).toBeGreaterThan(0.5);
});

test('money is predicted in its own units, within the range seen', async () => {
  const { rows, chances } = campaign(3000);
  const money = rows.map((row, at) => ({ ...row, reward: row.reward * (400 + (at % 200)) }));
  const predicted = await (await trainBoosted(money, { action: ['channel', 'hour'] })).predict(
    money,
  );
  expect(mean(predicted.map((value, row) => Math.abs(value - 500 * chances[row])))).toBeLessThan(
    30,
  );
  expect(Math.min(...predicted)).toBeGreaterThanOrEqual(0);
});

test('an action seen once, or never, is valued like the ordinary ones', async () => {
  const rows = campaign(1500).rows.map((row, at) => ({
    ...row,
    split: at % 10 === 9 ? 'valid' : 'train',
  }));
  const once = await trainBoosted([{ ...rows[0], channel: 'fax', reward: 1 }, ...rows], {
    action: 'channel',
  });
  const asked = [...CHANNELS, 'fax', 'pigeon'].map((channel) => ({ ...rows[0], channel }));
  const predicted = await once.predict(asked);
  for (const value of predicted.subarray(3)) {
    expect(value).toBeGreaterThan(Math.min(...predicted.subarray(0, 3)) - 0.05);
    expect(value).toBeLessThan(Math.max(...predicted.subarray(0, 3)) + 0.05);
  }
});

test('more actions than fit in a batch are all scored', async () => {
  const { rows } = campaign(9000, 1, { topic: 200, wording: 100 });
  const wide = await trainBoosted(rows, {
    action: ['channel', 'topic', 'wording'],
    trees: 20,
    leaves: 6,
  });
  expect(wide.actions.length).toBeGreaterThan(4096);
  const scores = await wide.score(wide.profile.read(rows), Int32Array.of(0, 1));
  const asked = wide.actions.map((action) => {
    const [channel, topic, wording] = action.split(' | ');
    return { ...rows[1], channel, topic, wording };
  });
  expect(scores.subarray(wide.actions.length)).toEqual(await wide.predict(asked));
});
