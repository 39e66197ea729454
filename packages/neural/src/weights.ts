import type { Shape } from './graph.js';

/** All weights of a network, end to end in the order of `layout`. */
export interface Weights {
  readonly layout: readonly { readonly name: string; readonly shape: Shape }[];
  readonly values: Float32Array;
}

export type NamedWeights = ReadonlyMap<string, Float32Array>;

export const sizeOf = (shape: Shape): number => shape.reduce((product, size) => product * size, 1);

/** Each weight's part of `values`, by name. They share its memory. */
export function namedWeights({ layout, values }: Weights): Map<string, Float32Array> {
  let end = 0;
  return new Map(
    layout.map(({ name, shape }) => {
      const start = end;
      end += sizeOf(shape);
      return [name, values.subarray(start, end)];
    }),
  );
}
