import { readFile } from 'node:fs/promises';
import { disableOnnxTelemetry } from '@nextbest/core';
import type { FindFile } from './model-folder.js';

export interface Tokenizer {
  /** The ids of a text, whole and without markers. `[SEP]` in the text is ordinary words. */
  encode(text: string): number[];
  /** The marker that opens a sequence, `[CLS]` in BERT. */
  readonly start: number;
  /** The marker that ends one, `[SEP]` in BERT. */
  readonly end: number;
  /** The most ids that the model takes at once, markers included. */
  readonly maxLength: number;
}

interface TokenizerFile {
  readonly added_tokens?: readonly { readonly special: boolean }[];
}

export async function loadTokenizer(find: FindFile): Promise<Tokenizer> {
  const readJson = async (name: string): Promise<unknown> =>
    JSON.parse(await readFile(await find(name), 'utf8'));
  const definition = (await readJson('tokenizer.json')) as TokenizerFile;
  const config = (await readJson('tokenizer_config.json')) as { model_max_length?: number };

  // Importing transformers.js loads ONNX Runtime.
  disableOnnxTelemetry();
  const { PreTrainedTokenizer } = await import('@huggingface/transformers');
  const added_tokens = definition.added_tokens?.filter((token) => !token.special) ?? [];
  const tokenizer = new PreTrainedTokenizer({ ...definition, added_tokens }, config);
  const markers = tokenizer.encode('');
  if (markers.length !== 2) throw new Error('its tokenizer is not that of a BERT-style encoder');
  return {
    encode: (text) => tokenizer.encode(text, { add_special_tokens: false }),
    start: markers[0],
    end: markers[1],
    maxLength: config.model_max_length ?? Infinity,
  };
}

/** A text as marked sequences of at most `longest` ids, of about equal length, with nothing cut. */
export function toWindows(tokenizer: Tokenizer, text: string, longest: number): number[][] {
  const ids = tokenizer.encode(text);
  const count = Math.ceil(ids.length / (Math.min(longest, tokenizer.maxLength) - 2)) || 1;
  const edge = (window: number): number => Math.round((window * ids.length) / count);
  return Array.from({ length: count }, (_, window) => [
    tokenizer.start,
    ...ids.slice(edge(window), edge(window + 1)),
    tokenizer.end,
  ]);
}
