import { binOf, type Checkpoint } from '@nextbest/core';
import { Half } from '../search/job.js';
import { BucketSort } from './bucket-sort.js';
import type { RuleMeasure } from './measures.js';
import type { Rules } from './rule-store.js';

/** Both measures lie between -1 and 1. That range is cut into at most twice this many bands. */
const FINEST_SCALE = 2048;
const RULES_PER_BAND = 256;
/** The event loop may turn after this many rules. */
const STEP = 1 << 14;

/**
 * Rules ordered by a measure, then by their undesired support, then as the search found them.
 * They are dealt into narrow bands of the measure at once, and each band is sorted when it is
 * first read: whoever wants the best hundred of a million rules never pays for the rest.
 */
export class Ranking {
  readonly size: number;
  /** All the rules, in no order that can be relied on. */
  readonly rules: Rules;
  readonly #measure: RuleMeasure;
  /** By band: its last rule, and whether it is sorted. */
  readonly #lasts: Int32Array;
  readonly #sorted: Uint8Array;

  private constructor(rules: Rules, measure: RuleMeasure, ends: Int32Array) {
    this.size = rules.pairs.length / 2;
    this.rules = rules;
    this.#measure = measure;
    this.#lasts = ends.map((end) => end - 1);
    this.#sorted = new Uint8Array(ends.length);
  }

  static async of(rules: Rules, measure: RuleMeasure, checkpoint: Checkpoint): Promise<Ranking> {
    const size = rules.pairs.length / 2;
    const scale = Math.min(FINEST_SCALE, Math.floor(size / RULES_PER_BAND));
    const bands = new Uint16Array(size);
    const next = new Int32Array(2 * scale + 2);
    for (let start = 0; start < size; start += STEP) {
      assignBands(rules, start, Math.min(size, start + STEP), measure, scale, bands, next);
      await checkpoint();
    }
    for (let band = 1; band < next.length; band++) next[band] += next[band - 1];
    const pairs = new Int32Array(2 * size);
    for (let start = 0; start < size; start += STEP) {
      deal(rules.pairs, start, Math.min(size, start + STEP), bands, next, pairs);
      await checkpoint();
    }
    return new Ranking({ halves: rules.halves, pairs }, measure, next);
  }

  /** Makes sure that the rule of some rank is in its place, and returns {@link rules}. */
  settle(rank: number): Rules {
    const band = binOf(this.#lasts, rank);
    if (!this.#sorted[band])
      this.#sortBand((this.#lasts[band - 1] ?? -1) + 1, this.#lasts[band] + 1);
    this.#sorted[band] = 1;
    return this.rules;
  }

  /** The best rules, in order. */
  best(count: number): Rules {
    const end = Math.min(count, this.size);
    for (let rank = 0; rank < end; rank++) this.settle(rank);
    return { halves: this.rules.halves, pairs: this.rules.pairs.subarray(0, 2 * end) };
  }

  #sortBand(start: number, end: number): void {
    const { halves } = this.rules;
    const pairs = this.rules.pairs.subarray(2 * start, 2 * end);
    const sort = new BucketSort(pairs);
    const { keys } = sort;
    for (let rule = 0; rule < keys.length; rule++) {
      keys[rule] = this.#measure(halves, pairs[2 * rule], pairs[2 * rule + 1]);
    }
    sort.sort(0, keys.length);
    for (let first = 0, rule = 0; first < keys.length; first = rule) {
      for (const tie = keys[first]; rule < keys.length && keys[rule] === tie; rule++) {
        keys[rule] = halves[pairs[2 * rule] + Half.support];
      }
      if (rule - first > 1) sort.sort(first, rule);
    }
  }
}

/** Measures some rules, notes each one's band, and counts it in `counts[band + 1]`. */
function assignBands(
  { halves, pairs }: Rules,
  start: number,
  end: number,
  measure: RuleMeasure,
  scale: number,
  bands: Uint16Array,
  counts: Int32Array,
): void {
  for (let rule = start; rule < end; rule++) {
    const band = ((1 - measure(halves, pairs[2 * rule], pairs[2 * rule + 1])) * scale) | 0;
    bands[rule] = band;
    counts[band + 1]++;
  }
}

function deal(
  pairs: Int32Array,
  start: number,
  end: number,
  bands: Uint16Array,
  next: Int32Array,
  out: Int32Array,
): void {
  for (let rule = start; rule < end; rule++) {
    const to = 2 * next[bands[rule]]++;
    out[to] = pairs[2 * rule];
    out[to + 1] = pairs[2 * rule + 1];
  }
}
