// The parts of a transformer (Vaswani et al. 2017). Their gradients are written out, which takes
// far fewer passes over memory than differentiating them step by step.
import * as tf from '@tensorflow/tfjs-core';
import { dense } from './layers.js';
import type { Scope } from './network.js';

/** Added to a score before a softmax, it gives a share of exactly 0. */
export const MASKED = -1e9;

/** `x·Φ(x)` (Hendrycks and Gimpel 2016). */
export function gelu(input: tf.Tensor): tf.Tensor {
  return tf.customGrad((...args) => {
    const [x, save] = args as [tf.Tensor, tf.GradSaveFunc];
    // In this order ONNX Runtime knows the pattern, and fuses it where no gradient is taken.
    const twiceCdf = tf.add(tf.erf(tf.div(x, Math.SQRT2)), 1);
    save([x, twiceCdf]);
    return {
      value: tf.mul(tf.mul(x, twiceCdf), 0.5),
      gradFunc: (dy: tf.Tensor, [x, twiceCdf]: tf.Tensor[]) => {
        const density = tf.exp(tf.sub(Math.log(2 / Math.PI) / 2, tf.mul(tf.square(x), 0.5)));
        return tf.mul(tf.mul(tf.add(twiceCdf, tf.mul(x, density)), 0.5), dy);
      },
    };
  })(input);
}

/** Layer normalisation (Ba et al. 2016) of a matrix. It can be traced, but not run by tfjs itself. */
export function normaliseRows(
  input: tf.Tensor,
  scales: tf.Tensor,
  shifts: tf.Tensor,
  epsilon: number,
): tf.Tensor {
  return tf.customGrad((...args) => {
    const [x, scale, shift, save] = args as [tf.Tensor, tf.Tensor, tf.Tensor, tf.GradSaveFunc];
    const [value, ...statistics] = tf
      .engine()
      .runKernel<tf.Tensor[]>('LayerNorm', { x, scale, shift }, { epsilon });
    save([x, scale, ...statistics]);
    return {
      value,
      gradFunc: (dy: tf.Tensor, [x, scale, mean, inverseDeviation]: tf.Tensor[]) => {
        const standard = tf.mul(tf.sub(x, mean), inverseDeviation);
        const byScale = tf.mul(dy, standard);
        const shares = tf.reshape(tf.div(scale, scale.size), [-1, 1]);
        const drift = tf.add(tf.mul(standard, tf.matMul(byScale, shares)), tf.matMul(dy, shares));
        const dx = tf.mul(tf.sub(tf.mul(dy, scale), drift), inverseDeviation);
        return [dx, tf.sum(byScale, 0), tf.sum(dy, 0)];
      },
    };
  })(input, scales, shifts);
}

export function layerNorm(scope: Scope, name: string, x: tf.Tensor, epsilon = 1e-5): tf.Tensor {
  const shape = [x.shape[1] as number];
  const scale = scope.weight(`${name}.scale`, shape, { mean: 1 });
  return normaliseRows(x, scale, scope.weight(`${name}.shift`, shape), epsilon);
}

/** Who may attend to whom. The places of all rows lie end to end in one matrix. */
export interface Attention {
  readonly heads: number;
  /** Rows of equal length, which do not see each other. Default 1. */
  readonly rows?: number;
  /** Added to the scores, of shape `[rows, heads, length, length]` or one that broadcasts to it. */
  readonly bias?: tf.Tensor;
}

/** Scaled dot-product attention, for a matrix that holds queries, keys and values side by side. */
export function attend(all: tf.Tensor, { heads, rows = 1, bias }: Attention): tf.Tensor {
  const width = (all.shape[1] as number) / 3;
  const size = width / heads;
  const byHead = [0, 2, 1, 3];
  const [queries, keys, values] = tf
    .split(all, 3, 1)
    .map((part) => tf.transpose(tf.reshape(part, [rows, -1, heads, size]), byHead));
  const scores = tf.mul(tf.matMul(queries, keys, false, true), size ** -0.5);
  const shares = tf.softmax(bias ? tf.add(scores, bias) : scores);
  return tf.reshape(tf.transpose(tf.matMul(shares, values), byHead), [-1, width]);
}

export function selfAttention(
  scope: Scope,
  name: string,
  x: tf.Tensor,
  attention: Attention,
  gain = 1,
): tf.Tensor {
  const width = x.shape[1] as number;
  const attended = attend(dense(scope, `${name}.input`, x, 3 * width), attention);
  return dense(scope, `${name}.output`, attended, width, gain);
}
