import type { TextEmbedder } from '@nextbest/core';
import { nearest } from '../data/vectors.js';
import { clipped, wordsOf } from '../data/words.js';

export interface HandOver {
  readonly reason: string;
  /** Matched as whole words, in any case. `a|b` is either word, and `*` up to three of any. */
  readonly phrases?: readonly string[];
  /** Sentences whose meaning is matched, for what no phrase foresees. */
  readonly examples?: readonly string[];
  /** Said as the call is handed over. */
  readonly script?: string;
}

/** In English, and in Chinese. A needless hand-over costs a minute; a missed one may break the law. */
export const DEFAULT_HAND_OVERS: readonly HandOver[] = [
  {
    reason: 'stop',
    phrases: [
      'stop|quit|cease * calling|contacting|phoning|ringing|texting|messaging|harassing|bothering|calls|contact|communication',
      'dont|never|not * call|contact|phone|ring|text * again|anymore',
      'dont|never call|contact me',
      'do not call|contact',
      'dont|not want * calls|contacted|calling',
      'no more calls',
      'leave me alone',
      'cease and desist',
      'take|remove me|my * off|from * list',
      '别再打',
      '不要再打',
      '不要再联系',
    ],
    examples: ['Stop calling me.', 'I never want to hear from you again.', 'Delete my number.'],
  },
  {
    reason: 'dispute',
    phrases: [
      'dispute|disputing|disputed',
      'not|isnt my debt|loan|bill',
      'debt|loan|bill * not|isnt mine',
      'dont|not|never * owe|owed',
      'never took|opened|signed * loan|account|card|debt',
      '不是我的债',
      '我没有欠',
      '我没欠',
    ],
    examples: ['I do not owe this money.', 'That debt is not mine.', 'I want proof of this debt.'],
  },
  { reason: 'attorney', phrases: ['my|an|a attorney|lawyer|solicitor', '我的律师'] },
];

const LONGEST_GAP = 3;
const LEAST_SIMILARITY = 0.72;

function toPattern(phrase: string): RegExp {
  const parts = phrase
    .trim()
    .split(/\s+/)
    .map((part) => {
      if (part === '*') return `(?:\\S+ ){0,${LONGEST_GAP}}`;
      return `(?:${part
        .split('|')
        .map((choice) => wordsOf(choice).join(' '))
        .join('|')}) `;
    });
  return new RegExp(` ${parts.join('')}`, 'u');
}

/** Returns a function that gives the first hand-over that an utterance calls for. */
export function handOverFinder(
  handOvers: readonly HandOver[],
  embedder: TextEmbedder,
): (text: string) => Promise<HandOver | undefined> {
  const patterns = handOvers.map(({ phrases = [] }) => phrases.map(toPattern));
  const examples = handOvers.flatMap((handOver) =>
    (handOver.examples ?? []).map((text) => ({ handOver, text })),
  );
  let known: Float32Array[] | undefined;
  return async (text) => {
    const words = ` ${wordsOf(text).join(' ')} `;
    const named = handOvers.find((_, at) => patterns[at].some((pattern) => pattern.test(words)));
    if (named || examples.length === 0) return named;
    known ??= await embedder.embed(examples.map((example) => example.text));
    const { at, similarity } = nearest((await embedder.embed([clipped(text)]))[0], known);
    return similarity >= LEAST_SIMILARITY ? examples[at].handOver : undefined;
  };
}
