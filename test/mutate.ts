import { NextbestError, type Random } from '@nextbest/core';

/** `FUZZ=20` makes every fuzz test twenty times as long. */
const runs = (count: number) => count * Number(process.env.FUZZ ?? 1);

export const pick = (random: Random, items) => items[random.below(items.length)];

const JUNK = [
  undefined,
  null,
  true,
  0,
  -1,
  1,
  0.5,
  300,
  1e9,
  -1e300,
  '',
  'x',
  '__proto__',
  'constructor',
  [],
  [null],
  [[]],
  {},
];

/** A copy of some JSON in which one value, at any depth, is removed, repeated or replaced. */
export function mutateJson(json, random: Random, path = []) {
  const keys = json && typeof json === 'object' ? Object.keys(json) : [];
  if (keys.length === 0 || random.uniform() < (path.length === 0 ? 0.01 : 0.15)) {
    const near = Array.isArray(json)
      ? [json.slice(1), [...json, ...json]]
      : typeof json === 'number'
        ? [json + 1, -json]
        : [];
    const value = pick(random, [...JUNK, ...near, ...near]);
    return { json: value, change: `${path.join('.')} = ${JSON.stringify(value)?.slice(0, 40)}` };
  }
  const key = pick(random, keys);
  const inner = mutateJson(json[key], random, [...path, key]);
  const copy = Array.isArray(json)
    ? json.with(Number(key), inner.json)
    : { ...json, [key]: inner.json };
  return { json: copy, change: inner.change };
}

const TOKENS = [
  ...'"\',;\t\r\n<>&/{}[]:= -0.X\0é\ufeff',
  '\r\n',
  '99999999999999999999',
  '1e999',
  '__proto__',
  '<!--',
  '&#x0;',
];

/** A copy of some bytes with up to three cuts, repeats, insertions or changed bytes. */
export function mutateBytes(original: Uint8Array, random: Random): Buffer {
  let bytes = Buffer.from(original);
  for (let edits = 1 + random.below(3); edits > 0; edits--) {
    const at = random.below(bytes.length + 1);
    const [head, tail] = [bytes.subarray(0, at), bytes.subarray(at)];
    const span = 1 + random.below(pick(random, [2, 40]));
    bytes = Buffer.concat(
      pick(random, [
        [head],
        [head, tail.subarray(span)],
        [head, tail.subarray(0, span), tail],
        [head, Buffer.from(pick(random, TOKENS)), tail],
        [head, Buffer.from(pick(random, TOKENS)), tail.subarray(1)],
        [head, Buffer.of(random.below(256)), tail.subarray(1)],
      ]),
    );
  }
  return bytes;
}

/** Runs each trial, and sorts what happens. `crashes` are the failures that are no NextbestError. */
export async function fuzz(count: number, next: () => { change: string; attempt(): unknown }) {
  const outcome = { accepted: 0, refused: 0, crashes: [] };
  for (let run = 0; run < runs(count); run++) {
    const { change, attempt } = next();
    try {
      await attempt();
      outcome.accepted++;
    } catch (error) {
      if (error instanceof NextbestError) outcome.refused++;
      else outcome.crashes.push(`${change}: ${error.stack?.split('\n', 2).join('')}`);
    }
  }
  return outcome;
}
