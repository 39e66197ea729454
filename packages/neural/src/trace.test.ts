import '@tensorflow/tfjs-backend-cpu';
import { createRandom } from '@nextbest/core';
import * as tf from '@tensorflow/tfjs-core';
import { afterEach, beforeAll, describe, expect, it } from 'vitest';
import { BATCH } from './graph.js';
import { startProgram } from './runtime.js';
import { KERNELS, trace } from './trace.js';
import { loadGradients } from './trainer.js';
import { attend, gelu, normaliseRows } from './transformer.js';

beforeAll(async () => {
  tf.env().set('PROD', true);
  await tf.setBackend('cpu');
  await loadGradients();
});

const positive = (x) => tf.add(tf.square(x), 0.5);
const rows = (...ids) => tf.tensor1d(ids, 'int32');
const matrix = [3, 4];

/**
 * Each case: the shapes of its inputs, a function of them, and whether tfjs can differentiate it.
 * A fused operation is traced, and its plain definition is what tfjs runs.
 */
const CASES = {
  add: [[matrix, [4]], (a, b) => tf.add(a, b)],
  'add, both broadcast': [
    [
      [3, 1],
      [1, 4],
    ],
    (a, b) => tf.add(a, b),
  ],
  'add zeros of a larger shape': [[[4]], (a) => tf.add(a, tf.zeros(matrix))],
  'add a negation': [[matrix, matrix], (a, b) => tf.add(tf.neg(a), b)],
  sub: [[matrix, [3, 1]], (a, b) => tf.sub(a, b)],
  'sub from a scalar': [[matrix], (a) => tf.sub(1, a)],
  mul: [[matrix, [3, 1]], (a, b) => tf.mul(a, b)],
  'mul by ones': [[matrix], (a) => tf.mul(tf.onesLike(a), a)],
  div: [[matrix, [4]], (a, b) => tf.div(a, positive(b))],
  exp: [[matrix], (a) => tf.exp(a)],
  log: [[matrix], (a) => tf.log(positive(a))],
  sqrt: [[matrix], (a) => tf.sqrt(positive(a))],
  erf: [[matrix], (a) => tf.erf(a)],
  gelu: [
    [matrix],
    { fused: gelu, plain: (a) => tf.mul(a, tf.div(tf.add(tf.erf(tf.div(a, Math.SQRT2)), 1), 2)) },
  ],
  layerNorm: [
    [matrix, [4], [4]],
    {
      fused: (x, scale, shift) => normaliseRows(x, scale, shift, 0.01),
      plain(x, scale, shift) {
        const { mean, variance } = tf.moments(x, 1, true);
        return tf.add(
          tf.mul(tf.div(tf.sub(x, mean), tf.sqrt(tf.add(variance, 0.01))), scale),
          shift,
        );
      },
    },
  ],
  attention: [
    [
      [6, 12],
      [2, 1, 3, 3],
    ],
    {
      fused: (all, bias) => attend(all, { heads: 2, rows: 2, bias }),
      plain: (all, bias) =>
        tf.concat(
          tf.split(all, 2).map((row, at) => {
            const [q0, q1, k0, k1, v0, v1] = tf.split(row, 6, 1);
            const added = tf.reshape(tf.split(bias, 2)[at], [3, 3]);
            const head = (q, k, v) =>
              tf.matMul(
                tf.softmax(tf.add(tf.div(tf.matMul(q, k, false, true), Math.SQRT2), added)),
                v,
              );
            return tf.concat([head(q0, k0, v0), head(q1, k1, v1)], 1);
          }),
        ),
    },
  ],
  softmax: [[[2, 3, 4]], (a) => tf.softmax(a)],
  logSoftmax: [[matrix], (a) => tf.logSoftmax(a)],
  relu: [[matrix], (a) => tf.relu(a)],
  sigmoid: [[matrix], (a) => tf.sigmoid(a)],
  softplus: [[matrix], (a) => tf.softplus(tf.mul(a, 60))],
  tanh: [[matrix], (a) => tf.tanh(a)],
  'leaky step': [[matrix], (a) => tf.mul(a, tf.step(a, 0.2))],
  fill: [[matrix], (a) => tf.concat([a, tf.fill([1, 4], 7), tf.zerosLike(a)])],
  greater: [[matrix, [4]], (a, b) => tf.cast(tf.greater(a, b), 'float32'), false],
  greaterEqual: [[matrix], (a) => tf.mul(a, tf.cast(tf.greaterEqual(tf.relu(a), 0.1), 'float32'))],
  clone: [[matrix], (a) => tf.clone(a)],
  reshape: [[matrix], (a) => tf.tanh(tf.reshape(tf.reshape(a, [12]), [2, -1]))],
  transpose: [[[2, 3, 4]], (a) => tf.transpose(a, [2, 0, 1])],
  matMul: [[matrix, [4, 2]], (a, b) => tf.matMul(a, b)],
  'matMul, first transposed': [[matrix, [3, 2]], (a, b) => tf.matMul(a, b, true)],
  'matMul, second transposed': [[matrix, [2, 4]], (a, b) => tf.matMul(a, b, false, true)],
  'matMul of stacks': [
    [
      [2, 4, 3],
      [2, 5, 4],
    ],
    (a, b) => tf.matMul(a, b, true, true),
  ],
  'matMul plus a bias': [[matrix, [4, 2], [2]], (a, b, c) => tf.add(tf.matMul(a, b), c)],
  'matMul plus more than itself': [
    [matrix, [4, 1], matrix],
    (a, b, c) => tf.add(c, tf.matMul(a, b)),
  ],
  'matMul added to itself': [[matrix, [4, 2]], (a, b) => tf.add(tf.matMul(a, b), tf.matMul(a, b))],
  concat: [[matrix, [3, 2]], (a, b) => tf.concat([a, b, a], -1)],
  'split evenly': [[matrix], (a) => tf.mul(...tf.split(a, 2, 1))],
  'split unevenly, one part unused': [[matrix], (a) => tf.split(a, [1, 2])[1]],
  sum: [[[2, 3, 4]], (a) => tf.sum(a, [0, 2])],
  'sum of all': [[matrix], (a) => tf.sum(a)],
  mean: [[matrix], (a) => tf.mean(a, 1, true)],
  min: [[matrix], (a) => tf.min(a, 1)],
  'gather with repeats': [[matrix], (a) => tf.gather(a, rows(2, 0, 2, 2))],
  'gather columns': [[matrix], (a) => tf.gather(a, rows(3, 3, 1), 1)],
  segmentSum: [[matrix], (a) => tf.unsortedSegmentSum(a, rows(1, 4, 1), 5), false],
  topk: [[matrix], (a) => tf.add(...Object.values(tf.topk(a, 2))), false],
};

describe('a traced function equals tfjs on the cpu', () => {
  const used = new Set();
  const originals = { ...KERNELS };
  beforeAll(() => {
    for (const name in KERNELS) {
      KERNELS[name] = (...args) => {
        used.add(name);
        return originals[name](...args);
      };
    }
    return () => Object.assign(KERNELS, originals);
  });

  it.each(Object.entries(CASES))('%s', async (_, [shapes, definition, differentiable = true]) => {
    const { fused = definition, plain = definition } = definition;
    const random = createRandom(1);
    const names = shapes.map((_, at) => `x${at}`);
    const data = shapes.map((shape) =>
      Float32Array.from({ length: tf.util.sizeFromShape(shape) }, () => random.normal()),
    );
    const withGradients = (compute, inputs) => {
      // The tanh gives each element of the result its own gradient.
      const loss = (...xs) => tf.sum(tf.tanh(tf.mul(compute(...xs), 0.1)));
      const gradients = differentiable ? tf.grads(loss)(inputs) : [];
      return Object.fromEntries(
        [compute(...inputs), ...gradients].map((value, at) => [`y${at}`, value]),
      );
    };
    const byName = (values) => Object.fromEntries(names.map((name, at) => [name, values[at]]));

    const graph = trace(byName(shapes.map((shape) => ({ shape }))), (inputs) =>
      withGradients(fused, Object.values(inputs)),
    );
    const actual = await (await startProgram(graph))(byName(data));
    const expected = withGradients(
      plain,
      data.map((values, at) => tf.tensor(values, shapes[at])),
    );
    for (const [name, tensor] of Object.entries(expected)) {
      expect(graph.outputs.find((output) => output.name === name).shape).toEqual(tensor.shape);
      expect([...actual[name]]).toEqual(
        Array.from(tensor.dataSync(), (value) => expect.closeTo(value, 4)),
      );
    }
  });

  it('in cases that between them use every kernel', () => {
    expect([...used].sort()).toEqual(Object.keys(KERNELS).sort());
  });
});

describe('an open batch size', () => {
  it('runs at any size', async () => {
    const program = await startProgram(
      trace({ x: { shape: [2 * BATCH, 2] } }, ({ x }) => ({
        y: tf.reshape(tf.sub(...tf.split(x, 2)), [-1]),
      })),
    );
    expect([...(await program({ x: Float32Array.of(5, 6, 1, 1) })).y]).toEqual([4, 5]);
    expect([...(await program({ x: Float32Array.of(5, 6, 7, 8, 1, 1, 2, 2) })).y]).toEqual([
      4, 5, 5, 6,
    ]);
  });

  it('refuses an operation that would fix it', () => {
    expect(() => trace({ x: { shape: [BATCH, 2] } }, ({ x }) => ({ y: tf.zerosLike(x) }))).toThrow(
      /Fill would fix the size/,
    );
  });
});

describe("the host's tfjs", () => {
  const snapshot = () => [
    tf.getBackend(),
    tf.backend(),
    tf.engine().backendNames(),
    tf.memory().numTensors,
  ];
  let before = [];
  afterEach(() => {
    expect(snapshot()).toEqual(before);
    expect(tf.tidy(() => tf.add(1, 2).arraySync())).toBe(3);
  });

  it('is left as it was by a trace', () => {
    before = snapshot();
    trace({ x: { shape: [2] } }, ({ x }) => ({ y: tf.grad((v) => tf.sum(tf.exp(v)))(x) }));
  });

  it('is left as it was when an unsupported operation fails by name', () => {
    before = snapshot();
    expect(() => trace({ x: { shape: [2] } }, ({ x }) => ({ y: tf.cumsum(x) }))).toThrow(
      expect.objectContaining({
        code: 'unsupported-operation',
        message: expect.stringContaining('Cumsum'),
      }),
    );
  });

  it('keeps its own tensors out of a trace', () => {
    const own = tf.tensor1d([1, 2]);
    before = snapshot();
    expect(() => trace({ x: { shape: [2] } }, ({ x }) => ({ y: tf.add(x, own) }))).toThrow(
      /made outside/,
    );
    expect(own.arraySync()).toEqual([1, 2]);
  });
});
