import { checkIntact, type Random } from '@nextbest/core';
import * as tf from '@tensorflow/tfjs-core';
import type { Graph, Shape } from './graph.js';
import { writeOnnx } from './onnx-writer.js';
import { quantise } from './quantise.js';
import { type Program, type RuntimeOptions, startProgram } from './runtime.js';
import { type Signature, type Tensors, trace } from './trace.js';
import { type NamedWeights, namedWeights, sizeOf, type Weights } from './weights.js';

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

/**
 * Finds the weights that a network asks for, and draws their first values. Those that `given`
 * holds, such as pretrained ones, are copied from there.
 */
export function initialiseWeights(
  network: Network,
  random: Random,
  given: NamedWeights = new Map(),
): Weights {
  const asked = new Map<string, { shape: Shape; start: Start }>();
  const weight: Scope['weight'] = (name, shape, start = {}) => {
    asked.set(name, { shape, start });
    return tf.fill([...shape], 0);
  };
  trace(network.inputs, (inputs) =>
    network.compute(inputs, { training: true, weight, track() {} }),
  );
  const layout = Array.from(asked, ([name, { shape }]) => ({ name, shape }));
  const values = new Float32Array(layout.reduce((sum, { shape }) => sum + sizeOf(shape), 0));
  for (const [name, part] of namedWeights({ layout, values })) {
    const known = given.get(name);
    const { mean = 0, spread = 0 } = asked.get(name)?.start ?? {};
    if (known) part.set(known);
    else for (let i = 0; i < part.length; i++) part[i] = mean + spread * random.normal();
  }
  return { layout, values };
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

function traceFrozen(network: Network, weights: Weights | NamedWeights): Graph {
  const named = 'layout' in weights ? namedWeights(weights) : weights;
  return trace(network.inputs, (inputs) => {
    const tensors = new Map<string, tf.Tensor>();
    const weight: Scope['weight'] = (name, shape) => {
      const values = named.get(name);
      // Only weights from a file can differ from what the network asks for.
      checkIntact(values instanceof Float32Array && values.length === sizeOf(shape));
      if (!tensors.has(name)) tensors.set(name, tf.tensor(values as Float32Array, [...shape]));
      return tensors.get(name) as tf.Tensor;
    };
    return network.compute(inputs, { training: false, weight, track() {} });
  });
}

export type Precision = 'float32' | 'int8';

export interface CompileOptions extends RuntimeOptions {
  /**
   * With `int8`, products by a matrix of weights are taken in bytes. Each run scales its inputs
   * as a whole, so the rows of one run affect each other's rounding. Default `float32`.
   */
  readonly precision?: Precision;
}

/** The network with its weights as they are now, ready to run. */
export function compile(
  network: Network,
  weights: Weights | NamedWeights,
  options: CompileOptions = {},
): Promise<Program> {
  const graph = traceFrozen(network, weights);
  return startProgram(options.precision === 'int8' ? quantise(graph) : graph, options);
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
