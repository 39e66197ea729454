// Sections 4.2 and 4.3 as written: BERT reads a whole context as one sequence, for the policy
// model, or with a candidate script after it, for the two script models. All read `[CLS]`.
import type { Random } from '@nextbest/core';
import {
  type CompileOptions,
  compile,
  dense,
  type Feeds,
  type NamedWeights,
  type Scope,
  type Tensors,
  tf,
} from '@nextbest/neural';
import {
  type Bert,
  bertInputs,
  bertStates,
  TokenBatch,
  type Tokens,
} from '@nextbest/text-encoder/bert';
import { type Dialogue, SPEAKERS, type Turn } from '../data/dialogues.js';
import { dialogueScore, disturb, fakeResponse, type Pair, toPairs } from '../preprocess/pairs.js';
import type { Blueprint, Course, Encoding, Reader, ScriptScores } from './architecture.js';
import { labelWriter, logisticLoss, policyLogits, policyLoss, squaredLoss } from './losses.js';
import { byTurn, SERVING_MEMORY } from './memo.js';
import { textTokens } from './tokens.js';
import { zeros } from './turns/layout.js';

/** Section 5.1. */
const LIMITS = { policy: { turns: 4, tokens: 150 }, script: { turns: 20, tokens: 320 } };
const PAIRS_PER_BATCH = 4;
/** Each pair gives a sequence for the policy model, and one for the script models. */
const SEQUENCES = 2 * PAIRS_PER_BATCH;

/** Returns a function that joins turns, and drops the oldest until they fit. The last always stays. */
export function sequencer(
  bert: Bert,
  most?: number,
): (turns: readonly Turn[], model: keyof typeof LIMITS) => Tokens & { turns: number } {
  const { start, end } = bert.tokenizer;
  const tokensOf = byTurn(({ text }) => [...textTokens(bert, text), end], most);
  return (turns, model) => {
    const room = Math.min(LIMITS[model].tokens, bert.config.positions);
    const kept = turns.slice(-LIMITS[model].turns);
    while (kept.length > 1 && kept.reduce((sum, turn) => sum + tokensOf(turn).length, 1) > room)
      kept.shift();
    return {
      ids: [start, ...kept.flatMap(tokensOf)],
      types: [
        0,
        ...kept.flatMap((turn) => tokensOf(turn).map(() => SPEAKERS.indexOf(turn.speaker))),
      ],
      turns: kept.length,
    };
  };
}

function heads(scope: Scope, first: tf.Tensor, policies: number): Tensors {
  const hidden = (name: string): tf.Tensor =>
    tf.tanh(dense(scope, `${name}.hidden`, first, first.shape[1] as number));
  return {
    policies: policyLogits(scope, hidden('policy'), policies),
    // A softmax over two classes is the logistic function of their difference.
    logit: dense(scope, 'binary', hidden('binary'), 1, 0.3),
    score: tf.tanh(dense(scope, 'regression', hidden('regression'), 1, 0.3)),
  };
}

export function fineTuningCourse(
  { bert, policies }: Blueprint,
  dialogues: readonly Dialogue[],
): Course {
  const grid = { rows: 1.5 * PAIRS_PER_BATCH, length: LIMITS.script.tokens };
  const capacity = grid.rows * grid.length;
  const column = { shape: [SEQUENCES, 1] };
  const targets = {
    firsts: { shape: [SEQUENCES, capacity] },
    labels: { shape: [SEQUENCES, policies.length] },
    labelWeights: column,
    positive: column,
    negative: column,
    scores: column,
  };
  const pairs = toPairs(dialogues);
  const join = sequencer(bert);
  const writeLabels = labelWriter(policies);

  function fill(batch: readonly Pair[], random: Random): Feeds {
    const packed = new TokenBatch(bert, grid);
    const feeds = zeros(targets);
    const add = (row: number, sequence: Tokens): void => {
      feeds.firsts[row * capacity + packed.add(sequence)] = 1;
    };
    for (const [row, pair] of batch.entries()) {
      const { turns, at } = pair;
      const fake = random.uniform() < 0.5 ? fakeResponse(pair, pairs, random) : undefined;
      const heard = [...disturb(turns, pairs, random).slice(0, at), fake ?? turns[at]];
      const sequence = join(heard, 'script');
      add(row, sequence);
      feeds[fake ? 'negative' : 'positive'][row] = 1 / batch.length;
      feeds.scores[row] = dialogueScore(
        turns.slice(0, at + 1).slice(-sequence.turns),
        heard.slice(-sequence.turns),
      );
    }
    for (const [place, { turns, at }] of batch.entries()) {
      const row = PAIRS_PER_BATCH + place;
      if (!turns[at].policies) continue;
      add(row, join(turns.slice(0, at), 'policy'));
      writeLabels(feeds.labels, row * policies.length, turns[at].policies);
      feeds.labelWeights[row] = 1 / batch.length;
    }
    return { ...feeds, ...packed.feeds };
  }

  return {
    network: {
      inputs: { ...bertInputs(bert.config, grid), ...targets },
      compute(inputs, scope) {
        const { firsts, labels, labelWeights, positive, negative, scores } = inputs;
        const outputs = heads(
          scope,
          tf.matMul(firsts, bertStates(scope, bert.config, inputs)),
          policies.length,
        );
        const scriptLoss = tf.add(
          logisticLoss(outputs.logit, positive, negative),
          squaredLoss(outputs.score, scores, tf.add(positive, negative)),
        );
        return { loss: tf.add(policyLoss(outputs.policies, labels, labelWeights), scriptLoss) };
      },
    },
    epoch(order) {
      const shuffled = order.shuffle([...pairs]);
      return Array.from(
        { length: Math.ceil(pairs.length / PAIRS_PER_BATCH) },
        (_, at) => (random) =>
          fill(shuffled.slice(at * PAIRS_PER_BATCH, (at + 1) * PAIRS_PER_BATCH), random),
      );
    },
  };
}

export async function openReader(
  { bert, policies }: Blueprint,
  weights: NamedWeights,
  encoding: Encoding,
  { providers }: CompileOptions,
): Promise<Reader> {
  const runHeads = await compile(
    {
      inputs: { first: { shape: [1, bert.config.width] } },
      compute({ first }, scope) {
        const outputs = heads(scope, first, policies.length);
        return { ...outputs, policies: tf.sigmoid(outputs.policies) };
      },
    },
    weights,
    { providers },
  );
  const join = sequencer(bert, SERVING_MEMORY);
  const run = async (sequence: Tokens) => runHeads({ first: (await encoding.run(sequence)).first });

  return async (turns, places) => {
    const contexts = places.map((place) =>
      turns.slice(Math.max(place - LIMITS.script.turns, 0), place),
    );
    const probabilities: Float32Array[] = [];
    for (const context of contexts)
      probabilities.push((await run(join(context, 'policy'))).policies);
    return {
      policies: probabilities,
      async score(wanted) {
        const scores: ScriptScores[][] = wanted.map(() => []);
        for (const [at, texts] of wanted.entries()) {
          for (const text of texts) {
            const { logit, score } = await run(
              join([...contexts[at], { speaker: 'agent', text }], 'script'),
            );
            scores[at].push({ p: 1 / (1 + Math.exp(-logit[0])), s: score[0] });
          }
        }
        return scores;
      },
    };
  };
}
