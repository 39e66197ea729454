import * as tf from '@tensorflow/tfjs-core';
import type { Scope } from './network.js';

/** `x·W` for rows `x`. By default W starts at a scale that keeps the variance of `x`. */
export function project(
  scope: Scope,
  name: string,
  x: tf.Tensor,
  width: number,
  gain = 1,
): tf.Tensor {
  const inputs = x.shape[1] as number;
  return tf.matMul(x, scope.weight(name, [inputs, width], { spread: gain / Math.sqrt(inputs) }));
}

/** `x·W + b`. */
export function dense(
  scope: Scope,
  name: string,
  x: tf.Tensor,
  width: number,
  gain = 1,
): tf.Tensor {
  return tf.add(
    project(scope, `${name}.weight`, x, width, gain),
    scope.weight(`${name}.bias`, [width]),
  );
}

const VARIANCE_FLOOR = 1e-5;

/**
 * Batch normalisation (Ioffe and Szegedy 2015). In training, `shares` is a column that sums to 1
 * and is 0 on padding; afterwards the running statistics are used, so rows do not affect each other.
 */
export function batchNorm(scope: Scope, name: string, x: tf.Tensor, shares?: tf.Tensor): tf.Tensor {
  const shape = [x.shape[1] as number];
  const statistic = (kind: string, of: () => tf.Tensor, start: number): tf.Tensor => {
    const running = scope.weight(`${name}.${kind}`, shape, { mean: start });
    if (!scope.training) return running;
    const current = tf.reshape(tf.matMul(shares as tf.Tensor, of(), true), shape);
    scope.track(`${name}.${kind}`, current);
    return current;
  };
  const centred = tf.sub(
    x,
    statistic('mean', () => x, 0),
  );
  const variance = statistic('variance', () => tf.square(centred), 1);
  const scale = tf.div(
    scope.weight(`${name}.scale`, shape, { mean: 1 }),
    tf.sqrt(tf.add(variance, VARIANCE_FLOOR)),
  );
  return tf.add(tf.mul(centred, scale), scope.weight(`${name}.shift`, shape));
}

/** `compute(x)`, treated as a constant when gradients are taken. */
export function withoutGradient(compute: (x: tf.Tensor) => tf.Tensor, x: tf.Tensor): tf.Tensor {
  return tf.customGrad((input) => ({
    value: compute(input as tf.Tensor),
    gradFunc: () => tf.fill(x.shape, 0),
  }))(x);
}
