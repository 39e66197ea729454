import { indices } from '@nextbest/core';
import { InferenceSession, Tensor } from 'onnxruntime-node';
import { expect, it } from 'vitest';
import { largestGap, smallLog } from '../test/small-log.js';
import { trainCrn } from './train.js';

/** The README's recipe, with nothing of ours but the exported encoding. */
function encode(encoding, row, before) {
  const slot = ({ name, levels, edges, firstSlot, unknownSlot, missingSlot }) => {
    const value = name === null ? row.step : row[name];
    if (value === null) return missingSlot;
    if (edges) return firstSlot + edges.filter((edge) => edge < value).length;
    return levels.includes(value) ? firstSlot + levels.indexOf(value) : unknownSlot;
  };
  const number = ({ name, edges, centre, scale }) => {
    const value = name === null ? row.step : row[name];
    return edges && value !== null ? Math.asinh((value - centre) / scale) : 0;
  };
  const responses = row.responses?.split(';') ?? [];
  const { pastReward } = encoding;
  return {
    fixedSlots: encoding.fixed.map(slot),
    fixedNumbers: encoding.fixed.map(number),
    changingSlots: encoding.changing.map(slot),
    changingNumbers: encoding.changing.map(number),
    previousAction: encoding.variables.map(
      ({ name, levels, unknownSlot }) => unknownSlot + 1 + levels.indexOf(before?.[name]),
    ),
    answers: [
      ...encoding.responses.map((name) => Number(responses.includes(name))),
      Number(responses.some((name) => !encoding.responses.includes(name))),
      ...(pastReward && before
        ? [Math.asinh((before.reward - pastReward.centre) / pastReward.scale), 1]
        : [0, 0]),
    ],
    first: [Number(!before)],
  };
}

it.each(['crn', 'wd-multi-lstm', 'wd'])(
  '%s gives the same scores in plain onnxruntime',
  async (architecture) => {
    const model = await trainCrn(
      smallLog({ clients: 7000, pay: 30 }).map((row) => ({ ...row, split: 'train' })),
      { architecture, epochs: 1 },
    );
    const { bytes, encoding } = model.toOnnx();
    expect(encoding.changing[0].edges.length).toBeGreaterThan(0);
    expect(Buffer.from(bytes).includes(JSON.stringify(encoding))).toBe(true);
    const session = await InferenceSession.create(bytes);

    const rows = smallLog({ clients: 3, length: () => 12, seed: 2, pay: 30 });
    for (const row of rows.slice(0, 12)) row.region = 'atlantis';
    rows[14].responses = 'opened;shrugged';
    const expected = await model.score(model.profile.read(rows), indices(rows.length));
    let memory = new Tensor('float32', new Float32Array(3 * encoding.memorySize), [
      3,
      encoding.memorySize,
    ]);
    for (let step = 0; step < 12; step++) {
      const batch = [0, 12, 24].map((start) => start + step);
      const events = batch.map((row) =>
        encode(encoding, rows[row], step > 0 ? rows[row - 1] : undefined),
      );
      const feeds = { memory };
      for (const name in events[0]) {
        const type = /Slots|Action/.test(name) ? 'int32' : 'float32';
        feeds[name] = new Tensor(
          type,
          events.flatMap((event) => event[name]),
          [3, events[0][name].length],
        );
      }
      const { rewards, nextMemory } = await session.run(feeds);
      memory = nextMemory;
      expect(
        largestGap(
          rewards.data,
          batch.flatMap((row) => [...expected.subarray(3 * row, 3 * row + 3)]),
        ),
      ).toBeLessThan(1e-4);
    }
  },
);
