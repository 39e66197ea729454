import { NextbestError } from '@nextbest/core';
import * as tf from '@tensorflow/tfjs-core';
import {
  type ConstantData,
  type ElementType,
  GraphBuilder,
  isDynamic,
  type Shape,
} from './graph.js';

/**
 * What a tensor stands for while tracing: a value of the graph, or one number throughout.
 * Tensors of different shapes can share it, so a reshape costs nothing until an operation needs it.
 */
export type Symbolic = { readonly name: string; readonly shape: Shape } | { readonly fill: number };

const ARRAY_TYPES = { float32: Float32Array, int32: Int32Array, bool: Uint8Array };

/** A tfjs backend that holds no numbers: its kernels add nodes to a graph. */
export class SymbolicBackend extends tf.KernelBackend {
  readonly graph = new GraphBuilder();
  readonly shapes = new Map<string, string>();
  readonly #symbols = new WeakMap<object, Symbolic>();

  /** A tensor that stands for `symbol`. */
  tensor(symbol: Symbolic, shape: Shape, dtype: tf.DataType): tf.TensorInfo {
    const dataId = {};
    this.#symbols.set(dataId, symbol);
    return { dataId, shape: [...shape], dtype };
  }

  /** A tensor for the graph's value `name`, which in the graph has the shape `graphShape`. */
  result(name: string, shape: Shape, dtype: tf.DataType, graphShape: Shape = shape): tf.TensorInfo {
    this.shapes.set(name, graphShape.join());
    return this.tensor({ name, shape: graphShape }, shape, dtype);
  }

  symbol({ dataId }: tf.TensorInfo): Symbolic {
    const symbol = this.#symbols.get(dataId);
    if (symbol) return symbol;
    throw new NextbestError(
      'unsupported-operation',
      'a traced function cannot use a tensor that was made outside it.',
    );
  }

  /** The name of a tensor's value in the graph, in the given shape. */
  name(tensor: tf.TensorInfo, shape: Shape = tensor.shape): string {
    const { graph } = this;
    const symbol = this.symbol(tensor);
    if ('fill' in symbol) {
      const scalar = this.scalar(symbol.fill, tensor.dtype);
      return shape.length === 0
        ? scalar
        : graph.node('Expand', [scalar, graph.integers('Fill', shape)]);
    }
    if (symbol.shape.join() === shape.join()) return symbol.name;
    const open = shape.findIndex(isDynamic);
    const sizes = shape.map((size, axis) => (axis === open ? -1 : size));
    return graph.node('Reshape', [symbol.name, graph.integers('Reshape', sizes)]);
  }

  scalar(value: number, dtype: tf.DataType): string {
    const type = dtype as keyof typeof ARRAY_TYPES;
    return this.graph.constant(type, [], ARRAY_TYPES[type].of(value));
  }

  override write(
    values: tf.backend_util.BackendValues,
    shape: number[],
    dtype: tf.DataType,
  ): object {
    const data = values as Exclude<ConstantData, BigInt64Array>;
    const symbol = data.every((value: number) => value === data[0])
      ? { fill: data[0] }
      : { name: this.graph.constant(dtype as ElementType, shape, data), shape };
    return this.tensor(symbol, shape, dtype).dataId;
  }

  override readSync(): never {
    throw new NextbestError(
      'unsupported-operation',
      "a tensor's values cannot be read while it is being traced.",
    );
  }

  // The graph outlives its tensors, so there is nothing to count or free.
  override incRef(): void {}

  override disposeData(): boolean {
    return true;
  }

  override numDataIds(): number {
    return 0;
  }
}
