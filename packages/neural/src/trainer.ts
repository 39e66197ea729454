import * as tf from '@tensorflow/tfjs-core';
import { type AdamOptions, createAdam } from './adam.js';
import type { Graph } from './graph.js';
import { type Network, namedWeights, splitWeights, type Weights } from './network.js';
import { type Feeds, type Results, type RuntimeOptions, startProgram } from './runtime.js';
import { trace } from './trace.js';

/** Takes one step on a batch, changing the weights in place, and returns the network's outputs. */
export type Trainer = (feeds: Feeds, learningRate: number) => Promise<Results>;

const TRACKED = '_tracked_';
const TRACKING_RATE = 0.1;

/** tfjs-core registers no gradients by itself; a host that has the rest of tfjs has them already. */
export async function loadGradients(): Promise<void> {
  if (!tf.getGradient('Add')) await import('#gradients');
}

/** Traces the network together with `_gradient`: that of its output `loss`, for the input `_weights`. */
function traceGradient(network: Network, { layout, values }: Weights): Graph {
  return trace({ ...network.inputs, _weights: { shape: [values.length] } }, (inputs) => {
    const kept: Record<string, tf.Tensor> = {};
    const keep = (name: string, value: tf.Tensor): void => {
      kept[name] = tf.keep(tf.clone(value));
    };
    try {
      const gradient = tf.grad((all) => {
        const outputs = network.compute(inputs, {
          training: true,
          weight: splitWeights(all, layout),
          track: (name, value) => keep(TRACKED + name, value),
        });
        for (const [name, value] of Object.entries(outputs)) keep(name, value);
        return outputs.loss;
      })(inputs._weights);
      return { ...kept, _gradient: gradient };
    } finally {
      // The graph has recorded them, and a symbolic tensor still names its value once disposed.
      tf.dispose(kept);
    }
  });
}

/** Trains a network by Adam to lower its scalar output `loss`. Every input needs a fixed shape. */
export async function createTrainer(
  network: Network,
  weights: Weights,
  options: AdamOptions & RuntimeOptions = {},
): Promise<Trainer> {
  await loadGradients();
  const graph = traceGradient(network, weights);
  const program = await startProgram(graph, options);
  const adam = createAdam(weights, options);
  const tracked = [...namedWeights(weights)].filter(([name]) =>
    graph.outputs.some((output) => output.name === TRACKED + name),
  );
  return async (feeds, learningRate) => {
    const results = await program({ ...feeds, _weights: weights.values });
    adam(results._gradient, learningRate);
    for (const [name, average] of tracked) {
      results[TRACKED + name].forEach((value, i) => {
        average[i] += TRACKING_RATE * (value - average[i]);
      });
    }
    return results;
  };
}
