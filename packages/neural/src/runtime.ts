import { disableOnnxTelemetry } from '@nextbest/core';
import type { InferenceSession } from 'onnxruntime-node';
import { type Graph, isDynamic } from './graph.js';
import { writeOnnx } from './onnx-writer.js';

export type Feeds = Readonly<Record<string, Float32Array | Int32Array>>;
export type Results = Record<string, Float32Array>;

/** Runs a graph on flat, row-major arrays. The size of the batch is taken from their lengths. */
export type Program = (feeds: Feeds) => Promise<Results>;

export interface RuntimeOptions {
  /** Threads inside one operation. Default 1, at which small models are fastest. */
  readonly threads?: number;
  /** ONNX Runtime's execution providers. Default `['cpu']`. */
  readonly providers?: InferenceSession.SessionOptions['executionProviders'];
  /** Plans all memory in one block, which is quicker for a small model and doubles a large one. Default true. */
  readonly memoryPattern?: boolean;
}

const ERRORS_ONLY = 3;

/** Loads a graph into ONNX Runtime. Its native memory is freed when the program is collected. */
export async function startProgram(graph: Graph, options: RuntimeOptions = {}): Promise<Program> {
  disableOnnxTelemetry();
  const ort = await import('onnxruntime-node');
  const session = await ort.InferenceSession.create(writeOnnx(graph), {
    intraOpNumThreads: options.threads ?? 1,
    executionProviders: options.providers ?? ['cpu'],
    logSeverityLevel: ERRORS_ONLY,
    enableMemPattern: options.memoryPattern ?? true,
    // Threads that spin on after a run would take the cores from whatever runs next.
    extra: { session: { force_spinning_stop: '1' } },
  });
  const inputs = graph.inputs.map(({ name, shape }) => ({
    name,
    shape,
    fixedSize: shape.reduce((product, size) => (isDynamic(size) ? product : product * size), 1),
  }));
  return async (feeds) => {
    const tensors: Record<string, InstanceType<typeof ort.Tensor>> = {};
    for (const { name, shape, fixedSize } of inputs) {
      const data = feeds[name];
      const sizes = shape.map((size) => (isDynamic(size) ? data.length / fixedSize : size));
      tensors[name] = new ort.Tensor(data instanceof Int32Array ? 'int32' : 'float32', data, sizes);
    }
    const outputs = await session.run(tensors);
    const results: Results = {};
    for (const name in outputs) results[name] = outputs[name].data as Float32Array;
    return results;
  };
}
