import type { TextEmbedder } from '@nextbest/core';
import { type Bert, type BertOptions, compactBert, loadBert } from '@nextbest/text-encoder/bert';
import { type Dialogue, SPEAKERS } from '../data/dialogues.js';
import { openEncoding, toEmbedder } from '../models/engine.js';

const ENGLISH = 'sentence-transformers/all-MiniLM-L6-v2';
const MULTILINGUAL = 'sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2';
const MOST_OTHER_LETTERS = 0.1;
const DIALOGUES_READ = 500;

/** The English encoder has no words in most other alphabets. */
export function defaultEncoder(dialogues: readonly Dialogue[]): string {
  const stride = Math.ceil(dialogues.length / DIALOGUES_READ);
  let [letters, others] = [0, 0];
  for (const { text } of dialogues
    .filter((_, at) => at % stride === 0)
    .flatMap(({ turns }) => turns)) {
    letters += text.replace(/\P{L}+/gu, '').length;
    others += text.replace(/[\P{L}\p{sc=Latin}]+/gu, '').length;
  }
  return others > MOST_OTHER_LETTERS * letters ? MULTILINGUAL : ENGLISH;
}

export async function loadDialogueBert(encoder: string, options: BertOptions): Promise<Bert> {
  return compactBert(await loadBert(encoder, { ...options, tokenTypes: SPEAKERS.length }));
}

/** The pretrained encoder that training starts from, for labelling, mining and flows. */
export async function loadEmbedder(
  encoder: string = ENGLISH,
  options: Omit<BertOptions, 'tokenTypes'> = {},
): Promise<TextEmbedder> {
  const bert = await loadDialogueBert(encoder, options);
  return toEmbedder(await openEncoding(bert, bert.pretrained, { precision: 'int8' }));
}
