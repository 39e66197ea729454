import type { Random } from '@nextbest/core';
import * as tf from '@tensorflow/tfjs-core';
import type { Graph, Shape } from './graph.js';
import { writeOnnx } from './onnx-writer.js';
import { type Program, type RuntimeOptions, startProgram } from './runtime.js';
import { type Signature, type Tensors, trace } from './trace.js';

/** A weight's first values: normal around `mean` (default 0) with deviation `spread` (default 0). */
export interface Start {
  readonly mean?: number;
  readonly spread?: number;
}

/** Gives a network its weights as it asks for them. */
export interface Scope {
  readonly training: boolean;
  /** The weight of this name. Asking twice shares it. */
  weight(name: string, shape: Shape, start?: Start): tf.Tensor;
  /** In training, moves a weight towards `value` at each step: a running average, not a gradient. */
  track(name: string, value: tf.Tensor): void;
}

/** A model, written once in tfjs operations, for training, serving and export alike. */
export interface Network {
  readonly inputs: Signature;
  compute(inputs: Tensors, scope: Scope): Tensors;
}

/** All weights of a network, end to end in the order of `layout`. */
export interface Weights {
  readonly layout: readonly { readonly name: string; readonly shape: Shape }[];
  readonly values: Float32Array;
}

export const sizeOf = (shape: Shape): number => tf.util.sizeFromShape([...shape]);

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

/** Finds the weights that a network asks for, and draws their first values. */
export function initialiseWeights(network: Network, random: Random): Weights {
  const asked = new Map<string, { shape: Shape; start: Start }>();
  const weight: Scope['weight'] = (name, shape, start = {}) => {
    asked.set(name, { shape, start });
    return tf.fill([...shape], 0);
  };
  trace(network.inputs, (inputs) =>
    network.compute(inputs, { training: true, weight, track() {} }),
  );
  const values = [...asked.values()].flatMap(({ shape, start: { mean = 0, spread = 0 } }) =>
    Array.from({ length: sizeOf(shape) }, () => mean + spread * random.normal()),
  );
  return {
    layout: Array.from(asked, ([name, { shape }]) => ({ name, shape })),
    values: Float32Array.from(values),
  };
}

/** The `weight` of a scope whose weights all come from one tensor, laid out like {@link Weights}. */
export function splitWeights(all: tf.Tensor, layout: Weights['layout']): Scope['weight'] {
  const parts =
    layout.length > 1
      ? tf.split(
          all,
          layout.map(({ shape }) => sizeOf(shape)),
        )
      : [all];
  const named = new Map(
    layout.map(({ name, shape }, at) => [name, tf.reshape(parts[at], [...shape])]),
  );
  return (name) => named.get(name) as tf.Tensor;
}

function traceFrozen(network: Network, weights: Weights): Graph {
  const named = namedWeights(weights);
  return trace(network.inputs, (inputs) => {
    const tensors = new Map(
      weights.layout.map(({ name, shape }) => [
        name,
        tf.tensor(named.get(name) as Float32Array, [...shape]),
      ]),
    );
    const weight = (name: string): tf.Tensor => tensors.get(name) as tf.Tensor;
    return network.compute(inputs, { training: false, weight, track() {} });
  });
}

/** The network with its weights as they are now, ready to run. */
export function compile(
  network: Network,
  weights: Weights,
  options?: RuntimeOptions,
): Promise<Program> {
  return startProgram(traceFrozen(network, weights), options);
}

/** The same network as an `.onnx` file, which needs only standard operators (opset 18). */
export function exportOnnx(
  network: Network,
  weights: Weights,
  metadata?: Readonly<Record<string, string>>,
): Uint8Array {
  return writeOnnx(traceFrozen(network, weights), metadata);
}

/** Like {@link compile}, but each run reads the weights anew, so it follows them as they train. */
export async function compileLive(
  network: Network,
  weights: Weights,
  options?: RuntimeOptions,
): Promise<Program> {
  const graph = trace(
    { ...network.inputs, _weights: { shape: [weights.values.length] } },
    (inputs) => {
      const weight = splitWeights(inputs._weights, weights.layout);
      return network.compute(inputs, { training: false, weight, track() {} });
    },
  );
  const program = await startProgram(graph, options);
  return (feeds) => program({ ...feeds, _weights: weights.values });
}
