import fc from 'fast-check';
import { expect, it } from 'vitest';
import { NextbestError } from './errors.js';
import { modelKind, packModel, unpackModel } from './model-container.js';

const format = { kind: 'toy', version: 2 };
const content = {
  ...format,
  config: { name: 'Zoë "quoted"' },
  arrays: {
    bytes: Uint8Array.of(1, 2, 3),
    7: Float64Array.of(Number.NaN, 0.1),
    part: Int32Array.of(5, 6, 7).subarray(1),
    none: new Float32Array(),
  },
};
const bytes = packModel(content);

it('opens what it packed, at any offset in a buffer', () => {
  expect(unpackModel(Buffer.concat([Buffer.of(0), bytes]).subarray(1), format)).toEqual(content);
  expect(modelKind(bytes)).toBe('toy');
});

it('is a safetensors file: text metadata, and arrays that fill the rest without gaps', () => {
  const length = Number(Buffer.from(bytes).readBigUInt64LE());
  const { __metadata__, ...entries } = JSON.parse(Buffer.from(bytes.subarray(8, 8 + length)));
  expect(Object.values(__metadata__).map((value) => typeof value)).toEqual(Array(5).fill('string'));
  const ends = Object.values(entries)
    .map((entry) => entry.data_offsets)
    .sort((a, b) => a[0] - b[0] || a[1] - b[1]);
  expect(ends).toEqual([
    [0, 16],
    [16, 24],
    [24, 24],
    [24, 27],
  ]);
  expect(bytes.length).toBe(8 + length + 27);
});

it('refuses every truncation and every changed byte', () => {
  for (let end = 0; end < bytes.length; end++) {
    expect(() => unpackModel(bytes.subarray(0, end), format)).toThrow(NextbestError);
    for (const flip of [1, 128]) {
      expect(() => unpackModel(bytes.with(end, bytes[end] ^ flip), format)).toThrow(NextbestError);
    }
  }
});

it('refuses foreign files, other kinds and newer versions by name', () => {
  fc.assert(
    fc.property(
      fc.uint8Array(),
      (junk) => void expect(() => modelKind(junk)).toThrow(/not a nextbest model/),
    ),
  );
  expect(() => unpackModel(bytes, { kind: 'crn', version: 2 })).toThrow(
    /kind "crn", but this one is "toy"/,
  );
  expect(() => unpackModel(bytes, { kind: 'toy', version: 1 })).toThrow(/Upgrade nextbest/);
});
