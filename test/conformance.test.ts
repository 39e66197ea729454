import { NextbestError } from '@nextbest/core';
import { beforeAll, describe, expect, it } from 'vitest';
import { MODELS } from './models.js';

describe.each(Object.entries(MODELS))(
  '%s',
  (_, { train, load, answer, data, cases, oneClass, unseen, incomplete }) => {
    const progress = [];
    let model = {};
    beforeAll(async () => {
      model = await train(data, { seed: 7, onProgress: (step) => progress.push(step) });
    });

    it('gives the same model for the same seed', async () => {
      expect(await answer(await train(data, { seed: 7 }), cases)).toEqual(
        await answer(model, cases),
      );
    });

    it('answers identically once saved and loaded, and saves the same bytes again', async () => {
      const loaded = await load(model.toBytes());
      expect(await answer(loaded, cases)).toEqual(await answer(model, cases));
      expect(Buffer.compare(loaded.toBytes(), model.toBytes())).toBe(0);
    });

    it('refuses a truncated or foreign file', async () => {
      const open = async (bytes) => load(bytes);
      await expect(open(model.toBytes().slice(0, -1))).rejects.toMatchObject({
        code: 'damaged-model',
      });
      await expect(open(new TextEncoder().encode('client,action\n'))).rejects.toMatchObject({
        code: 'not-a-model',
      });
    });

    it('reports its progress', () => {
      expect(progress.length).toBeGreaterThan(0);
      expect(progress.filter(({ stage, done, total = done }) => !(stage && done <= total))).toEqual(
        [],
      );
    });

    it('stops when cancelled, before it starts or while it runs', async () => {
      const reason = new Error('cancelled');
      await expect(train(data, { signal: AbortSignal.abort(reason) })).rejects.toBe(reason);
      const control = new AbortController();
      const onProgress = ({ stage }) => stage === progress.at(-1).stage && control.abort(reason);
      await expect(train(data, { seed: 7, signal: control.signal, onProgress })).rejects.toBe(
        reason,
      );
    });

    it('refuses empty input, and input of one class', async () => {
      await expect(train([])).rejects.toBeInstanceOf(NextbestError);
      await expect(train(oneClass)).rejects.toMatchObject({ code: 'one-class' });
    });

    it('answers for a category that it never saw', async () => {
      const answers = await answer(model, unseen(cases));
      expect(answers).toHaveLength((await answer(model, cases)).length);
      JSON.stringify(answers, (_, value) => {
        expect(value).not.toBeNaN();
        return value;
      });
    });

    it('names a missing column', async () => {
      await expect(answer(model, incomplete(cases))).rejects.toBeInstanceOf(NextbestError);
    });
  },
);
