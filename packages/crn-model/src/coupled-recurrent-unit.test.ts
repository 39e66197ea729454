import { createRandom } from '@nextbest/core';
import { compile, initialiseWeights, namedWeights } from '@nextbest/neural';
import { expect, it } from 'vitest';
import { largestGap } from '../test/small-log.js';
import { gatedRecurrentUnit, longShortTermMemory } from './baseline-units.js';
import { coupledRecurrentUnit } from './coupled-recurrent-unit.js';

const random = createRandom(1);
const vector = (length) => Array.from({ length }, () => random.normal());
const sum = (...vectors) => vectors[0].map((_, i) => vectors.reduce((total, v) => total + v[i], 0));
const times = (a, b) => a.map((value, i) => value * b[i]);
const oneMinus = (a) => a.map((value) => 1 - value);
const sigmoid = (a) => a.map((value) => 1 / (1 + Math.exp(-value)));
const tanh = (a) => a.map(Math.tanh);

/** Takes one step of a unit with random weights. `apply` multiplies by some columns of one of them. */
async function stepOnce(inputs, makeUnit, memoryNames) {
  const network = {
    inputs: Object.fromEntries(
      Object.entries(inputs).map(([name, { length }]) => [name, { shape: [1, length] }]),
    ),
    compute(tensors, scope) {
      const unit = makeUnit(scope, tensors);
      const parts = unit.step(
        unit.projections,
        memoryNames.map((name) => tensors[name]),
      );
      return Object.fromEntries(parts.map((part, at) => [`part${at}`, part]));
    },
  };
  const weights = initialiseWeights(network, random);
  weights.values.set(vector(weights.values.length));
  const named = namedWeights(weights);
  const apply = (name, x, from, count) => {
    const matrix = named.get(name) ?? named.get(`${name}.weight`);
    const column = (j) =>
      x.reduce(
        (total, value, i) => total + value * matrix[(i * matrix.length) / x.length + j],
        named.get(`${name}.bias`)?.[j] ?? 0,
      );
    return Array.from({ length: count }, (_, j) => column(from + j));
  };
  const feeds = Object.fromEntries(
    Object.entries(inputs).map(([name, values]) => [name, Float32Array.from(values)]),
  );
  const { part0, part1 = [] } = await (await compile(network, weights))(feeds);
  return { apply, actual: [...part0, ...part1] };
}

it('the coupled unit computes Eqs. 4 to 12', async () => {
  const [o, oStar, a, aStar] = [vector(3), vector(3), vector(2), vector(2)];
  const { apply, actual } = await stepOnce(
    { o, oStar, a, aStar },
    (scope, t) => coupledRecurrentUnit(scope, t.o, t.a),
    ['oStar', 'aStar'],
  );
  const zA = sigmoid(sum(apply('cru.W_za_ra', a, 0, 2), apply('cru.U_za_ra', aStar, 0, 2)));
  const rA = sigmoid(sum(apply('cru.W_za_ra', a, 2, 2), apply('cru.U_za_ra', aStar, 2, 2)));
  const zO = sigmoid(sum(apply('cru.W_zo_ro', o, 0, 3), apply('cru.U_zo_ro_i', oStar, 0, 3)));
  const rO = sigmoid(sum(apply('cru.W_zo_ro', o, 3, 3), apply('cru.U_zo_ro_i', oStar, 3, 3)));
  const rI = sigmoid(sum(apply('cru.W_i', a, 0, 2), apply('cru.U_zo_ro_i', oStar, 6, 2)));
  const aHat = tanh(sum(apply('cru.W_a', a, 0, 2), apply('cru.U_a', times(rA, aStar), 0, 2)));
  const oHat = tanh(
    sum(
      apply('cru.W_o', o, 0, 3),
      apply('cru.U_o', times(rO, oStar), 0, 3),
      apply('cru.I_o', times(rI, aHat), 0, 3),
    ),
  );
  const nextA = sum(times(oneMinus(zA), aStar), times(zA, aHat));
  const nextO = sum(times(oneMinus(zO), oStar), times(zO, oHat));
  expect(largestGap(actual, [...nextO, ...nextA])).toBeLessThan(1e-5);
});

it('the GRU computes its equations', async () => {
  const [x, h] = [vector(2), vector(3)];
  const { apply, actual } = await stepOnce(
    { x, h },
    (scope, t) => gatedRecurrentUnit(scope, 'u', t.x, 3),
    ['h'],
  );
  const [z, r] = [0, 3].map((from) =>
    sigmoid(sum(apply('u.W_z_r', x, from, 3), apply('u.U_z_r', h, from, 3))),
  );
  const candidate = tanh(sum(apply('u.W_h', x, 0, 3), apply('u.U_h', times(r, h), 0, 3)));
  expect(largestGap(actual, sum(times(oneMinus(z), h), times(z, candidate)))).toBeLessThan(1e-5);
});

it('the LSTM computes its equations', async () => {
  const [x, h, c] = [vector(2), vector(3), vector(3)];
  const { apply, actual } = await stepOnce(
    { x, h, c },
    (scope, t) => longShortTermMemory(scope, 'u', t.x, 3),
    ['h', 'c'],
  );
  const [i, f, o, g] = [0, 3, 6, 9].map((from) =>
    sum(apply('u.W', x, from, 3), apply('u.U', h, from, 3)),
  );
  const cell = sum(times(sigmoid(sum(f, [1, 1, 1])), c), times(sigmoid(i), tanh(g)));
  expect(largestGap(actual, [...times(sigmoid(o), tanh(cell)), ...cell])).toBeLessThan(1e-5);
});
