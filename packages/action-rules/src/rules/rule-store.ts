import { grow } from '@nextbest/core';
import { Half } from '../search/job.js';

/** A rule's four columns, and as much again for sorting and for spare room. */
const BYTES_PER_RULE = 48;

/** Rules in columns. Each names two halves, which many rules share. */
export class RuleStore {
  size = 0;
  /** Offsets into {@link halves}. */
  sources = new Int32Array(256);
  targets = new Int32Array(256);
  confidence = new Float64Array(256);
  uplift = new Float64Array(256);
  /** Halves as a block holds them, each preceded by its number of items. */
  halves = new Int32Array(1024);
  #halvesEnd = 0;

  get bytes(): number {
    return this.size * BYTES_PER_RULE + this.halves.byteLength;
  }

  /** Copies a half in, and returns its offset, which is never 0. */
  addHalf(from: Int32Array, half: number, length: number): number {
    const start = this.#halvesEnd + 1;
    const size = Half.items + length;
    if (start + size > this.halves.length) this.halves = grow(this.halves, start + size);
    const { halves } = this;
    halves[start - 1] = length;
    for (let field = 0; field < size; field++) halves[start + field] = from[half + field];
    this.#halvesEnd = start + size;
    return start;
  }

  /** Makes room for `count` more calls of {@link add}. */
  reserve(count: number): void {
    const size = this.size + count;
    if (size <= this.sources.length) return;
    this.sources = grow(this.sources, size);
    this.targets = grow(this.targets, size);
    this.confidence = grow(this.confidence, size);
    this.uplift = grow(this.uplift, size);
  }

  add(source: number, target: number, confidence: number, uplift: number): void {
    const rule = this.size++;
    this.sources[rule] = source;
    this.targets[rule] = target;
    this.confidence[rule] = confidence;
    this.uplift[rule] = uplift;
  }

  /** A store of only these rules, in this order. */
  select(rules: Int32Array): RuleStore {
    const store = new RuleStore();
    const copy = (half: number): number => store.addHalf(this.halves, half, this.halves[half - 1]);
    store.reserve(rules.length);
    for (const rule of rules) {
      const { sources, targets, confidence, uplift } = this;
      store.add(copy(sources[rule]), copy(targets[rule]), confidence[rule], uplift[rule]);
    }
    return store;
  }
}
