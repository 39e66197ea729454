import { batchNorm, dense, type Scope, tf } from '@nextbest/neural';
import type { Structure } from './architectures.js';
import type { Encoding } from './feature-encoding.js';

/** Everything about a network but its weights. */
export interface Blueprint extends Structure {
  readonly encoding: Encoding;
}

/** A network that is being traced. */
export interface Build extends Blueprint {
  readonly scope: Scope;
  /** In training, each row's share of the batch, for batch normalisation. */
  readonly shares?: tf.Tensor;
}

/** A fully connected ReLU layer of the hidden size. */
export function hiddenLayer(
  build: Build,
  name: string,
  x: tf.Tensor,
  gain = Math.SQRT2,
): tf.Tensor {
  const activated = tf.relu(dense(build.scope, name, x, build.hiddenSize, gain));
  return build.batchNorm
    ? batchNorm(build.scope, `${name}.norm`, activated, build.shares)
    : activated;
}

/** One table embeds both past actions and candidates. An action of several variables is their sum. */
export function embedActions({ scope, encoding, actionSize }: Build, slots: tf.Tensor): tf.Tensor {
  const table = scope.weight('actions', [encoding.actionSlotCount, actionSize], { spread: 0.5 });
  const parts = tf.gather(table, slots);
  return slots.shape[1] === 1 ? tf.reshape(parts, [-1, actionSize]) : tf.sum(parts, 1);
}
