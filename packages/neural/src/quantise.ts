import type { Graph, GraphNode } from './graph.js';
import { ELEMENT_CODES } from './onnx-writer.js';
import { simplify } from './simplify.js';

/** Seven bits: on processors without VNNI, sums of two products of full bytes would saturate. */
const LARGEST_WEIGHT = 63;

/** A matrix as small whole numbers, with a scale for each column. */
function roundColumns(matrix: Float32Array, columns: number) {
  const scales = new Float32Array(columns).fill(2 ** -100);
  const bytes = new Int8Array(matrix.length);
  for (let row = 0; row < matrix.length; row += columns) {
    for (let i = 0; i < columns; i++) {
      const needed = Math.abs(matrix[row + i]) / LARGEST_WEIGHT;
      if (needed > scales[i]) scales[i] = needed;
    }
  }
  for (let row = 0; row < matrix.length; row += columns) {
    for (let i = 0; i < columns; i++)
      bytes[row + i] = Math.floor(matrix[row + i] / scales[i] + 0.5);
  }
  return { bytes, scales };
}

/**
 * Takes each product by a constant matrix in bytes, and rounds its other operand as it arrives.
 * The nodes are standard ones, in the pattern that ONNX Runtime fuses into one.
 */
export function quantise(graph: Graph): Graph {
  const constants = new Map(graph.constants.map((constant) => [constant.name, constant]));
  const nodes = graph.nodes.flatMap((node): GraphNode[] => {
    const [x, weight, addend] = node.inputs;
    const matrix = constants.get(weight);
    const { transA, transB } = node.attributes;
    if (node.op !== 'Gemm' || !matrix || transA || transB) return [node];

    const { shape } = matrix;
    const { bytes, scales } = roundColumns(matrix.data as Float32Array, shape[1]);
    const [byteName, scaleName] = [`${weight}.bytes`, `${weight}.scales`];
    constants.set(byteName, { name: byteName, type: 'int8', shape, data: bytes });
    constants.set(scaleName, { name: scaleName, type: 'float32', shape: [shape[1]], data: scales });

    const [y] = node.outputs;
    const steps: GraphNode[] = [];
    const add = (op: string, inputs: string[], outputs: string[], attributes = {}): void => {
      steps.push({ op, inputs, outputs, attributes });
    };
    add('DynamicQuantizeLinear', [x], [`${y}.x`, `${y}.step`, `${y}.zero`]);
    add('MatMulInteger', [`${y}.x`, byteName, `${y}.zero`], [`${y}.whole`]);
    add('Cast', [`${y}.whole`], [`${y}.float`], { to: ELEMENT_CODES.float32 });
    add('Mul', [`${y}.step`, scaleName], [`${y}.scale`]);
    add('Mul', [`${y}.float`, `${y}.scale`], [addend ? `${y}.product` : y]);
    if (addend) add('Add', [`${y}.product`, addend], [y]);
    return steps;
  });
  return simplify({ ...graph, nodes, constants: [...constants.values()] });
}
