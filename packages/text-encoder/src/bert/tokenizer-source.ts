import { readFile } from 'node:fs/promises';
import { disableOnnxTelemetry } from '@nextbest/core';
import type { FindFile } from '../model-folder.js';
import type { Tokenizer } from '../tokenizer.js';

/** A model's two tokenizer files as one JSON array. */
export async function readTokenizerSource(find: FindFile): Promise<Uint8Array> {
  const read = async (name: string): Promise<string> => readFile(await find(name), 'utf8');
  return new TextEncoder().encode(
    `[${await read('tokenizer.json')},${await read('tokenizer_config.json')}]`,
  );
}

export async function parseTokenizer(source: Uint8Array): Promise<Tokenizer> {
  const [definition, config] = JSON.parse(new TextDecoder().decode(source));
  disableOnnxTelemetry();
  const { PreTrainedTokenizer } = await import('@huggingface/transformers');
  // With no added tokens, nothing that a person writes can become a marker.
  const tokenizer = new PreTrainedTokenizer({ ...definition, added_tokens: [] }, config);
  const [start, end] = tokenizer.encode('');
  const encode = (text: string): number[] =>
    tokenizer
      .encode(text, { add_special_tokens: false })
      .filter((id) => id !== start && id !== end);
  return { encode, start, end, maxLength: config.model_max_length ?? Infinity };
}
