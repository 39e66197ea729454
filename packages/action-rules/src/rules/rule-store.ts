import { grow } from '@nextbest/core';
import { Half } from '../search/job.js';

/** A rule's pair, its sorted copy, and the sort's scratch. */
const BYTES_PER_RULE = 24;

/** Rules as pairs of halves. Many rules share a half, and every measure follows from the two. */
export interface Rules {
  /** Halves as a block holds them, each preceded by its number of items. */
  readonly halves: Int32Array;
  /** For each rule, the offset of its source in `halves`, then of its target. */
  readonly pairs: Int32Array;
}

/** Collects rules. */
export class RuleStore {
  size = 0;
  #pairs = new Int32Array(512);
  #halves = new Int32Array(1024);
  #halvesEnd = 0;

  /** A store of some rules, without the halves that only others use. */
  static of({ halves, pairs }: Rules): RuleStore {
    const store = new RuleStore();
    const copy = (half: number): number => store.addHalf(halves, half, halves[half - 1]);
    store.reserve(pairs.length / 2);
    for (let at = 0; at < pairs.length; at += 2) store.add(copy(pairs[at]), copy(pairs[at + 1]));
    return store;
  }

  get bytes(): number {
    return this.size * BYTES_PER_RULE + 8 * this.#halvesEnd;
  }

  get rules(): Rules {
    return {
      halves: this.#halves.subarray(0, this.#halvesEnd),
      pairs: this.#pairs.subarray(0, 2 * this.size),
    };
  }

  /** Copies a half in, and returns its offset, which is never 0. */
  addHalf(from: Int32Array, half: number, length: number): number {
    const start = this.#halvesEnd + 1;
    const size = Half.items + length;
    if (start + size > this.#halves.length) this.#halves = grow(this.#halves, start + size);
    const halves = this.#halves;
    halves[start - 1] = length;
    for (let field = 0; field < size; field++) halves[start + field] = from[half + field];
    this.#halvesEnd = start + size;
    return start;
  }

  /** Makes room for `count` more calls of {@link add}. */
  reserve(count: number): void {
    const needed = 2 * (this.size + count);
    // Room that is never written to costs nothing, where copying costs a page fault for each page.
    if (needed > this.#pairs.length)
      this.#pairs = grow(this.#pairs, needed * (needed < 1 << 22 ? 16 : 2));
  }

  /** Adds a rule for each of the first `count` of `targets`. */
  addAll(source: number, targets: Int32Array, count: number): void {
    this.reserve(count);
    const pairs = this.#pairs;
    for (let target = 0, at = 2 * this.size; target < count; target++, at += 2) {
      pairs[at] = source;
      pairs[at + 1] = targets[target];
    }
    this.size += count;
  }

  add(source: number, target: number): void {
    this.#pairs[2 * this.size] = source;
    this.#pairs[2 * this.size++ + 1] = target;
  }
}
