import { createRandom, modelKind, packModel, unpackModel } from '@nextbest/core';
import { recommend } from '@nextbest/decisioning';
import { readBytes } from '@nextbest/io';
import { describe, expect, it } from 'vitest';
import { opened } from '../packages/crn-model/test/small-log.js';
import { fixture, MODELS, REWARD_MODELS } from './models.js';
import { fuzz, mutateBytes, mutateJson, pick } from './mutate.js';

function mutateArray(arrays, random) {
  const name = pick(random, Object.keys(arrays));
  const { [name]: array, ...others } = arrays;
  const [at, value] = [
    random.below(array.length),
    pick(random, [0, -1, 255, 2 ** 30, -(2 ** 30), Number.NaN]),
  ];
  const [how, changed] = pick(random, [
    ['removed', undefined],
    ['emptied', array.slice(0, 0)],
    ['shortened', array.slice(1)],
    ['retyped', Float32Array.from(array)],
    ['reversed', array.toReversed()],
    ...Array(3).fill([`[${at}] = ${value}`, array.map((old, i) => (i === at ? value : old))]),
  ]);
  return { arrays: changed ? { ...arrays, [name]: changed } : others, change: `${name} ${how}` };
}

/** A network that is accepted must be compiled, which is slow. */
const RUNS = { crn: 50, auto: 20, dialogue: 12 };

describe.each(Object.entries(MODELS))('a file of %s', (kind, { load, answer, cases }) => {
  const read = () => readBytes(fixture(`first-release/${kind}.model.gz`));
  const use = async (bytes) => {
    const model = await load(bytes);
    await answer(model, cases);
    if (kind === 'gbm') await model.explain(cases.slice(0, 1));
    if (kind in REWARD_MODELS) await recommend(model, [opened(cases[0])]);
  };

  it('is refused when its bytes are changed', async () => {
    const [bytes, random] = [await read(), createRandom(1)];
    const outcome = await fuzz(kind === 'dialogue' ? 5 : 40, () => {
      // Half of the trials stay within the header, which is read before the checksum can be.
      const end = pick(random, [300, bytes.length]);
      const changed = Buffer.concat([
        mutateBytes(bytes.subarray(0, end), random),
        bytes.subarray(end),
      ]);
      const isSame = changed.equals(bytes);
      return {
        change: changed.toString('latin1', 0, 300),
        attempt: () => load(isSame ? changed.subarray(1) : changed),
      };
    });
    expect(outcome).toMatchObject({ accepted: 0, crashes: [] });
  });

  it('with a true checksum and wrong contents either answers or is refused', async () => {
    const [bytes, random] = [await read(), createRandom(2)];
    const content = unpackModel(bytes, { kind: modelKind(bytes), version: Infinity });
    const hasArrays = Object.keys(content.arrays).length > 0;
    const { crashes, refused } = await fuzz(RUNS[kind] ?? 120, () => {
      const {
        json: config = content.config,
        arrays = content.arrays,
        change,
      } = hasArrays && random.uniform() < 0.3
        ? mutateArray(content.arrays, random)
        : mutateJson(content.config, random);
      return { change, attempt: () => use(packModel({ ...content, config, arrays })) };
    });
    expect(crashes).toEqual([]);
    expect(refused).toBeGreaterThan(0);
  });
});
