import { createRandom } from '@nextbest/core';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { sequencer } from '../src/models/joint.js';
import { WINDOW } from '../src/models/turns/layout.js';
import { fitLexicon, termReader, writeOverlaps } from '../src/models/turns/lexicon.js';
import { dealPieces, toPieces } from '../src/models/turns/pieces.js';
import { defaultEncoder, loadDialogueBert } from '../src/train/encoders.js';
import { agent, customer, tinyEncoder } from './fixtures.js';

const encoder = tinyEncoder();

it('batches teach every reply exactly once, after its context, within their limits', () => {
  const turn = fc.record({
    speaker: fc.constantFrom('agent', 'customer'),
    text: fc.string({ maxLength: 62, size: 'max' }),
  });
  const dialogues = fc.array(
    fc.record({ turns: fc.array(turn, { maxLength: 150, size: 'max' }) }),
    { maxLength: 6 },
  );
  fc.assert(
    fc.property(dialogues, fc.constantFrom(256, 768, Infinity), (all, mostTokens) => {
      const batches = dealPieces(
        toPieces(all, ({ text }) => text.length + 2, mostTokens),
        2,
        () => true,
        createRandom(),
      );
      const isReply = ({ speaker }) => speaker === 'agent';
      const taught = batches
        .flat()
        .flatMap(({ turns, taught }) => turns.slice(taught).filter(isReply));
      expect(new Set(taught).size).toBe(taught.length);
      expect(taught).toHaveLength(all.flatMap(({ turns }) => turns.filter(isReply)).length);
      for (const batch of batches) {
        const slots = batch.flatMap(({ start, turns }) => turns.map((_, at) => start + at));
        expect(new Set(slots).size).toBe(slots.length);
        expect(
          batch.every(
            (piece) =>
              piece.taught > 0 &&
              piece.tokens <= mostTokens &&
              (piece.start % WINDOW) + piece.turns.length <= WINDOW,
          ),
        ).toBe(true);
      }
    }),
    { numRuns: 40 },
  );
});

it('overlaps are the cosines of TF-IDF vectors, and a lexicon holds no rare word or long number', async () => {
  const texts = [
    'pay 1234 now',
    'pay 1234 later',
    'pay 1234 never kim',
    'pay 1234',
    '现在付款',
    '',
  ];
  const lexicon = await fitLexicon(texts, async () => {});
  expect(lexicon.terms).toEqual(['pay']);
  const terms = texts.map(termReader(lexicon));
  const matrix = new Float32Array(texts.length ** 2);
  writeOverlaps(terms, terms, matrix, texts.length);
  const cosine = (a, b) =>
    [...a.keys].reduce(
      (sum, key, at) => sum + a.weights[at] * (b.weights[b.keys.indexOf(key)] ?? 0),
      0,
    );
  expect([...matrix]).toEqual(
    terms.flatMap((a) => terms.map((b) => expect.closeTo(cosine(a, b), 5))),
  );
  expect(matrix[0]).toBeCloseTo(1);
});

it("the paper's sequence has token types by speaker, and loses its oldest turns but never the script", async () => {
  const bert = await loadDialogueBert(encoder, {});
  const { start, end, encode } = bert.tokenizer;
  const join = sequencer(bert);
  expect(join([customer('yes'), agent('thank you')], 'script')).toMatchObject({
    ids: [start, ...encode('yes'), end, ...encode('thank you'), end],
    types: [0, 0, 0, 1, 1, 1],
  });
  const { ids } = join(
    [customer('wrong'), ...Array(6).fill(customer('yes [SEP] '.repeat(99))), agent('thank you')],
    'script',
  );
  expect(ids.length).toBeLessThanOrEqual(320);
  expect(ids).not.toContain(encode('wrong')[0]);
  expect(ids.filter((id) => id === end)).toHaveLength(6);
  expect(ids.slice(-3)).toEqual([...encode('thank you'), end]);
});

it('Chinese gets the multilingual encoder', () => {
  const encoderFor = (text) => defaultEncoder([{ id: 1, turns: [customer(text)] }]);
  expect(encoderFor('你好，请推荐一家 hotel')).toMatch(/multilingual/);
  expect(encoderFor('A café, please')).toMatch(/all-MiniLM-L6/);
});
