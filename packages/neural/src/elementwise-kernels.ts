import * as tf from '@tensorflow/tfjs-core';
import type { Kernel } from './kernel.js';
import { ELEMENT_CODES } from './onnx-writer.js';
import type { SymbolicBackend } from './symbolic-backend.js';

const unary =
  (record: string | ((x: string, backend: SymbolicBackend) => string)): Kernel =>
  (backend, { x }) => {
    const input = backend.name(x);
    const name =
      typeof record === 'string' ? backend.graph.node(record, [input]) : record(input, backend);
    return backend.result(name, x.shape, x.dtype);
  };

/** `neutral` is the operand that leaves the other as it is, on either side. */
const binary =
  (op: string, { neutral, dtype }: { neutral?: number; dtype?: tf.DataType } = {}): Kernel =>
  (backend, { a, b }) => {
    const shape = tf.backend_util.assertAndGetBroadcastShape(a.shape, b.shape);
    const type = dtype ?? a.dtype;
    const operands = [a, b];
    // A tensor of one repeated number can be a scalar, if the other operand gives the shape.
    const filled = operands.findIndex(
      (operand, side) =>
        'fill' in backend.symbol(operand) && tf.util.arraysEqual(operands[1 - side].shape, shape),
    );
    const fill =
      filled < 0 ? undefined : (backend.symbol(operands[filled]) as { fill: number }).fill;
    if (fill !== undefined && fill === neutral) {
      return backend.tensor(backend.symbol(operands[1 - filled]), shape, type);
    }
    const names = operands.map((operand, side) =>
      side === filled ? backend.scalar(fill as number, operand.dtype) : backend.name(operand),
    );
    return backend.result(backend.graph.node(op, names), shape, type);
  };

const filledLike =
  (fill: number): Kernel =>
  (backend, { x }) =>
    backend.tensor({ fill }, x.shape, x.dtype);

const cast: Kernel<tf.CastAttrs> = (backend, { x }, { dtype }) => {
  if (dtype === x.dtype) return backend.tensor(backend.symbol(x), x.shape, dtype);
  const to = ELEMENT_CODES[dtype as keyof typeof ELEMENT_CODES];
  return backend.result(backend.graph.node('Cast', [backend.name(x)], { to }), x.shape, dtype);
};

/** The gradient of ReLU. Going through Relu shares the forward pass's node, so its input can be freed. */
const step: Kernel<tf.StepAttrs> = (backend, { x }, { alpha }) => {
  const { graph } = backend;
  const zero = backend.scalar(0, x.dtype);
  const positive = graph.node('Greater', [graph.node('Relu', [backend.name(x)]), zero]);
  const name =
    alpha === 0
      ? graph.node('Cast', [positive], { to: ELEMENT_CODES.float32 })
      : graph.node('Where', [positive, backend.scalar(1, x.dtype), backend.scalar(alpha, x.dtype)]);
  return backend.result(name, x.shape, x.dtype);
};

const fill: Kernel<tf.FillAttrs> = (backend, _, { shape, value, dtype }) =>
  backend.tensor({ fill: value as number }, shape, dtype ?? 'float32');

/** Kernels that treat each element on its own, by their tfjs names. */
export const ELEMENTWISE_KERNELS = {
  Add: binary('Add', { neutral: 0 }),
  Sub: binary('Sub'),
  Multiply: binary('Mul', { neutral: 1 }),
  RealDiv: binary('Div'),
  Equal: binary('Equal', { dtype: 'bool' }),
  Greater: binary('Greater', { dtype: 'bool' }),
  GreaterEqual: binary('GreaterOrEqual', { dtype: 'bool' }),
  Neg: unary('Neg'),
  Erf: unary('Erf'),
  Exp: unary('Exp'),
  Log: unary('Log'),
  Sqrt: unary('Sqrt'),
  Square: unary((x, { graph }) => graph.node('Mul', [x, x])),
  Relu: unary('Relu'),
  Sigmoid: unary('Sigmoid'),
  Softplus: unary('Softplus'),
  Tanh: unary('Tanh'),
  Step: step,
  Cast: cast,
  Fill: fill,
  OnesLike: filledLike(1),
  ZerosLike: filledLike(0),
};
