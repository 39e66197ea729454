import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createRandom } from '@nextbest/core';

export const TINY = {
  model_type: 'bert',
  hidden_size: 32,
  intermediate_size: 48,
  num_hidden_layers: 2,
  num_attention_heads: 2,
  max_position_embeddings: 512,
  type_vocab_size: 2,
};
const MARKERS = ['[PAD]', '[UNK]', '[CLS]', '[SEP]'];
const CHARACTERS = [...'abcdefghijklmnopqrstuvwxyz0123456789.,?![]{}'];

/** Writes a small BERT with random weights as Hugging Face lays one out, and returns its tensors. */
export function writeTinyBert(folder: string, words: string[] = [], config = {}) {
  const vocabulary = [
    ...new Set([...MARKERS, ...CHARACTERS, ...CHARACTERS.map((c) => `##${c}`), ...words]),
  ];
  const random = createRandom(1);
  const tensors = new Map();
  const add = (name, shape, spread, mean = 0) => {
    const size = shape.reduce((a, b) => a * b);
    tensors.set(name, {
      shape,
      values: new Float32Array(size).map(() => mean + spread * random.normal()),
    });
  };
  const [width, inner] = [TINY.hidden_size, TINY.intermediate_size];
  const dense = (name, outputs, inputs) => {
    add(`${name}.weight`, [outputs, inputs], 0.06);
    add(`${name}.bias`, [outputs], 0.02);
  };
  const norm = (name) => {
    add(`${name}.LayerNorm.weight`, [width], 0.05, 1);
    add(`${name}.LayerNorm.bias`, [width], 0.02);
  };
  add('embeddings.word_embeddings.weight', [vocabulary.length, width], 1);
  add('embeddings.position_embeddings.weight', [TINY.max_position_embeddings, width], 0.1);
  add('embeddings.token_type_embeddings.weight', [2, width], 0.1);
  norm('embeddings');
  for (let layer = 0; layer < TINY.num_hidden_layers; layer++) {
    const name = `encoder.layer.${layer}`;
    for (const part of ['self.query', 'self.key', 'self.value', 'output.dense'])
      dense(`${name}.attention.${part}`, width, width);
    norm(`${name}.attention.output`);
    dense(`${name}.intermediate.dense`, inner, width);
    dense(`${name}.output.dense`, width, inner);
    norm(`${name}.output`);
  }

  mkdirSync(folder, { recursive: true });
  writeSafetensors(join(folder, 'model.safetensors'), tensors);
  const marker = (id) => ({ SpecialToken: { id, type_id: 0 } });
  const files = {
    'config.json': { ...TINY, ...config },
    'tokenizer_config.json': { model_max_length: 512 },
    'tokenizer.json': {
      added_tokens: MARKERS.map((content, id) => ({ id, content, special: true })),
      normalizer: { type: 'BertNormalizer', lowercase: true, handle_chinese_chars: true },
      pre_tokenizer: { type: 'BertPreTokenizer' },
      post_processor: {
        type: 'TemplateProcessing',
        single: [marker('[CLS]'), { Sequence: { id: 'A', type_id: 0 } }, marker('[SEP]')],
        pair: [],
      },
      decoder: null,
      model: {
        type: 'WordPiece',
        unk_token: '[UNK]',
        continuing_subword_prefix: '##',
        vocab: Object.fromEntries(vocabulary.map((word, id) => [word, id])),
      },
    },
  };
  for (const [name, content] of Object.entries(files))
    writeFileSync(join(folder, name), JSON.stringify(content));
  return tensors;
}

export function writeSafetensors(path: string, tensors) {
  const header = {};
  let end = 0;
  for (const [name, { shape, values, dtype = 'F32' }] of tensors) {
    header[name] = { dtype, shape, data_offsets: [end, end + values.byteLength] };
    end += values.byteLength;
  }
  const json = Buffer.from(JSON.stringify(header));
  const parts = Array.from(tensors.values(), ({ values }) => Buffer.from(values.buffer));
  writeFileSync(
    path,
    Buffer.concat([Buffer.from(BigUint64Array.of(BigInt(json.length)).buffer), json, ...parts]),
  );
}
