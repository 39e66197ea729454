import { type Network, type Signature, tf } from '@nextbest/neural';
import { bertInputs, bertStates, type TokenGrid } from '@nextbest/text-encoder/bert';
import type { Blueprint } from '../architecture.js';
import { logisticLoss, policyLogits, policyLoss, squaredLoss } from '../losses.js';
import { gridInputs, tableInputs, WINDOW } from './layout.js';
import { matchReplies, readContext, readTurns, WIDTH } from './network.js';

export const ROWS = 4;
/** The slots of a batch's grid. Its table has as many entries, so any dialogues that fit the one fit the other. */
export const SLOTS = ROWS * WINDOW;

export const maskInputs = ({ bert }: Blueprint): Signature => ({
  meaningMask: { shape: [SLOTS, bert.config.width] },
  turnMask: { shape: [SLOTS, WIDTH] },
  innerMask: { shape: [SLOTS, 2 * WIDTH] },
  contextMask: { shape: [SLOTS, WIDTH] },
});

/** Rows are slots. Columns are the table's entries, or policies. Weights are 0 where nothing is asked. */
export const targetInputs = ({ policies }: Blueprint): Signature => ({
  entries: { shape: [SLOTS, SLOTS] },
  overlaps: { shape: [SLOTS, SLOTS] },
  labels: { shape: [SLOTS, policies.length] },
  labelWeights: { shape: [SLOTS, 1] },
  trueReplies: { shape: [SLOTS, SLOTS] },
  fakeReplies: { shape: [SLOTS, SLOTS] },
  /** The log of how often each entry is a reply in the batch. */
  logCounts: { shape: [SLOTS] },
  /** The dialogue's score with the true reply. A fake one takes two shares off it. */
  trueScores: { shape: [SLOTS, 1] },
});

/** The three models and their summed loss. With `tokens`, the encoder is trained too. */
export function trainingNetwork(blueprint: Blueprint, tokens?: TokenGrid): Network {
  const { config } = blueprint.bert;
  const encoderInputs: Signature = tokens
    ? { ...bertInputs(config, tokens), pooling: { shape: [SLOTS, tokens.rows * tokens.length] } }
    : { meaning: { shape: [SLOTS, config.width] } };
  return {
    inputs: {
      ...encoderInputs,
      ...tableInputs(blueprint.lexicon, SLOTS),
      ...gridInputs(ROWS),
      ...maskInputs(blueprint),
      ...targetInputs(blueprint),
    },
    compute(inputs, scope) {
      const { entries, pools, overlaps, replyShare, trueReplies, fakeReplies, trueScores } = inputs;
      const meaning =
        inputs.meaning ?? tf.matMul(inputs.pooling, bertStates(scope, config, inputs));
      const { direction, state, key: keys } = readTurns(scope, { ...inputs, meaning });
      const context = readContext(scope, tf.matMul(entries, state), inputs);
      const cosines = tf.matMul(tf.matMul(entries, direction), direction, false, true);
      const { logits, scores } = matchReplies(scope, {
        context,
        pools,
        replyShare,
        keys,
        cosines,
        overlaps,
      });

      const policies = policyLogits(scope, context, blueprint.policies.length);
      const fakeScores = tf.sub(trueScores, tf.mul(replyShare, 2));
      const losses = [
        policyLoss(policies, inputs.labels, inputs.labelWeights),
        tf.mul(logisticLoss(logits, trueReplies, fakeReplies), 0.5),
        // Ranking all of a batch's replies at once teaches far more than one pair at a time.
        tf.neg(tf.sum(tf.mul(tf.logSoftmax(tf.add(logits, inputs.logCounts)), trueReplies))),
        // A late reply moves the mean little, so its errors are scaled up.
        squaredLoss(scores, trueScores, tf.div(trueReplies, tf.add(replyShare, 0.1))),
        squaredLoss(scores, fakeScores, tf.div(fakeReplies, tf.add(replyShare, 0.1))),
      ];
      return { loss: losses.reduce((sum, loss) => tf.add(sum, loss)) };
    },
  };
}
