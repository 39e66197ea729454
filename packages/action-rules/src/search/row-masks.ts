import type { Categories, Checkpoint } from '@nextbest/core';
import { type Attribute, ascendingLevels } from '../data/attribute.js';
import type { Condition } from './branches.js';
import type { Job } from './job.js';
import { type Arena, copyIn, instantiate, integers, OUT_OF_MEMORY } from './kernel.js';
import { kernelModule } from './kernel-module.js';

/** The exports of assembly/row-masks.ts. */
interface Kernel extends Arena {
  translate(codes: number, rows: number, table: number, out: number): void;
  countPairs(codes: number, rows: number, keys: number, radix: number, counts: number): void;
  addDigit(codes: number, rows: number, keys: number, radix: number): void;
  countKeys(keys: number, rows: number, counts: number): void;
  takePositions(keys: number, rows: number, next: number): void;
  scatter(codes: number, rows: number, positions: number, table: number, slots: number): void;
  maskRange(slots: number, rows: number, first: number, last: number, mask: number): void;
}

/** What a row is to one pair of classes. */
export const Role = { undesired: 0, desired: 1, other: 2, none: 3 } as const;
const ROLES = 4;

const WORD_BITS = 64;
/** Columns enter the kernel in chunks that stay in the cache. */
const CHUNK = 8192;
const LAST_SLOT = 0xffff;
/** Sorting rows more finely than this gains nothing. */
const ROWS_PER_KEY = 32;

export interface Masks extends Pick<Job, 'masks' | 'classEnds'> {
  /** The byte at which a condition's mask starts. */
  offsetOf(condition: Condition): number;
}

export interface MaskRequest {
  readonly attribute: Attribute;
  readonly conditions: readonly Condition[];
}

/**
 * Numbers an attribute's levels with 16-bit slots so that each condition is one range of them. The
 * levels that no condition names share a slot with their like. Slot 0 is for a missing value.
 */
function assignSlots({ attribute, conditions }: MaskRequest) {
  const { levels } = attribute;
  const named = new Set(conditions.map(({ level }) => level));
  const slotOf = new Int32Array(levels.length + 1);
  let slot = 1;
  for (const level of ascendingLevels(attribute) ?? levels.keys()) {
    slotOf[level + 1] = named.has(level) ? slot + 1 : slot;
    if (named.has(level)) slot += 2;
  }
  if (slot > LAST_SLOT) throw new RangeError(OUT_OF_MEMORY);
  const rangeOf = ({ level, above }: Condition): [number, number] =>
    above ? [slotOf[level + 1] + 1, LAST_SLOT] : [slotOf[level + 1], slotOf[level + 1]];
  return { slotOf, rangeOf };
}

/** A table's rows with their roles, in a kernel that counts their values and builds their masks. */
export class RowMasks {
  /** Rows by {@link Role}. */
  readonly sizes: readonly number[];
  readonly #kernel = instantiate<Kernel>(kernelModule);
  readonly #rowCount: number;
  readonly #memoryLimit: number;
  readonly #chunk = this.#kernel.allocate(4 * CHUNK);
  readonly #roles: number;
  /** Where scratch memory starts. */
  readonly #base: number;

  /** `roleOf` gives the role of each class. */
  constructor({ codes }: Categories, roleOf: readonly number[], memoryLimit: number) {
    const kernel = this.#kernel;
    this.#rowCount = codes.length;
    this.#memoryLimit = memoryLimit;
    this.#roles = kernel.allocate(4 * codes.length);
    this.#base = copyIn(kernel, [Role.none, ...roleOf]);
    this.#eachChunk(codes, (rows, at) =>
      kernel.translate(this.#chunk, rows, this.#base, this.#roles + at),
    );
    this.sizes = [...this.#countKeys(this.#roles, ROLES).counts];
  }

  /** By level, the rows of the undesired class and those of the desired. */
  supports({ codes, levels }: Categories): [Int32Array, Int32Array] {
    const kernel = this.#kernel;
    const radix = levels.length + 1;
    kernel.moveTop(this.#base);
    const counts = this.#zeros(ROLES * radix);
    this.#eachChunk(codes, (rows, at) =>
      kernel.countPairs(this.#chunk, rows, this.#roles + at, radix, counts),
    );
    const found = integers(kernel, counts, 2 * radix);
    return [found.slice(1, radix), found.slice(radix + 1)];
  }

  /** Builds each distinct condition's mask. `requests` start with the attributes that rules add first. */
  async masks(requests: readonly MaskRequest[], checkpoint: Checkpoint): Promise<Masks> {
    const kernel = this.#kernel;
    kernel.moveTop(this.#base);
    const { positions, classEnds } = this.#sortRows(requests);
    const bytes = (classEnds[2] * WORD_BITS) / 8;
    const offsets = new Map<Condition, number>();
    let size = 0;
    const distinct = requests.map(({ conditions }) => {
      const byKey = new Map<number, Condition>();
      for (const condition of conditions) {
        const key = 2 * condition.level + Number(condition.above);
        const first = byKey.get(key) ?? condition;
        byKey.set(key, first);
        offsets.set(condition, offsets.get(first) ?? size++ * bytes);
      }
      return [...byKey.values()];
    });
    if (size * bytes > this.#memoryLimit) throw new RangeError(OUT_OF_MEMORY);

    const offsetOf = (condition: Condition): number => offsets.get(condition) as number;
    const masks = new Int32Array(new SharedArrayBuffer(size * bytes));
    const slots = this.#zeros(Math.ceil((bytes * 8 + this.sizes[Role.none]) / 2));
    const mask = kernel.allocate(bytes);
    for (const [index, request] of requests.entries()) {
      const { slotOf, rangeOf } = assignSlots(request);
      const table = copyIn(kernel, slotOf);
      this.#eachChunk(request.attribute.codes, (rows, at) =>
        kernel.scatter(this.#chunk, rows, positions + at, table, slots),
      );
      for (const condition of distinct[index]) {
        kernel.maskRange(slots, bytes * 8, ...rangeOf(condition), mask);
        masks.set(integers(kernel, mask, bytes / 4), offsetOf(condition) / 4);
      }
      await checkpoint();
    }
    return { masks, classEnds, offsetOf };
  }

  /** Sorts the rows by role, then by the first attributes, so that a group's rows lie in few words. */
  #sortRows(requests: readonly MaskRequest[]): { positions: number; classEnds: Job['classEnds'] } {
    const kernel = this.#kernel;
    const keys = kernel.allocate(4 * this.#rowCount);
    integers(kernel, keys, this.#rowCount).set(integers(kernel, this.#roles, this.#rowCount));
    let perRole = 1;
    for (const { attribute } of requests) {
      const radix = attribute.levels.length + 1;
      if (perRole * ROWS_PER_KEY > this.#rowCount || perRole * radix > this.#rowCount) break;
      perRole *= radix;
      this.#eachChunk(attribute.codes, (rows, at) =>
        kernel.addDigit(this.#chunk, rows, keys + at, radix),
      );
    }

    const { address, counts } = this.#countKeys(keys, ROLES * perRole);
    const ends: number[] = [];
    for (let role = 0, position = 0; role < ROLES; role++) {
      for (let key = role * perRole; key < (role + 1) * perRole; key++) {
        const count = counts[key];
        counts[key] = position;
        position += count;
      }
      ends.push(Math.ceil(position / WORD_BITS));
      position = ends[role] * WORD_BITS;
    }
    this.#eachChunk(undefined, (rows, at) => kernel.takePositions(keys + at, rows, address));
    return { positions: keys, classEnds: [ends[0], ends[1], ends[2]] };
  }

  #countKeys(keys: number, keyCount: number): { address: number; counts: Int32Array } {
    const address = this.#zeros(keyCount);
    this.#eachChunk(undefined, (rows, at) => this.#kernel.countKeys(keys + at, rows, address));
    return { address, counts: integers(this.#kernel, address, keyCount) };
  }

  #zeros(length: number): number {
    const address = this.#kernel.allocate(4 * length);
    integers(this.#kernel, address, length).fill(0);
    return address;
  }

  /** Calls `work` with each chunk's size and byte offset, and with its `codes` at `#chunk`. */
  #eachChunk(codes: Int32Array | undefined, work: (rows: number, at: number) => void): void {
    const chunk = integers(this.#kernel, this.#chunk, CHUNK);
    for (let row = 0; row < this.#rowCount; row += CHUNK) {
      if (codes) chunk.set(codes.subarray(row, row + CHUNK));
      work(Math.min(CHUNK, this.#rowCount - row), 4 * row);
    }
  }
}
