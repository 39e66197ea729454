import { NextbestError, toDecisionLog } from '@nextbest/core';
import { expect, test } from 'vitest';
import { blendWeights } from '../src/auto/blend-weights.js';
import { loadAuto, loadModel, summariseModel, trainAuto } from '../src/index.js';
import { loadMeans, meansBy, simulateLog, trueChance } from './scorers.js';

const learners = [meansBy('region'), meansBy('age')];
const loaders = { means: loadMeans };
const twoCauses = simulateLog({
  clients: 10_000,
  chanceOfReward: (action, row) => trueChance(action, row) + (row.region === 'north' ? 0.2 : 0),
});
const blend = await trainAuto(twoCauses, { learners });

test('picks one model when the other adds nothing, and says which', async () => {
  const log = simulateLog({
    clients: 20_000,
    chanceOfReward: (_, { age }) => (age === 'old' ? 0.8 : 0.2),
  });
  const model = await trainAuto(log, { learners });
  const alone = await learners[1](log);
  expect(summariseModel(model).contenders).toEqual([
    { kind: 'means', weight: 1, validMse: expect.closeTo(alone.training.validMse, 12) },
    { kind: 'means', weight: 0, validMse: expect.closeTo(0.25, 1) },
  ]);
  expect(await model.predict(log)).toEqual(await alone.predict(log));
});

test('blends models that know different things, for a lower error than either', async () => {
  for (const { weight, validMse } of blend.contenders) {
    expect(weight).toBeGreaterThan(0.2);
    expect(blend.training.validMse).toBeLessThan(validMse);
  }
  const log = toDecisionLog(twoCauses);
  const scores = await blend.score(log, Int32Array.of(0));
  const [predicted] = await blend.predict(log);
  expect(scores[blend.actions.indexOf(twoCauses[0].action)]).toBe(predicted);
});

test('reloads from one file, which holds the training profile once', async () => {
  const bytes = blend.toBytes();
  const reloaded = await loadModel(bytes, loaders);
  expect(await reloaded.predict(twoCauses)).toEqual(await blend.predict(twoCauses));
  expect(summariseModel(reloaded)).toEqual(summariseModel(blend));
  expect(reloaded.toBytes()).toEqual(bytes);
  expect(bytes.length).toBeLessThan(1.2 * blend.profile.arrays.fitted.byteLength);
});

test('refuses a damaged file, and one whose member it cannot open', async () => {
  const bytes = blend.toBytes();
  await expect(loadAuto(bytes.slice(0, -9), loaders)).rejects.toMatchObject({
    code: 'damaged-model',
  });
  await expect(loadAuto(bytes, {})).rejects.toThrow(/kind "means"/);
});

test('goes on without a learner that the data does not suit, but hides no other fault', async () => {
  const failing = (code) => () => Promise.reject(new NextbestError(code, 'no.'));
  const train = (...list) => trainAuto(twoCauses.slice(0, 500), { learners: list });
  expect((await train(failing('too-large'), learners[0])).contenders).toHaveLength(1);
  await expect(train(failing('too-large'))).rejects.toMatchObject({ code: 'too-large' });
  await expect(train(failing('bad-option'), learners[0])).rejects.toMatchObject({
    code: 'bad-option',
  });
  await expect(train()).rejects.toThrow(/at least one learner/);
});

test('blend weights are the least-squares ones', () => {
  const errors = (...values) => Float64Array.from(values);
  // Independent errors are weighted by the inverse of their variance.
  const weights = blendWeights([errors(1, 0, 0), errors(0, 1, 0), errors(0, 0, 2 ** 0.5)]);
  expect(weights).toEqual([0.4, 0.4, 0.2].map((weight) => expect.closeTo(weight, 9)));
  expect(blendWeights([errors(1, 2), errors(1, 2)])).toEqual([1, 0]);
  expect(blendWeights([errors(2, 4), errors(1, 2)])).toEqual([0, 1]);
});
