import {
  dense,
  gelu,
  layerNorm,
  type Scope,
  type Signature,
  selfAttention,
  type Tensors,
  tf,
} from '@nextbest/neural';
import type { BertConfig } from './bert.js';

/** Rows of tokens. Several sequences may share a row, and do not see each other. */
export interface TokenGrid {
  readonly rows: number;
  readonly length: number;
}

export const isBertWeight = (name: string): boolean => name.startsWith('bert.');

/** The inputs that a `TokenBatch` of this grid fills. */
export function bertInputs(
  { width, tokenTypes }: BertConfig,
  { rows, length }: TokenGrid,
): Signature {
  return {
    tokens: { shape: [rows * length, width] },
    tokenTypes: { shape: [rows * length, tokenTypes] },
    tokenMask: { shape: [rows, 1, length, length] },
  };
}

/** The last layer's state for each token. Without `tokenMask`, all tokens are one sequence. */
export function bertStates(
  scope: Scope,
  { width, innerWidth, layers, heads, tokenTypes, epsilon }: BertConfig,
  inputs: Tensors,
): tf.Tensor {
  const attention = { heads, rows: inputs.tokenMask?.shape[0], bias: inputs.tokenMask };
  const types = tf.matMul(inputs.tokenTypes, scope.weight('bert.types', [tokenTypes, width]));
  let x = layerNorm(scope, 'bert.norm', tf.add(inputs.tokens, types), epsilon);
  for (let layer = 0; layer < layers; layer++) {
    const name = `bert.${layer}`;
    const attended = selfAttention(scope, `${name}.attention`, x, attention);
    x = layerNorm(scope, `${name}.attention.norm`, tf.add(attended, x), epsilon);
    const inner = gelu(dense(scope, `${name}.inner`, x, innerWidth));
    x = layerNorm(
      scope,
      `${name}.norm`,
      tf.add(dense(scope, `${name}.outer`, inner, width), x),
      epsilon,
    );
  }
  return x;
}
