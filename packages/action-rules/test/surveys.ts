import { createRandom } from '@nextbest/core';
import type { Row } from './brute-force.js';

interface Shape {
  rows: number;
  ratings: number;
  levels?: number;
  missing?: number;
  /** How far the class follows the ratings, from 0 to 1. */
  signal?: number;
  seed?: number;
}

/** Simulated surveys, and the options that name their columns. Ratings move together. */
export function simulateSurveys({
  rows,
  ratings,
  levels = 4,
  missing = 0.05,
  signal = 0.8,
  seed = 1,
}: Shape) {
  const random = createRandom(seed);
  const flexible = Array.from({ length: ratings }, (_, rating) => `q${rating}`);
  const table = Array.from({ length: rows }, (): Row => {
    const mood = random.uniform();
    const blur = (weight: number) => (random.uniform() < weight ? mood : random.uniform());
    const known = <T>(value: T) => (random.uniform() < missing ? null : value);
    return {
      region: known(['north', 'south'][random.below(2)]),
      size: known(['small', 'large'][Math.floor(blur(0.3) * 2)]),
      ...Object.fromEntries(
        flexible.map((name) => [name, known(1 + Math.floor(blur(0.6) * levels))]),
      ),
      status: known(['Detractor', 'Passive', 'Promoter'][Math.floor(blur(signal) * 3)]),
    };
  });
  const columns = { target: 'status', stable: ['region', 'size'], flexible };
  return { table, options: { ...columns, from: 'Detractor', to: 'Promoter' } };
}

export const repeat = <T>(count: number, row: T): T[] => Array(count).fill(row);
