const SHORT_RUN = 16;
const MOST_BUCKETS = 256;

/**
 * A stable, descending sort of pairs of integers by their `keys`. It cuts each stretch evenly
 * between its least and greatest key, so it takes two or three passes where comparing takes twenty.
 */
export class BucketSort {
  readonly keys: Float64Array;
  readonly #pairs: Int32Array;
  readonly #spareKeys: Float64Array;
  readonly #sparePairs: Int32Array;

  constructor(pairs: Int32Array) {
    this.#pairs = pairs;
    this.keys = new Float64Array(pairs.length / 2);
    this.#spareKeys = new Float64Array(pairs.length / 2);
    this.#sparePairs = new Int32Array(pairs.length);
  }

  sort(start: number, end: number): void {
    if (end - start <= SHORT_RUN) {
      this.#insert(start, end);
      return;
    }
    const { keys } = this;
    let least = keys[start];
    let greatest = least;
    for (let at = start + 1; at < end; at++) {
      if (keys[at] < least) least = keys[at];
      else if (keys[at] > greatest) greatest = keys[at];
    }
    if (least === greatest) return;
    const ends = this.#split(start, end, greatest, least);
    for (let bucket = 0, from = start; from < end; from = ends[bucket++]) {
      if (ends[bucket] - from > 1) this.sort(from, ends[bucket]);
    }
  }

  /** Deals a stretch into buckets, and returns where each ends. */
  #split(start: number, end: number, greatest: number, least: number): number[] {
    const { keys } = this;
    const pairs = this.#pairs;
    const spareKeys = this.#spareKeys;
    const sparePairs = this.#sparePairs;
    const count = Math.min(MOST_BUCKETS, (end - start) >> 1);
    const scale = (count - 1) / (greatest - least);
    const ends: number[] = new Array(count + 1).fill(0);
    for (let at = start; at < end; at++) {
      ends[(((greatest - keys[at]) * scale) | 0) + 1]++;
      spareKeys[at] = keys[at];
      sparePairs[2 * at] = pairs[2 * at];
      sparePairs[2 * at + 1] = pairs[2 * at + 1];
    }
    ends[0] = start;
    for (let bucket = 0; bucket < count; bucket++) ends[bucket + 1] += ends[bucket];
    for (let at = start; at < end; at++) {
      const to = ends[((greatest - spareKeys[at]) * scale) | 0]++;
      keys[to] = spareKeys[at];
      pairs[2 * to] = sparePairs[2 * at];
      pairs[2 * to + 1] = sparePairs[2 * at + 1];
    }
    return ends;
  }

  #insert(start: number, end: number): void {
    const { keys } = this;
    const pairs = this.#pairs;
    for (let next = start + 1; next < end; next++) {
      const key = keys[next];
      const first = pairs[2 * next];
      const second = pairs[2 * next + 1];
      let at = next;
      for (; at > start && keys[at - 1] < key; at--) {
        keys[at] = keys[at - 1];
        pairs[2 * at] = pairs[2 * at - 2];
        pairs[2 * at + 1] = pairs[2 * at - 1];
      }
      keys[at] = key;
      pairs[2 * at] = first;
      pairs[2 * at + 1] = second;
    }
  }
}
