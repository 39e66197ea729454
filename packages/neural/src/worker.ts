import { type MessagePort, parentPort } from 'node:worker_threads';
import { type AdamOptions, type AdamState, createAdamState } from './adam.js';
import type { Graph } from './graph.js';
import type { Feeds, RuntimeOptions } from './runtime.js';
import { startSteps, type Trainer } from './steps.js';
import type { Weights } from './weights.js';

let weights: Weights;
let state: AdamState;
let trainer: Trainer;

const requests = {
  async start(graph: Graph, given: Weights, options: AdamOptions & RuntimeOptions): Promise<void> {
    weights = given;
    state = options.state ?? createAdamState(given);
    trainer = await startSteps(graph, weights, { ...options, state, memoryPattern: false });
  },
  step: (feeds: Feeds, learningRate: number) => trainer(feeds, learningRate),
  weights: async () => weights,
  state: async () => state,
};
export type Requests = typeof requests;

const port = parentPort as MessagePort;
let queue = Promise.resolve();
port.on('message', ({ name, args }: { name: keyof Requests; args: unknown[] }) => {
  queue = queue
    .then(() => (requests[name] as (...args: unknown[]) => Promise<unknown>)(...args))
    .then(
      (result) => port.postMessage({ result }),
      (error) => port.postMessage({ error }),
    );
});
