import { NextbestError } from '@nextbest/core';
import type { ItemSentence, WinkMethods } from 'wink-nlp';

export interface Word {
  /** In lower case, with contractions spelled out. */
  readonly text: string;
  readonly lemma: string;
  /** A Universal Dependencies tag, such as `VERB`. */
  readonly tag: string;
  readonly start: number;
  readonly end: number;
}

export interface Sentence {
  readonly words: readonly Word[];
  /** From -1 to 1. */
  sentiment(): number;
}

const MOST_CHARACTERS = 200_000;

let tagger: Promise<WinkMethods> | undefined;

async function loadTagger(): Promise<WinkMethods> {
  const [wink, model] = await Promise.all([import('wink-nlp'), import('wink-eng-lite-web-model')]);
  return wink.default(model.default, ['sbd', 'negation', 'sentiment', 'pos']);
}

/** Rewrites what misleads the tagger, and keeps every character in its place. */
function tidy(text: string): string {
  return (
    text
      .replace(/[‘’`]/g, "'")
      // It takes shouted words for names.
      .replace(/\b[A-Z][A-Z']+\b/g, (word) => word.toLowerCase())
      .replace(/\s/g, ' ')
      // Its patterns take quadratic time on a long run without a space, which is no word anyway.
      .replace(/\S{100,}/g, (run) => ' '.repeat(run.length))
  );
}

/** Splits English text into sentences of tagged words. The tagger loads on first use. */
export async function readSentences(source: string): Promise<Sentence[]> {
  if (source.length > MOST_CHARACTERS) {
    const problem = `the text has ${source.length} characters, and the limit is ${MOST_CHARACTERS}.`;
    throw new NextbestError('too-large', problem);
  }
  tagger ??= loadTagger();
  const nlp = await tagger;
  const { its } = nlp;
  const text = tidy(source);
  const sentences: Sentence[] = [];
  let cursor = 0;
  nlp
    .readDoc(text)
    .sentences()
    .each((sentence: ItemSentence) => {
      const tokens = sentence.tokens();
      const normals = tokens.out(its.normal);
      const lemmas = tokens.out(its.lemma as typeof its.normal);
      const tags = tokens.out(its.pos);
      const words = tokens.out().map((value, i): Word => {
        const start = Math.max(text.indexOf(value, cursor), cursor);
        cursor = start + value.length;
        const spelled = lemmas[i] === 'not' ? 'not' : normals[i];
        return { text: spelled, lemma: lemmas[i] ?? spelled, tag: tags[i], start, end: cursor };
      });
      const sentiment = (): number => Number(sentence.out(its.sentiment));
      if (words.length > 0) sentences.push({ words, sentiment });
    });
  return sentences;
}
