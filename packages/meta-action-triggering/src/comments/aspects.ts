import { NextbestError, quote } from '@nextbest/core';
import type { AspectScorer } from './sentences.js';
import { type Dictionary, WORD, type Word } from './words.js';

/** A few seed words or phrases for each aspect: `{ price: ['cost', 'expensive'] }`. */
export type Aspects = Readonly<Record<string, readonly string[]>>;

export interface Aspect {
  readonly name: string;
  readonly seeds: readonly string[];
  /** It takes the sentences that no other aspect does, and is never something to fix. */
  readonly isCatchAll: boolean;
}

const CATCH_ALL = /(^|\/\s*)(others?|misc|miscellaneous|general|overall|anecdotes)$/i;

export const isCatchAll = (name: string): boolean => CATCH_ALL.test(name);

/** Returns `value` if it has the form of {@link Aspects}; an error names `file`. */
export function checkAspects(value: unknown, file?: string): Aspects {
  const refuse = (problem: string): never => {
    const example = '{"price": ["cost", "expensive"], "staff": ["waiter", "rude"]}';
    throw new NextbestError('bad-aspects', `${problem} Aspects look like ${example}.`, { file });
  };
  if (typeof value !== 'object' || value === null || Array.isArray(value)) {
    refuse('expected an object with seed words for each aspect.');
  }
  const entries = Object.entries(value as object);
  if (entries.length === 0) refuse('there are no aspects.');
  for (const [name, seeds] of entries) {
    if (name.trim() === '') refuse('an aspect has no name.');
    if (!Array.isArray(seeds)) refuse(`the seeds of ${quote(name)} are not a list.`);
    for (const seed of seeds) {
      if (typeof seed === 'string' && seed.match(WORD)) continue;
      refuse(`${quote(name)} has the seed ${quote(seed)}, which is not a word.`);
    }
  }
  return value as Aspects;
}

/** An aspect's name is a seed too. */
export function listAspects(aspects: Aspects): Aspect[] {
  return Object.entries(checkAspects(aspects)).map(([name, seeds]) => {
    const own = isCatchAll(name) ? [] : [name.replaceAll('_', ' ')];
    return { name, seeds: [...new Set([...own, ...seeds])], isCatchAll: isCatchAll(name) };
  });
}

/** Scores 1 where a clause holds one of an aspect's seeds, in any inflection. */
export function matchSeeds(aspects: readonly Aspect[], dictionary: Dictionary): AspectScorer {
  const byFirstStem = new Map<string, { aspect: number; phrase: Word[] }[]>();
  for (const [aspect, { seeds }] of aspects.entries()) {
    for (const phrase of seeds.map((seed) => dictionary.read(seed))) {
      const stem = phrase[0]?.stem;
      byFirstStem.set(stem, [...(byFirstStem.get(stem) ?? []), { aspect, phrase }]);
    }
  }
  return ({ clauses }) =>
    clauses.map(({ words }) => {
      const scores = aspects.map(() => 0);
      for (let at = 0; at < words.length; at++) {
        for (const { aspect, phrase } of byFirstStem.get(words[at].stem) ?? []) {
          if (phrase.every(({ stem }, i) => words[at + i]?.stem === stem)) scores[aspect] = 1;
        }
      }
      return scores;
    });
}
