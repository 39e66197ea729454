import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, truncateSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { compile } from '@nextbest/neural';
import { InferenceSession, Tensor } from 'onnxruntime-node';
import { afterAll, expect, it } from 'vitest';
import { TINY, writeSafetensors, writeTinyBert } from '../../test/tiny-bert.js';
import { openModelFolder } from '../model-folder.js';
import { bertInputs, bertStates, compactBert, compileBert, loadBert, TokenBatch } from './index.js';
import { withSafetensors } from './safetensors.js';

const scratch = mkdtempSync(join(tmpdir(), 'nextbest-'));
afterAll(() => rmSync(scratch, { recursive: true }));
const folder = join(scratch, 'tiny');
const tensors = writeTinyBert(folder);
const closeTo = (values, digits) => Array.from(values, (value) => expect.closeTo(value, digits));
const dot = (a, b) => a.reduce((sum, value, i) => sum + value * b[i], 0);
const cosine = (a, b) => dot(a, b) / Math.sqrt(dot(a, a) * dot(b, b));

/** BERT as its paper states it, on the tensors as Hugging Face names them. */
function slowBert(ids, types) {
  const width = TINY.hidden_size;
  const size = width / TINY.num_attention_heads;
  const row = (name, at, length = width) => [
    ...tensors.get(name).values.subarray(at * length, (at + 1) * length),
  ];
  const plus = (a, b) => a.map((value, i) => value + b[i]);
  const dense = (name, x) =>
    [...tensors.get(`${name}.bias`).values].map(
      (bias, at) => bias + dot(x, row(`${name}.weight`, at, x.length)),
    );
  const norm = (name, x) => {
    const centred = x.map((value) => value - x.reduce((a, b) => a + b) / width);
    const deviation = Math.sqrt(dot(centred, centred) / width);
    return centred.map(
      (value, i) =>
        (value / deviation) * row(`${name}.LayerNorm.weight`, 0)[i] +
        row(`${name}.LayerNorm.bias`, 0)[i],
    );
  };
  // Within 0.001 of x·Φ(x).
  const gelu = (x) => 0.5 * x * (1 + Math.tanh(Math.sqrt(2 / Math.PI) * (x + 0.044715 * x ** 3)));
  let states = ids.map((id, at) => {
    const parts = Object.entries({ word: id, position: at, token_type: types[at] });
    return norm(
      'embeddings',
      parts.map(([kind, index]) => row(`embeddings.${kind}_embeddings.weight`, index)).reduce(plus),
    );
  });
  for (let layer = 0; layer < TINY.num_hidden_layers; layer++) {
    const name = `encoder.layer.${layer}`;
    const [queries, keys, values] = ['query', 'key', 'value'].map((part) =>
      states.map((x) => dense(`${name}.attention.self.${part}`, x)),
    );
    states = states.map((x, at) => {
      const attended = x.map((_, i) => {
        const head = (vector) => vector.slice(i - (i % size), i - (i % size) + size);
        const shares = keys.map((key) =>
          Math.exp(dot(head(queries[at]), head(key)) / Math.sqrt(size)),
        );
        return (
          dot(
            shares,
            values.map((value) => value[i]),
          ) / shares.reduce((a, b) => a + b)
        );
      });
      const middle = norm(
        `${name}.attention.output`,
        plus(x, dense(`${name}.attention.output.dense`, attended)),
      );
      return norm(
        `${name}.output`,
        plus(
          middle,
          dense(`${name}.output.dense`, dense(`${name}.intermediate.dense`, middle).map(gelu)),
        ),
      );
    });
  }
  return states;
}

const SEQUENCES = [
  { ids: [2, 9, 11, 30, 3], types: [0, 0, 1, 1, 1] },
  { ids: [2, 7, 8, 3], types: [1, 1, 1, 1] },
  { ids: [2, 20, 3], types: [0, 0, 0] },
];

it('gives the states of the plain definition, however sequences are packed', async () => {
  const bert = await loadBert(folder);
  const grid = { rows: 2, length: 8 };
  const batch = new TokenBatch(bert, grid);
  const starts = SEQUENCES.map((sequence) => batch.add(sequence));
  expect([...starts, batch.add(SEQUENCES[0])]).toEqual([0, 8, 5, -1]);
  const network = {
    inputs: bertInputs(bert.config, grid),
    compute: (inputs, scope) => ({ states: bertStates(scope, bert.config, inputs) }),
  };
  const { states } = await (await compile(network, bert.pretrained))(batch.feeds);
  for (const [at, { ids, types }] of SEQUENCES.entries()) {
    const own = states.subarray(
      starts[at] * TINY.hidden_size,
      (starts[at] + ids.length) * TINY.hidden_size,
    );
    expect([...own]).toEqual(closeTo(slowBert(ids, types).flat(), 3));
  }
});

it('serves one sequence of any length, nearly the same in bytes', async () => {
  const bert = await loadBert(folder);
  const exact = await compileBert(bert, bert.pretrained);
  const small = await compileBert(compactBert(bert), bert.pretrained, { precision: 'int8' });
  for (const sequence of SEQUENCES) {
    const { first, mean } = await exact(sequence);
    expect([...first]).toEqual(closeTo(slowBert(sequence.ids, sequence.types)[0], 3));
    expect(cosine(mean, (await small(sequence)).mean)).toBeGreaterThan(0.999);
  }
});

it('starts added token types alike', async () => {
  const bert = await loadBert(folder, { tokenTypes: 3 });
  const encode = await compileBert(bert, bert.pretrained);
  expect(await encode({ ids: [2, 9, 3], types: 2 })).toEqual(
    await encode({ ids: [2, 9, 3], types: 0 }),
  );
});

it('reads markers in a text as words', async () => {
  const { tokenizer } = await loadBert(folder);
  expect(tokenizer.encode('a [SEP] [CLS]')).toEqual(tokenizer.encode('a [ sep ] [ cls ]'));
});

it('reads weights of half precision', async () => {
  const path = join(scratch, 'half.safetensors');
  const half = (dtype, ...bits) => [
    dtype,
    { dtype, shape: [bits.length], values: Uint16Array.from(bits) },
  ];
  writeSafetensors(path, new Map([half('F16', 0x3e00, 0xc000, 1), half('BF16', 0x3fc0, 0xc000)]));
  const read = await withSafetensors(path, (all) =>
    Promise.all([...all.values()].map((tensor) => tensor.read())),
  );
  expect(read.map((values) => [...values])).toEqual([
    [1.5, -2, 2 ** -24],
    [1.5, -2],
  ]);
});

it.each([
  [{ model_type: 'roberta' }, /model_type is "roberta"/],
  [{ hidden_size: 64 }, /no embeddings.token_type_embeddings.weight of the size/],
  [{ num_hidden_layers: 3 }, /no encoder.layer.2/],
  [{ cut: 9000 }, /truncated or damaged/],
])('names what is wrong with a model: %j', async (config, message) => {
  const bad = join(scratch, 'bad');
  writeTinyBert(bad, [], config);
  if (config.cut) truncateSync(join(bad, 'model.safetensors'), config.cut);
  await expect(loadBert(bad)).rejects.toMatchObject({
    code: 'encoder-unavailable',
    message: expect.stringMatching(message),
  });
});

it('costs those who import only the sentence encoder no tfjs', () => {
  const loadsTfjs = (entry) => {
    const url = new URL(`../../dist/${entry}`, import.meta.url);
    return execFileSync(
      process.execPath,
      [
        '--input-type=module',
        '-e',
        `await import('${url}'); console.log('_tfGlobals' in globalThis)`,
      ],
      { encoding: 'utf8' },
    );
  };
  expect(['index.js', 'bert/index.js'].map(loadsTfjs)).toEqual(['false\n', 'true\n']);
});

it.runIf(process.env.CI || process.env.NEXTBEST_REAL_ENCODER)(
  "equals the published ONNX model on MiniLM's safetensors",
  async () => {
    const bert = await loadBert('sentence-transformers/all-MiniLM-L6-v2');
    const { start, end, encode } = bert.tokenizer;
    const [question, answer] = ['When can you pay?', 'Not before Friday, I lost my job.'].map(
      (text) => [...encode(text), end],
    );
    const ids = [start, ...question, ...answer];
    const types = ids.map((_, at) => Number(at > question.length));
    const find = openModelFolder('Xenova/all-MiniLM-L6-v2', { cacheDir: scratch });
    const session = await InferenceSession.create(await find('onnx/model.onnx'));
    const row = (values) =>
      new Tensor('int64', BigInt64Array.from(values, BigInt), [1, ids.length]);
    const outputs = await session.run({
      input_ids: row(ids),
      token_type_ids: row(types),
      attention_mask: row(ids.map(() => 1)),
    });
    const published = [...outputs.last_hidden_state.data];
    const mean = Array.from({ length: 384 }, (_, i) =>
      ids.reduce((sum, _, at) => sum + published[at * 384 + i] / ids.length, 0),
    );

    const ours = await (await compileBert(bert, bert.pretrained))({ ids, types });
    expect([...ours.first]).toEqual(closeTo(published.slice(0, 384), 4));
    expect([...ours.mean]).toEqual(closeTo(mean, 4));
    const small = await compileBert(compactBert(bert), bert.pretrained, { precision: 'int8' });
    expect(cosine((await small({ ids, types })).mean, mean)).toBeGreaterThan(0.98);
  },
);
