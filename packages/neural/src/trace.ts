import { NextbestError } from '@nextbest/core';
import * as tf from '@tensorflow/tfjs-core';
import { ELEMENTWISE_KERNELS } from './elementwise-kernels.js';
import type { ElementType, Graph, Port, Shape } from './graph.js';
import type { Kernel } from './kernel.js';
import { simplify } from './simplify.js';
import { STRUCTURAL_KERNELS } from './structural-kernels.js';
import { SymbolicBackend } from './symbolic-backend.js';

export type Tensors = Readonly<Record<string, tf.Tensor>>;
/** The inputs of a function, by name. A shape may hold `BATCH`, or a multiple of it. */
export type Signature = Readonly<
  Record<string, { readonly shape: Shape; readonly type?: 'float32' | 'int32' }>
>;

export const KERNELS = { ...ELEMENTWISE_KERNELS, ...STRUCTURAL_KERNELS } as Record<string, Kernel>;
const BACKEND_NAME = 'nextbest';

/** Runs `compute` once on symbolic tensors, and returns the graph of what it did. */
export function trace(signature: Signature, compute: (inputs: Tensors) => Tensors): Graph {
  const backend = new SymbolicBackend();
  const inputs = Object.entries(signature).map(([name, { shape, type = 'float32' }]) => ({
    name,
    shape,
    type,
  }));
  const outputs: Port[] = [];
  withBackend(backend, () => {
    const tensors = inputs.map(({ name, shape, type }) => [
      name,
      tf.engine().makeTensorFromTensorInfo(backend.result(name, shape, type)),
    ]);
    for (const [name, tensor] of Object.entries(compute(Object.fromEntries(tensors)))) {
      backend.graph.nodes.push({
        op: 'Identity',
        inputs: [backend.name(tensor)],
        outputs: [name],
        attributes: {},
      });
      outputs.push({ name, shape: tensor.shape, type: tensor.dtype as ElementType });
    }
  });
  const { nodes, constants } = backend.graph;
  return simplify({ inputs, outputs, nodes, constants, shapes: backend.shapes });
}

/**
 * tfjs has one engine for the whole process, which the host may be using. `tf.setBackend` can
 * restore neither "no backend yet" nor one that is still starting, so the fields are swapped here.
 */
function withBackend(backend: SymbolicBackend, work: () => void): void {
  const engine = tf.engine() as unknown as Record<string, unknown>;
  const { backendName, backendInstance, pendingBackendInit } = engine;
  Object.assign(engine, {
    backendName: BACKEND_NAME,
    backendInstance: backend,
    pendingBackendInit: null,
  });
  for (const [kernelName, kernel] of Object.entries(KERNELS)) {
    tf.registerKernel({
      kernelName,
      backendName: BACKEND_NAME,
      kernelFunc: ({ inputs, attrs }) =>
        kernel(backend, inputs as Record<string, tf.TensorInfo>, attrs),
    });
  }
  try {
    tf.tidy(work);
  } catch (error) {
    const missing = /^Kernel '(\w+)' not registered/.exec((error as Error).message)?.[1];
    if (!missing) throw error;
    throw new NextbestError(
      'unsupported-operation',
      `the tfjs operation ${missing} cannot be traced.`,
      { value: missing },
    );
  } finally {
    for (const kernelName of Object.keys(KERNELS)) tf.unregisterKernel(kernelName, BACKEND_NAME);
    Object.assign(engine, { backendName, backendInstance, pendingBackendInit });
  }
}
