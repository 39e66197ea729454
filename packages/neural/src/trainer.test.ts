import '@tensorflow/tfjs-backend-cpu';
import { createRandom } from '@nextbest/core';
import * as tf from '@tensorflow/tfjs-core';
import { beforeAll, expect, it } from 'vitest';
import { startBackgroundTrainer } from './background-trainer.js';
import { batchNorm, dense } from './layers.js';
import { compile, compileLive, initialiseWeights, splitWeights } from './network.js';
import { createTrainer } from './trainer.js';
import { namedWeights } from './weights.js';

beforeAll(() => tf.env().set('PROD', true));

const random = createRandom(1);
const x = Float32Array.from({ length: 32 }, () => 3 + 2 * random.normal());
const y = Float32Array.from({ length: 16 }, (_, row) => Math.abs(x[2 * row] - x[2 * row + 1]));
const closeTo = (values, digits) => Array.from(values, (value) => expect.closeTo(value, digits));

const regression = {
  inputs: { x: { shape: [16, 2] }, y: { shape: [16, 1] } },
  compute({ x, y }, scope) {
    const normal = batchNorm(scope, 'norm', x, tf.fill([16, 1], 1 / 16));
    const predicted = dense(scope, 'out', tf.relu(dense(scope, 'hidden', normal, 8)), 1);
    return { predicted, loss: tf.mean(tf.square(tf.sub(predicted, y))) };
  },
};

it("follows tfjs's own Adam step for step", async () => {
  const weights = initialiseWeights(regression, createRandom(2));
  const variable = tf.variable(tf.tensor1d(weights.values.slice()));
  const optimiser = tf.train.adam(0.01, 0.9, 0.999, 1e-8);
  const inputs = { x: tf.tensor(x, [16, 2]), y: tf.tensor(y, [16, 1]) };
  const step = await createTrainer(regression, weights);
  for (let i = 0; i < 20; i++) {
    const scope = () => ({
      training: true,
      weight: splitWeights(variable, weights.layout),
      track() {},
    });
    const expected = optimiser.minimize(() => regression.compute(inputs, scope()).loss, true);
    expect((await step({ x, y }, 0.01)).loss[0]).toBeCloseTo(expected.arraySync(), 4);
  }
});

it('serves what it trained, with the running statistics of batch normalisation', async () => {
  const weights = initialiseWeights(regression, createRandom(2));
  const live = await compileLive(regression, weights);
  const step = await createTrainer(regression, weights);
  for (let i = 0; i < 500; i++) await step({ x, y }, 0.02);
  const served = await (await compile(regression, weights))({ x, y });
  expect(served.loss[0]).toBeLessThan(0.01);
  expect([...(await live({ x, y })).predicted]).toEqual(closeTo(served.predicted, 5));
  const means = tf.mean(tf.tensor(x, [16, 2]), 0).dataSync();
  expect([...namedWeights(weights).get('norm.mean')]).toEqual(closeTo(means, 4));
});

it('decays matrices and leaves other weights alone', async () => {
  const idle = {
    inputs: {},
    compute: (_, scope) => ({
      loss: tf.sum(
        tf.mul(
          tf.add(
            scope.weight('matrix', [1, 1], { mean: 1 }),
            scope.weight('bias', [1], { mean: 1 }),
          ),
          0,
        ),
      ),
    }),
  };
  const weights = initialiseWeights(idle, random);
  await (await createTrainer(idle, weights, { weightDecay: 0.5 }))({}, 0.5);
  expect([...weights.values]).toEqual([0.75, 1]);
});

it('starts from given weights, and trains each at its own rate', async () => {
  const given = new Map([['out.bias', Float32Array.of(7)]]);
  const weights = initialiseWeights(regression, createRandom(2), given);
  const before = namedWeights({ ...weights, values: weights.values.slice() });
  const rateScales = weights.layout.map(({ name }) => (name === 'out.bias' ? 2 : 0));
  await (await createTrainer(regression, weights, { rateScales }))({ x, y }, 0.5);
  expect(namedWeights(weights).get('out.bias')[0]).toBeCloseTo(6, 5);
  expect(namedWeights(weights).get('out.weight')).toEqual(before.get('out.weight'));
});

it('trains the same in the background, even when stopped and resumed', async () => {
  const weights = initialiseWeights(regression, createRandom(2));
  let saved = { weights };
  for (let leg = 0; leg < 2; leg++) {
    const trainer = await startBackgroundTrainer(regression, saved.weights, saved);
    await Promise.all([1, 2, 3].map(() => trainer.step({ x, y }, 0.01)));
    await expect(trainer.step({ x: x.slice(1), y }, 0.01)).rejects.toThrow(/size/);
    saved = { weights: await trainer.weights(), state: await trainer.state() };
    await trainer.close();
  }
  const step = await createTrainer(regression, weights);
  for (let i = 0; i < 6; i++) await step({ x, y }, 0.01);
  expect(saved.weights.values).toEqual(weights.values);
});

it('gives nearly the same answers in int8', async () => {
  const weights = initialiseWeights(regression, createRandom(2));
  const [exact, rounded] = await Promise.all(
    ['float32', 'int8'].map(async (precision) => {
      const program = await compile(regression, weights, { precision });
      return [...(await program({ x, y })).predicted];
    }),
  );
  expect(rounded).not.toEqual(exact);
  expect(rounded).toEqual(closeTo(exact, 0.7));
});
