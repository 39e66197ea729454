import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createRandom } from '@nextbest/core';
import { afterAll } from 'vitest';
import { writeTinyBert } from '../../text-encoder/test/tiny-bert.js';

export const SCRIPTS = [
  { id: 'greet', text: 'Hello, is this {name}?', policies: ['greet'] },
  { id: 'debt', text: 'You owe {amount}. Can you pay today?', policies: ['debt'] },
  { id: 'plan', text: 'Shall we split it into instalments?', policies: ['plan'] },
  { id: 'thanks', text: 'Thank you, goodbye.', policies: ['thanks'] },
  { id: 'agreed', text: 'Your plan is set up.', policies: ['agreed'] },
  { id: 'sorry', text: 'Sorry for the trouble.', policies: ['sorry'] },
];
export const CASE = { name: 'Kim', amount: 'ninety' };

const WORDINGS = {
  yes: ['yes', 'yes sure', 'okay yes', 'sure okay'],
  wrong: ['wrong number', 'wrong person', 'no such person'],
  poor: ['too much money', 'that is too much', 'no money'],
};
const PATHS = [
  ['greet', 'wrong', 'sorry'],
  ['greet', 'yes', 'debt', 'yes', 'thanks'],
  ['greet', 'yes', 'debt', 'poor', 'plan', 'yes', 'agreed'],
];

/** Simulated calls in which "yes" needs a different reply at each of three points. */
export function calls(count: number, { labelled = true, seed = 1 } = {}) {
  const random = createRandom(seed);
  return Array.from({ length: count }, (_, at) => ({
    id: `call-${at}`,
    turns: PATHS[at % PATHS.length].map((step) => {
      if (WORDINGS[step])
        return { speaker: 'customer', text: WORDINGS[step][random.below(WORDINGS[step].length)] };
      const text = SCRIPTS.find(({ id }) => id === step).text.replace(
        /\{(\w+)\}/,
        (_, slot) => CASE[slot],
      );
      return { speaker: 'agent', text, ...(labelled && { policies: [step] }) };
    }),
  }));
}

/** The folder of a random encoder that knows the calls' words. */
export function tinyEncoder() {
  const folder = mkdtempSync(join(tmpdir(), 'nextbest-'));
  afterAll(() => rmSync(folder, { recursive: true }));
  writeTinyBert(
    folder,
    JSON.stringify([SCRIPTS, CASE, WORDINGS])
      .toLowerCase()
      .match(/[a-z]+/g),
  );
  return folder;
}

/** An embedder whose cosines can be worked out by hand: one axis for each word. */
export function wordEmbedder() {
  const axes = new Map();
  const toVector = (text) => {
    const words = new Set(text.toLowerCase().match(/[a-z]+/g));
    const vector = new Float32Array(512);
    for (const word of words) {
      if (!axes.has(word)) axes.set(word, axes.size % vector.length);
      vector[axes.get(word)] = words.size ** -0.5;
    }
    return vector;
  };
  return { embed: async (texts) => texts.map(toVector) };
}

export const customer = (text) => ({ speaker: 'customer', text });
export const agent = (text, ...policies) => ({
  speaker: 'agent',
  text,
  ...(policies.length > 0 && { policies }),
});
