// How turns are laid out for the network. A *table* holds each distinct turn once. A *grid* holds
// dialogues as rows of slots, in which the slot of a turn is where the next turn is predicted.
import { MASKED, type Signature } from '@nextbest/neural';
import { SPEAKERS, type Turn } from '../../data/dialogues.js';
import type { Lexicon, Terms } from './lexicon.js';

/** The slots of a row, and so the most turns that a reply can depend on. */
export const WINDOW = 64;
export const HEADS = 4;
/** Averages over earlier slots; see `writeSlots`. */
export const POOLS = 5;
const PLACE_MARKS = 16;
/** Each head's attention falls by this much with each turn of distance. */
const SLOPES = [1, 0.3, 0.1, 0];
const FADING = 0.8;

/** Stands before the first turn, so that an opening line has a slot to be predicted from. */
export const OPENING: Turn = { speaker: 'system', text: '' };

/** What neither an uncased encoder nor a bag of words can see. */
const FORM: readonly ((text: string) => number | boolean)[] = [
  (text) => Math.log1p(text.length) - 3.5,
  (text) => Math.min(text.length / 100, 4) - 0.6,
  (text) => /^\p{Ll}/u.test(text),
  (text) => /[\p{L}\p{N}]/u.test(text.at(-1) ?? ''),
  (text) => /[?？]/.test(text.at(-1) ?? ''),
  (text) => /[!！]/.test(text),
  (text) => /\d/.test(text),
  (text) => /\bi\b/.test(text),
  (text) => text.includes('  '),
];
const FORM_WIDTH = SPEAKERS.length + FORM.length;

export const termWidth = ({ terms }: Lexicon): number => Math.max(terms.length, 1);

export const tableInputs = (lexicon: Lexicon, turns: number): Signature => ({
  terms: { shape: [turns, termWidth(lexicon)] },
  form: { shape: [turns, FORM_WIDTH] },
});

export const gridInputs = (rows: number): Signature => ({
  places: { shape: [rows * WINDOW, PLACE_MARKS] },
  pools: { shape: [rows * WINDOW, POOLS, WINDOW] },
  bias: { shape: [rows, HEADS, WINDOW, WINDOW] },
  replyShare: { shape: [rows * WINDOW, 1] },
});

export type Arrays = Record<string, Float32Array>;

export const zeros = (signature: Signature): Arrays =>
  Object.fromEntries(
    Object.entries(signature).map(([name, { shape }]) => [
      name,
      new Float32Array(shape.reduce((product, size) => product * size, 1)),
    ]),
  );

/** Writes one turn of a table. Training passes `keeps`, to leave terms out at random. */
export function writeTurn(
  table: Arrays,
  entry: number,
  { speaker, text }: Turn,
  { keys, weights }: Terms,
  keeps: () => boolean = () => true,
): void {
  const start = (entry * table.terms.length * FORM_WIDTH) / table.form.length;
  const kept = [...keys.keys()].filter((at) => keys[at] >= 0 && keeps());
  const length = Math.sqrt(kept.reduce((sum, at) => sum + weights[at] ** 2, 0));
  for (const at of kept) table.terms[start + keys[at]] = weights[at] / length;
  const trimmed = text.trim();
  const form = [
    ...SPEAKERS.map((name) => name === speaker),
    ...FORM.map((measure) => measure(trimmed)),
  ];
  table.form.set(form.map(Number), entry * FORM_WIDTH);
}

export function emptyGrid(rows: number): Arrays {
  const grid = zeros(gridInputs(rows));
  grid.bias.fill(MASKED);
  return grid;
}

/** Writes turns into a row's slots from `start` on. `before` counts the dialogue's earlier slots. */
export function writeSlots(
  grid: Arrays,
  start: number,
  turns: readonly Turn[],
  before: number,
): void {
  const first = start % WINDOW;
  const row = (start - first) / WINDOW;
  const spoken = { agent: [] as number[], other: [] as number[] };
  for (const [at, { speaker }] of turns.entries()) {
    const [slot, column] = [start + at, first + at];
    spoken[speaker === 'agent' ? 'agent' : 'other'].push(column);

    const place = Math.min(2 * Math.sqrt(before + at), PLACE_MARKS - 1.001);
    grid.places.set([1 - (place % 1), place % 1], slot * PLACE_MARKS + Math.floor(place));
    grid.replyShare[slot] = 1 / (spoken.agent.length + 1);
    for (let head = 0; head < HEADS; head++) {
      const scores = ((row * HEADS + head) * WINDOW + column) * WINDOW;
      for (let seen = first; seen <= column; seen++)
        grid.bias[scores + seen] = -SLOPES[head] * (column - seen);
    }

    const pools = [
      [column],
      spoken.agent.slice(-1),
      spoken.other.slice(-2, -1),
      spoken.agent,
      spoken.other,
    ];
    for (const [pool, columns] of pools.entries()) {
      let share = (1 - FADING) / (1 - FADING ** columns.length);
      for (let i = columns.length - 1; i >= 0; i--, share *= FADING) {
        grid.pools[(slot * POOLS + pool) * WINDOW + columns[i]] = share;
      }
    }
  }
}
