import type { Bert, Tokens } from '@nextbest/text-encoder/bert';
import { SPEAKERS, type Turn } from '../data/dialogues.js';
import { bothEnds, clipped } from '../data/words.js';

/** The most tokens of one turn that the encoder reads, markers included. The paper allows 60. */
export const TURN_TOKENS = 64;
const MARKERS = 2;

/** A text's tokens without markers. A longer text than `TURN_TOKENS` allows loses its middle. */
export function textTokens({ tokenizer }: Bert, text: string): number[] {
  return bothEnds(tokenizer.encode(clipped(text)), TURN_TOKENS - MARKERS).flat();
}

/** One turn as a sequence of its own, with its speaker's token type. */
export function turnTokens(bert: Bert, { speaker, text }: Turn): Tokens {
  const { start, end } = bert.tokenizer;
  return { ids: [start, ...textTokens(bert, text), end], types: SPEAKERS.indexOf(speaker) };
}
