import { expect, it } from 'vitest';
import { mean } from './metrics.js';
import { createRandom } from './random.js';

const draws = (draw) => Array.from({ length: 10_000 }, (_, at) => draw(at));

it('repeats for a seed, and gives neighbouring seeds unrelated first draws', () => {
  expect(draws(createRandom(7).normal)).toEqual(draws(createRandom(7).normal));
  const firsts = draws((seed) => createRandom(seed).uniform());
  expect(mean(firsts)).toBeCloseTo(0.5, 1.7);
  expect(mean(firsts.slice(1).map((value, at) => Math.abs(value - firsts[at])))).toBeCloseTo(
    1 / 3,
    1,
  );
});

it('draws in proportion to the weights, and shuffles evenly', () => {
  const random = createRandom(1);
  const picks = draws(() => random.weighted([1, 0, 3]));
  expect(picks).not.toContain(1);
  expect(mean(picks)).toBeCloseTo(1.5, 1);
  expect(mean(draws(() => random.shuffle([0, 1, 2])[2]))).toBeCloseTo(1, 1);
});
