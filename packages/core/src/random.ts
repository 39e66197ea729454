import { randomNormal } from 'd3-random';
import { uniformFloat64 } from 'pure-rand/distribution/uniformFloat64';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import { checkNumber } from './options.js';

export const DEFAULT_SEED = 1;

export interface Random {
  /** Uniform in [0, 1). */
  uniform(): number;
  /** Uniform among the whole numbers from 0 to `count` - 1. */
  below(count: number): number;
  /** Standard normal. */
  normal(): number;
  /** An index, drawn in proportion to its weight. */
  weighted(weights: ArrayLike<number>): number;
  /** Shuffles in place, and returns its argument. */
  shuffle<T extends { length: number; [index: number]: unknown }>(items: T): T;
}

export function createRandom(seed: number = DEFAULT_SEED): Random {
  checkNumber('seed', seed, { integer: true });
  const generator = xoroshiro128plus(seed);
  // Neighbouring seeds start in neighbouring states; the jump makes their first draws unrelated.
  generator.jump();
  const uniform = (): number => uniformFloat64(generator);
  const below = (count: number): number => Math.floor(uniform() * count);
  return {
    uniform,
    below,
    normal: randomNormal.source(uniform)(),
    weighted(weights) {
      let total = 0;
      for (let i = 0; i < weights.length; i++) total += weights[i];
      let left = uniform() * total;
      let index = 0;
      while (index < weights.length - 1 && left >= weights[index]) left -= weights[index++];
      return index;
    },
    shuffle(items) {
      for (let i = items.length - 1; i > 0; i--) {
        const j = below(i + 1);
        const item = items[i];
        items[i] = items[j];
        items[j] = item;
      }
      return items;
    },
  };
}
