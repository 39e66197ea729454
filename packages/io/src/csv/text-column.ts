import { type Categories, encodeCategories, grow, recode } from '@nextbest/core';
import { checkLimit } from '../limits.js';
import type { Batch } from './batches.js';
import { fieldText } from './records.js';

/** Counts the bytes of distinct text across a table's columns. */
export interface TextTally {
  bytes: number;
}

function mix(hash: number, word: number): number {
  const product = Math.imul(hash ^ word, 0x2c1b3c6d);
  return product ^ (product >>> 15);
}

/** Hashing, comparing and copying go four bytes at a time. */
const wordsOf = ({ buffer, byteOffset, length }: Uint8Array): DataView =>
  new DataView(buffer, byteOffset, length);

/**
 * Gives each distinct run of bytes a code, so that only distinct values ever become strings.
 * Value `c` is `store[ends[c]]` up to `store[ends[c + 1]]`. `slots` is an open-addressed hash table
 * of pairs: a hash, then its code plus 1.
 */
export class TextColumn {
  #codes: Int32Array;
  #store = new Uint8Array(1024);
  #storeWords = wordsOf(this.#store);
  #ends = new Int32Array(64);
  #slots = new Int32Array(128);
  #size = 0;
  readonly #tally: TextTally;

  /** The first `emptyRows` rows have no value. */
  constructor(tally: TextTally, emptyRows = 0) {
    this.#tally = tally;
    this.#codes = new Int32Array(emptyRows).fill(-1);
  }

  add({ bytes, bounds, rows, offset, capacity }: Batch, field: number): void {
    const words = wordsOf(bytes);
    const codes = grow(this.#codes, capacity);
    for (let row = 0; row < rows.length; row++) {
      const start = bounds[rows[row] + field] + 1;
      const end = bounds[rows[row] + field + 1];
      codes[offset + row] = start === end ? -1 : this.#codeOf(words, start, end);
    }
    this.#codes = codes;
    checkLimit('text', this.#tally.bytes);
  }

  finish(rowCount: number): Categories {
    const store = Buffer.from(this.#store.buffer);
    const codes = this.#codes.subarray(0, rowCount);
    const levels: string[] = [];
    let isChanged = false;
    for (let code = 0; code < this.#size; code++) {
      const field = store.toString('utf8', this.#ends[code], this.#ends[code + 1]);
      levels.push(fieldText(field));
      isChanged ||= levels[code].length !== field.length;
    }
    if (!isChanged) return { codes, levels };
    // Without their quotes and spaces, two fields may be one text, or none.
    const merged = encodeCategories(levels.length, (code) => levels[code] || undefined);
    return { codes: recode(codes, merged.codes), levels: merged.levels };
  }

  #codeOf(words: DataView, start: number, end: number): number {
    let hash = end - start;
    let at = start;
    for (; at + 4 <= end; at += 4) hash = mix(hash, words.getInt32(at, true));
    for (; at < end; at++) hash = mix(hash, words.getUint8(at));
    const slots = this.#slots;
    const mask = slots.length - 2;
    let slot = (hash << 1) & mask;
    for (; slots[slot + 1] > 0; slot = (slot + 2) & mask) {
      const code = slots[slot + 1] - 1;
      if (slots[slot] === hash && this.#equals(code, words, start, end)) return code;
    }
    slots[slot] = hash;
    slots[slot + 1] = this.#size + 1;
    return this.#append(words, start, end);
  }

  #equals(code: number, words: DataView, start: number, end: number): boolean {
    const store = this.#storeWords;
    const shift = this.#ends[code] - start;
    if (this.#ends[code + 1] !== end + shift) return false;
    let at = start;
    for (; at + 4 <= end; at += 4)
      if (store.getInt32(at + shift, true) !== words.getInt32(at, true)) return false;
    for (; at < end; at++) if (store.getUint8(at + shift) !== words.getUint8(at)) return false;
    return true;
  }

  #append(words: DataView, start: number, end: number): number {
    const code = this.#size++;
    const shift = this.#ends[code] - start;
    if (end + shift > this.#store.length) {
      this.#store = grow(this.#store, end + shift);
      this.#storeWords = wordsOf(this.#store);
    }
    const store = this.#storeWords;
    let at = start;
    for (; at + 4 <= end; at += 4) store.setInt32(at + shift, words.getInt32(at, true), true);
    for (; at < end; at++) store.setUint8(at + shift, words.getUint8(at));
    this.#ends = grow(this.#ends, code + 2);
    this.#ends[code + 1] = end + shift;
    this.#tally.bytes += end - start;
    if (4 * this.#size > this.#slots.length) this.#rehash();
    return code;
  }

  #rehash(): void {
    const old = this.#slots;
    const slots = new Int32Array(2 * old.length);
    const mask = slots.length - 2;
    for (let from = 0; from < old.length; from += 2) {
      if (old[from + 1] === 0) continue;
      let slot = (old[from] << 1) & mask;
      while (slots[slot + 1] > 0) slot = (slot + 2) & mask;
      slots[slot] = old[from];
      slots[slot + 1] = old[from + 1];
    }
    this.#slots = slots;
  }
}
