import { createCheckpoint, NextbestError, type TaskOptions } from '@nextbest/core';
import { readSentences, type Word } from '../text/sentences.js';
import { createContext, type FormalContext } from './formal-context.js';

export interface ReviewOptions extends TaskOptions {
  /** Each feature's words and phrases. By default, the twelve nouns that most reviews judge. */
  readonly features?: Readonly<Record<string, readonly string[]>>;
}

const FEATURES_FOUND = 12;
const CONTRAST = /\b(?:but|however|although|though|whereas)\b|;/i;

interface Opinion {
  readonly words: readonly Word[];
  readonly sentiment: number;
}

/** "The bed was soft but the street was loud" holds two opinions. */
async function readOpinions(review: string): Promise<Opinion[]> {
  const opinions: Opinion[] = [];
  for (const part of review.split(CONTRAST)) {
    for (const { words, sentiment } of await readSentences(part))
      opinions.push({ words, sentiment: sentiment() });
  }
  return opinions.filter(({ sentiment }) => sentiment !== 0);
}

/** Returns a function that lists the features that some words speak of. */
function createFinder(features: ReviewOptions['features']): (words: readonly Word[]) => string[] {
  if (features === undefined)
    return (words) => words.filter(({ tag }) => tag === 'NOUN').map(({ lemma }) => lemma);
  const isList = (seeds: unknown): boolean =>
    Array.isArray(seeds) && seeds.every((seed) => typeof seed === 'string');
  const entries = Object.entries(features ?? {});
  if (entries.length === 0 || !entries.every(([, seeds]) => isList(seeds))) {
    throw new NextbestError(
      'bad-option',
      'features must look like {"battery": ["battery", "charge"]}.',
    );
  }
  return (words) => {
    const spellings = [words.map(({ text }) => text), words.map(({ lemma }) => lemma)];
    const said = ` ${spellings.map((own) => own.join(' ')).join(' | ')} `;
    const isSaid = (seed: string): boolean => said.includes(` ${seed.trim().toLowerCase()} `);
    return entries.filter(([, seeds]) => seeds.some(isSaid)).map(([feature]) => feature);
  };
}

/**
 * The paper's second application. Reviews are the objects, and a review has `battery: praised` or
 * `battery: faulted` by the sentiment of its sentences that name the battery. The lattice then
 * shows which judgements come together, and lets a reader narrow them down one at a time.
 */
export async function reviewContext(
  reviews: readonly string[],
  options: ReviewOptions = {},
): Promise<FormalContext> {
  const checkpoint = createCheckpoint(options);
  const find = createFinder(options.features);
  const judgements: Map<string, number>[] = [];
  const reach = new Map<string, number>();
  for (const review of reviews) {
    await checkpoint({ stage: 'reading reviews', done: judgements.length, total: reviews.length });
    const totals = new Map<string, number>();
    for (const { words, sentiment } of await readOpinions(review)) {
      for (const feature of new Set(find(words)))
        totals.set(feature, (totals.get(feature) ?? 0) + sentiment);
    }
    for (const feature of totals.keys()) reach.set(feature, (reach.get(feature) ?? 0) + 1);
    judgements.push(totals);
  }
  const ranked = [...reach].sort((a, b) => b[1] - a[1]).map(([feature]) => feature);
  const kept = options.features ? ranked : ranked.slice(0, FEATURES_FOUND);
  return createContext(
    judgements.map((totals, at) => [
      String(at + 1),
      kept.flatMap((feature) => {
        const total = totals.get(feature);
        return total ? `${feature}: ${total > 0 ? 'praised' : 'faulted'}` : [];
      }),
    ]),
  );
}
