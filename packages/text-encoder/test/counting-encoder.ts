import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

export const VOCABULARY = ['[UNK]', '[CLS]', '[SEP]', 'room', 'staff', 'sep', '[', ']'];

// An ONNX model of one node, `states = OneHot(input_ids, 8, [0, 1])`.
const MODEL =
  'CAg62gEKLAoJaW5wdXRfaWRzCgVkZXB0aAoGdmFsdWVzEgZzdGF0ZXMiBk9uZUhvdDoAEgFtKgwQBzoBCEIFZGVwdGgqFggCEAEiCAAAAAAAAIA/QgZ2YWx1ZXNaHAoJaW5wdXRfaWRzEg8KDQgHEgkKAggBCgMSAW5aIQoOYXR0ZW50aW9uX21hc2sSDwoNCAcSCQoCCAEKAxIBblohCg50b2tlbl90eXBlX2lkcxIPCg0IBxIJCgIIAQoDEgFuYh0KBnN0YXRlcxITChEIARINCgIIAQoDEgFuCgIICEIECgAQEg==';

/** Writes an encoder whose vector for a text is the count of each of its tokens. */
export function writeCountingEncoder(folder: string, vocabulary = VOCABULARY) {
  const tokenizer = {
    added_tokens: vocabulary.slice(0, 3).map((content, id) => ({ id, content, special: true })),
    normalizer: { type: 'BertNormalizer', lowercase: true },
    pre_tokenizer: { type: 'BertPreTokenizer' },
    post_processor: { type: 'BertProcessing', cls: ['[CLS]', 1], sep: ['[SEP]', 2] },
    decoder: null,
    model: {
      type: 'WordPiece',
      unk_token: '[UNK]',
      continuing_subword_prefix: '##',
      vocab: Object.fromEntries(vocabulary.map((token, id) => [token, id])),
    },
  };
  mkdirSync(join(folder, 'onnx'), { recursive: true });
  writeFileSync(join(folder, 'onnx/model.onnx'), Buffer.from(MODEL, 'base64'));
  writeFileSync(join(folder, 'tokenizer.json'), JSON.stringify(tokenizer));
  writeFileSync(join(folder, 'tokenizer_config.json'), JSON.stringify({ model_max_length: 12 }));
  return folder;
}
