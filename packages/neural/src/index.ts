export * as tf from '@tensorflow/tfjs-core';
export { BATCH } from './graph.js';
export { batchNorm, dense, project, withoutGradient } from './layers.js';
export {
  compile,
  compileLive,
  exportOnnx,
  initialiseWeights,
  type Network,
  namedWeights,
  type Scope,
  type Weights,
} from './network.js';
export type { Feeds, Program, Results, RuntimeOptions } from './runtime.js';
export type { Signature, Tensors } from './trace.js';
export { createTrainer, type Trainer } from './trainer.js';
