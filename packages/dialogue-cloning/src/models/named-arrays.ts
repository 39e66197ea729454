import type { ModelArray } from '@nextbest/core';

/** A group of arrays as a model file holds it. */
export const withPrefix = (
  prefix: string,
  arrays: Iterable<readonly [string | number, Float32Array]>,
): Record<string, Float32Array> =>
  Object.fromEntries(Array.from(arrays, ([name, values]) => [prefix + name, values]));

export const arraysUnder = (
  prefix: string,
  arrays: Readonly<Record<string, ModelArray>>,
): Map<string, Float32Array> =>
  new Map(
    Object.entries(arrays)
      .filter(([name]) => name.startsWith(prefix))
      .map(([name, values]) => [name.slice(prefix.length), values as Float32Array]),
  );
