import { Worker } from 'node:worker_threads';
import { disableOnnxTelemetry } from '@nextbest/core';
import type { AdamOptions, AdamState } from './adam.js';
import type { Network } from './network.js';
import type { RuntimeOptions } from './runtime.js';
import type { Trainer } from './steps.js';
import { traceGradient } from './trainer.js';
import type { Weights } from './weights.js';
import type { Requests } from './worker.js';

/** Calls are answered in the order in which they were made. */
export interface BackgroundTrainer {
  readonly step: Trainer;
  /** A copy of the weights as they are now. */
  weights(): Promise<Weights>;
  /** A copy of the optimiser's state, from which a new trainer can go on exactly. */
  state(): Promise<AdamState>;
  /** Ends the thread and frees its memory. */
  close(): Promise<void>;
}

/**
 * Like `createTrainer`, on a thread of its own and on a copy of the weights. ONNX Runtime blocks
 * the thread that calls it, and a large network's step is long enough to stall a host.
 */
export async function startBackgroundTrainer(
  network: Network,
  weights: Weights,
  { threads, providers, weightDecay, rateScales, state }: AdamOptions & RuntimeOptions = {},
): Promise<BackgroundTrainer> {
  const graph = await traceGradient(network, weights);
  disableOnnxTelemetry();
  const worker = new Worker(new URL(import.meta.resolve('#worker')), { execArgv: [] });
  const waiting: ((answer: { result?: unknown; error?: unknown }) => void)[] = [];
  let crash: unknown;
  let last: Promise<unknown> = Promise.resolve();
  worker.on('message', (answer) => waiting.shift()?.(answer));
  worker.on('error', (error) => {
    crash = error;
    for (const settle of waiting.splice(0)) settle({ error });
  });

  function ask<Name extends keyof Requests>(name: Name, ...args: Parameters<Requests[Name]>) {
    const answer = new Promise((resolve, reject) => {
      if (crash) throw crash;
      worker.postMessage({ name, args });
      waiting.push(({ result, error }) => (error ? reject(error) : resolve(result)));
    });
    last = answer.catch(() => {});
    return answer as ReturnType<Requests[Name]>;
  }
  const close = async (): Promise<void> => {
    // Ending the thread in the middle of a run would take the process with it.
    await last;
    await worker.terminate();
  };

  try {
    await ask('start', graph, weights, { threads, providers, weightDecay, rateScales, state });
  } catch (error) {
    await close();
    throw error;
  }
  return {
    step: (feeds, learningRate) => ask('step', feeds, learningRate),
    weights: () => ask('weights'),
    state: () => ask('state'),
    close,
  };
}
