import { project, tf } from '@nextbest/neural';
import { ARCHITECTURES } from './architectures.js';
import { type Build, embedActions, hiddenLayer } from './blueprint.js';
import type { Encoding } from './feature-encoding.js';

const LAYERS = 3;

/** Where a reward lies between the lowest and the highest, from 0 to 1. */
export const toShare = ({ rewards: { low, high } }: Encoding, reward: number): number =>
  (reward - low) / (high - low);

/**
 * The paper's Fig. 6: a three-layer residual network over a state and a candidate action.
 * Gives a column of logits of {@link toShare}, so one loss serves binary, fractional and money rewards.
 */
export function rewardHead(
  build: Build,
  states: tf.Tensor,
  actionSlots: tf.Tensor,
): { logits: tf.Tensor; hidden: tf.Tensor } {
  const { scope, encoding, hiddenSize, actionSize } = build;
  const { wide, residual } = ARCHITECTURES[build.architecture];
  const action = embedActions(build, actionSlots);
  const [deep, crossed] = wide ? tf.split(states, [hiddenSize, actionSize], 1) : [states];

  let hidden = hiddenLayer(build, 'head.1', tf.concat([deep, action], 1));
  for (let layer = 2; layer <= LAYERS; layer++) {
    const name = `head.${layer}`;
    hidden = residual
      ? tf.add(hidden, hiddenLayer(build, name, hidden, 0.5))
      : hiddenLayer(build, name, hidden);
  }
  const mean = toShare(encoding, encoding.rewards.mean);
  const bias = scope.weight('reward.bias', [1], { mean: Math.log(mean / (1 - mean)) });
  const logits = tf.add(project(scope, 'reward.weight', hidden, 1, 0.1), bias);
  return {
    hidden,
    logits: wide ? tf.add(logits, tf.sum(tf.mul(crossed, action), 1, true)) : logits,
  };
}

/** The expected rewards, in the log's own units. */
export function expectedRewards(
  build: Build,
  states: tf.Tensor,
  actionSlots: tf.Tensor,
): tf.Tensor {
  const { low, high } = build.encoding.rewards;
  return tf.add(tf.mul(tf.sigmoid(rewardHead(build, states, actionSlots).logits), high - low), low);
}
