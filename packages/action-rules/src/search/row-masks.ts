import type { Attribute } from '../data/attribute.js';
import type { Condition, Fork } from './branches.js';
import type { Problem } from './problem.js';

const WORD_BITS = 64;

/** Where each row's bit lies in a mask. */
export interface RowLayout {
  readonly positions: Int32Array;
  readonly classEnds: [number, number, number];
  /** A mask's length in 32-bit integers. It ends in a spare word, for the rows that have no role. */
  readonly stride: number;
}

function addDigit(keys: Int32Array, codes: Int32Array, radix: number): void {
  for (let row = 0; row < keys.length; row++) keys[row] = keys[row] * radix + codes[row] + 1;
}

function countKeys(keys: Int32Array, keyCount: number): Int32Array {
  const counts = new Int32Array(keyCount);
  for (let row = 0; row < keys.length; row++) if (keys[row] >= 0) counts[keys[row]]++;
  return counts;
}

function takePlaces(keys: Int32Array, next: Int32Array, spare: number): void {
  for (let row = 0; row < keys.length; row++) keys[row] = keys[row] < 0 ? spare : next[keys[row]]++;
}

/**
 * Sorts the rows by class, then by the attributes that rules add first. The rows of a group then
 * lie together, in few words.
 */
export function layOutRows({ dataset, roles }: Problem, forks: readonly Fork[]): RowLayout {
  const keys = roles.slice();
  let perClass = 1;
  for (const { attribute } of forks.toReversed()) {
    const { codes, levels } = dataset.attributes[attribute];
    if (perClass * (levels.length + 1) * 8 > roles.length) break;
    perClass *= levels.length + 1;
    addDigit(keys, codes, levels.length + 1);
  }

  const next = countKeys(keys, 3 * perClass);
  const classEnds: [number, number, number] = [0, 0, 0];
  for (let role = 0, position = 0; role < 3; role++) {
    for (let key = role * perClass; key < (role + 1) * perClass; key++) {
      const count = next[key];
      next[key] = position;
      position += count;
    }
    classEnds[role] = Math.ceil(position / WORD_BITS);
    position = classEnds[role] * WORD_BITS;
  }
  takePlaces(keys, next, classEnds[2] * WORD_BITS);
  return { positions: keys, classEnds, stride: 2 * (classEnds[2] + 1) };
}

/** `starts[code + 1]` is where the mask for a row with that code starts. */
function setBits(masks: Int32Array, starts: Int32Array, codes: Int32Array, at: Int32Array): void {
  for (let row = 0; row < codes.length; row++) {
    masks[starts[codes[row] + 1] + (at[row] >> 5)] |= 1 << at[row];
  }
}

function include(masks: Int32Array, into: number, from: number, stride: number): void {
  for (let word = 0; word < stride; word++) masks[into + word] |= masks[from + word];
}

/** One attribute's masks, by number. Mask 0 is a sink for the values that no condition names. */
export class AttributeMasks {
  readonly #attribute: Attribute;
  readonly #equal = new Map<number, number>();
  readonly #above = new Map<number, number>();

  constructor(attribute: Attribute) {
    this.#attribute = attribute;
  }

  /** The number of a condition's mask. `fresh` hands out the next free one. */
  maskOf({ level, above }: Condition, fresh: () => number): number {
    const masks = above ? this.#above : this.#equal;
    if (!masks.has(level)) masks.set(level, fresh());
    return masks.get(level) as number;
  }

  fill(masks: Int32Array, { positions, stride }: RowLayout): void {
    const { codes, levels, rankOf = Number } = this.#attribute;
    const starts = new Int32Array(levels.length + 1);
    for (const [level, mask] of this.#equal) starts[level + 1] = mask * stride;
    setBits(masks, starts, codes, positions);
    if (this.#above.size === 0) return;

    // A row enters the mask of the highest level that it is above, which every lower one includes.
    const steps = Array.from(this.#above, ([level, mask]) => ({
      rank: rankOf(levels[level]),
      start: mask * stride,
    })).sort((a, b) => b.rank - a.rank);
    levels.forEach((label, level) => {
      const rank = rankOf(label);
      starts[level + 1] = steps.find((step) => step.rank < rank)?.start ?? 0;
    });
    setBits(masks, starts, codes, positions);
    for (let step = 1; step < steps.length; step++) {
      include(masks, steps[step].start, steps[step - 1].start, stride);
    }
  }
}
