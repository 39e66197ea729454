import { dense, type Network, tf } from '@nextbest/neural';
import type { Blueprint } from './blueprint.js';
import { memorySize, representClients } from './client-representation.js';
import { eventSignature } from './events.js';
import { keepLargest } from './imbalance.js';
import type { Grid } from './lanes.js';
import { foreseenResponses } from './next-responses.js';
import type { Settings } from './options.js';
import { rewardHead } from './reward-head.js';

const crossEntropy = (logits: tf.Tensor, targets: tf.Tensor): tf.Tensor =>
  tf.sub(tf.softplus(logits), tf.mul(targets, logits));

/**
 * Eq. 2 on one batch. The loss is the cross-entropy of the reward's share, which is least at the
 * mean reward whatever its distribution. `weights` carries the division by the size of the batch.
 */
export function trainingNetwork(
  blueprint: Blueprint,
  { steps, lanes }: Grid,
  { imbalance: { largestLosses = 1 }, responseWeight }: Settings,
): Network {
  const foreseen = responseWeight > 0 ? foreseenResponses(blueprint.encoding) : 0;
  const rows = steps * lanes;
  const column = { shape: [rows, 1] };
  return {
    inputs: {
      ...eventSignature(blueprint.encoding, rows),
      memory: { shape: [lanes, memorySize(blueprint)] },
      action: { shape: [rows, blueprint.encoding.actionOffsets.length], type: 'int32' },
      targets: column,
      weights: column,
      ...(foreseen > 0 && { nextResponses: { shape: [rows, foreseen] }, nextWeights: column }),
      ...(blueprint.batchNorm && { shares: column }),
    },
    compute(inputs, scope) {
      const build = { ...blueprint, scope, shares: inputs.shares };
      const { states, memory } = representClients(build, inputs, steps);
      const { logits, hidden } = rewardHead(build, states, inputs.action);
      const losses = tf.mul(inputs.weights, crossEntropy(logits, inputs.targets));
      let loss = tf.sum(largestLosses < 1 ? keepLargest(losses, largestLosses) : losses);
      if (foreseen > 0) {
        const misses = crossEntropy(
          dense(scope, 'responses', hidden, foreseen, 0.1),
          inputs.nextResponses,
        );
        loss = tf.add(
          loss,
          tf.mul(tf.sum(tf.matMul(inputs.nextWeights, misses, true)), responseWeight),
        );
      }
      return {
        loss,
        predicted: tf.sigmoid(logits),
        nextMemory: memory,
      };
    },
  };
}
