import { NextbestError } from '@nextbest/core';

/**
 * Stands for the size of the batch in a shape. Tracing needs a number, so it is a prime that no
 * real size is a multiple of: any axis that it divides is known to grow with the batch.
 */
export const BATCH = 1_000_003;
export const isDynamic = (size: number): boolean => size > 0 && size % BATCH === 0;

export type Shape = readonly number[];
export type ElementType = 'float32' | 'int32' | 'int64' | 'int8' | 'bool';
export type ConstantData = Float32Array | Int32Array | BigInt64Array | Int8Array | Uint8Array;
/** A bare number is a whole one. */
export type Attributes = Readonly<
  Record<string, number | string | readonly number[] | { readonly float: number }>
>;

export interface GraphNode {
  readonly op: string;
  readonly inputs: readonly string[];
  readonly outputs: readonly string[];
  readonly attributes: Attributes;
}

/** A named tensor at the edge of a graph: an input, an output or a constant. */
export interface Port {
  readonly name: string;
  readonly type: ElementType;
  readonly shape: Shape;
}

export interface Graph {
  readonly inputs: readonly Port[];
  readonly outputs: readonly Port[];
  readonly constants: readonly (Port & { readonly data: ConstantData })[];
  /** Each after the nodes whose outputs it takes. */
  readonly nodes: readonly GraphNode[];
  /** The shape of each node's outputs, as text. */
  readonly shapes: ReadonlyMap<string, string>;
}

const LARGEST_SHARED_CONSTANT = 64;

/** Records ONNX nodes. Asking twice for the same node or small constant gives the first again. */
export class GraphBuilder {
  readonly nodes: GraphNode[] = [];
  readonly constants: Graph['constants'][number][] = [];
  readonly #known = new Map<string, readonly string[]>();
  #count = 0;

  /** Returns the name of the node's only output. */
  node(op: string, inputs: readonly string[], attributes: Attributes = {}): string {
    return this.multiNode(op, inputs, attributes, 1)[0];
  }

  multiNode(
    op: string,
    inputs: readonly string[],
    attributes: Attributes,
    outputCount: number,
  ): readonly string[] {
    return this.#once(JSON.stringify([op, inputs, attributes]), outputCount, (outputs) => {
      this.nodes.push({ op, inputs, outputs, attributes });
    });
  }

  constant(type: ElementType, shape: Shape, data: ConstantData): string {
    const key =
      data.length > LARGEST_SHARED_CONSTANT ? `${this.#count}` : `${type} ${shape} ${data}`;
    return this.#once(key, 1, ([name]) => this.constants.push({ name, type, shape, data }))[0];
  }

  /** Sizes or axes for `op`, which must not depend on the size of the batch. */
  integers(op: string, values: readonly number[]): string {
    if (values.some(isDynamic)) {
      throw new NextbestError(
        'unsupported-operation',
        `${op} would fix the size of the batch, which is to stay open. Trace it with a fixed size.`,
      );
    }
    return this.constant('int64', [values.length], BigInt64Array.from(values, BigInt));
  }

  #once(key: string, count: number, add: (names: string[]) => void): readonly string[] {
    const known = this.#known.get(key);
    if (known) return known;
    const names = Array.from({ length: count }, () => `_${this.#count++}`);
    add(names);
    this.#known.set(key, names);
    return names;
  }
}
