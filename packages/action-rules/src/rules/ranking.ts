import type { Checkpoint } from '@nextbest/core';
import type { Measure } from '../options.js';
import type { RuleStore } from './rule-store.js';

const SHORT_RUN = 24;
/** Few enough that the end of every bucket stays in the cache. */
const MOST_BUCKETS = 2048;
/** A step ends after sorting about this many rules by one pass. */
const STEP = 1 << 18;

/**
 * A stable bucket sort, descending by one key and then another. It cuts each run evenly between
 * its least and greatest key, so it takes a few passes where comparing would take twenty.
 */
class BucketSort {
  readonly order: Int32Array;
  readonly #keys: readonly [Float64Array, Float64Array];
  readonly #spare: Int32Array;
  readonly #buckets: Uint16Array;
  readonly #ends = new Int32Array(MOST_BUCKETS + 1);
  /** The runs still to sort, three numbers each: start, end, and which key. */
  readonly #runs: number[];

  constructor(size: number, keys: readonly [Float64Array, Float64Array]) {
    this.order = new Int32Array(size);
    for (let rule = 0; rule < size; rule++) this.order[rule] = rule;
    this.#keys = keys;
    this.#spare = new Int32Array(size);
    this.#buckets = new Uint16Array(size);
    this.#runs = [0, size, 0];
  }

  /** Sorts some more runs, and says whether any are left. */
  step(): boolean {
    const runs = this.#runs;
    for (let work = 0; work < STEP && runs.length > 0; ) {
      const key = runs.pop() as number;
      const end = runs.pop() as number;
      const start = runs.pop() as number;
      if (end - start <= SHORT_RUN) this.#insert(start, end);
      else this.#split(start, end, key);
      work += end - start;
    }
    return runs.length > 0;
  }

  #insert(start: number, end: number): void {
    const { order } = this;
    const first = this.#keys[0];
    const second = this.#keys[1];
    for (let next = start + 1; next < end; next++) {
      const rule = order[next];
      const key = first[rule];
      let at = next;
      for (; at > start; at--) {
        const other = order[at - 1];
        if (first[other] > key || (first[other] === key && second[other] >= second[rule])) break;
        order[at] = other;
      }
      order[at] = rule;
    }
  }

  #split(start: number, end: number, key: number): void {
    const keys = this.#keys[key];
    const greatest = this.#extreme(keys, start, end, 1);
    const range = greatest + this.#extreme(keys, start, end, -1);
    if (range === 0) {
      if (key === 0) this.#runs.push(start, end, 1);
      return;
    }
    const count = Math.min(end - start, MOST_BUCKETS);
    const ends = this.#ends.fill(0, 0, count + 1);
    this.#count(keys, start, end, greatest, (count - 1) / range);
    ends[0] = start;
    for (let bucket = 0; bucket < count; bucket++) ends[bucket + 1] += ends[bucket];
    this.#scatter(start, end);
    for (let bucket = 0, from = start; bucket < count; from = ends[bucket++]) {
      if (ends[bucket] - from > SHORT_RUN) this.#runs.push(from, ends[bucket], key);
      else if (ends[bucket] - from > 1) this.#insert(from, ends[bucket]);
    }
  }

  /** The greatest of `sign` times each key. */
  #extreme(keys: Float64Array, start: number, end: number, sign: number): number {
    const { order } = this;
    let extreme = -Infinity;
    for (let at = start; at < end; at++) {
      if (sign * keys[order[at]] > extreme) extreme = sign * keys[order[at]];
    }
    return extreme;
  }

  #count(keys: Float64Array, start: number, end: number, greatest: number, scale: number): void {
    const { order } = this;
    const spare = this.#spare;
    const buckets = this.#buckets;
    const ends = this.#ends;
    for (let at = start; at < end; at++) {
      const bucket = ((greatest - keys[order[at]]) * scale) | 0;
      spare[at] = order[at];
      buckets[at] = bucket;
      ends[bucket + 1]++;
    }
  }

  #scatter(start: number, end: number): void {
    const { order } = this;
    const spare = this.#spare;
    const buckets = this.#buckets;
    const ends = this.#ends;
    for (let at = start; at < end; at++) order[ends[buckets[at]]++] = spare[at];
  }
}

/** The store's rules, best first. Rules that tie on both measures stay in the order of the search. */
export async function rankRules(
  store: RuleStore,
  by: Measure,
  checkpoint: Checkpoint,
): Promise<Int32Array> {
  const sort = new BucketSort(store.size, [
    store[by],
    store[by === 'uplift' ? 'confidence' : 'uplift'],
  ]);
  while (sort.step()) await checkpoint();
  return sort.order;
}
