import {
  BATCH,
  type CompileOptions,
  compile,
  type NamedWeights,
  type Network,
  tf,
} from '@nextbest/neural';
import type { Bert } from './bert.js';
import { bertInputs, bertStates } from './network.js';
import { emptyTokens, type Tokens, writeTokens } from './token-batch.js';

export interface Pooled {
  /** The state of the first token, `[CLS]`. */
  readonly first: Float32Array;
  /** The mean of all tokens' states. */
  readonly mean: Float32Array;
}

/** Reads one sequence a run, so that in int8 no text's rounding depends on another's. */
export type BertEncoder = (sequence: Tokens) => Promise<Pooled>;

/** BERT with these weights, ready to serve. Weights of other networks among them are ignored. */
export async function compileBert(
  bert: Bert,
  weights: NamedWeights,
  options?: CompileOptions,
): Promise<BertEncoder> {
  const { tokens, tokenTypes } = bertInputs(bert.config, { rows: 1, length: BATCH });
  const network: Network = {
    inputs: { tokens, tokenTypes },
    compute(inputs, scope) {
      const states = bertStates(scope, bert.config, inputs);
      return { first: tf.gather(states, [0]), mean: tf.mean(states, 0) };
    },
  };
  const program = await compile(network, weights, options);
  return async (sequence) => {
    const feeds = emptyTokens(bert, sequence.ids.length);
    writeTokens(bert, sequence, feeds, 0);
    const { first, mean } = await program(feeds);
    return { first, mean };
  };
}
