import type { TensorInfo } from '@tensorflow/tfjs-core';
import type { SymbolicBackend } from './symbolic-backend.js';

/** Records one tfjs kernel as ONNX nodes, and returns its results' shapes and types. */
export type Kernel<Attrs = unknown> = (
  backend: SymbolicBackend,
  inputs: Readonly<Record<string, TensorInfo>>,
  attrs: Attrs,
) => TensorInfo | TensorInfo[];
