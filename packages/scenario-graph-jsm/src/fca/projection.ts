import { lowestBit } from '@nextbest/core';

const atLeast = (array: Int32Array, length: number): Int32Array =>
  array.length >= length ? array : new Int32Array(Math.max(length, array.length * 2));

/**
 * The part of a context below one concept. Attributes before `open` are closed: an earlier branch
 * has found every concept that has one of them. Row `r` is the bitset of `width` words at
 * `bits[r * width]`, and stands for `weights[r]` objects. The arrays are reused, and only grow.
 */
export class Projection {
  rows = 0;
  width = 0;
  open = 0;
  attributeCount = 0;
  bits: Int32Array = new Int32Array(0);
  weights: Int32Array = new Int32Array(0);
  /** Each attribute's place in the whole context. */
  attributes: Int32Array = new Int32Array(0);
  /** Open attribute `a` is in the rows `holders[starts[a]]` up to `holders[starts[a + 1]]`. */
  holders: Int32Array = new Int32Array(0);
  starts: Int32Array = new Int32Array(0);
  #slots: Int32Array = new Int32Array(0);
  #counts: Int32Array = new Int32Array(0);
  #places: Int32Array = new Int32Array(0);

  /** Makes room, with every bit clear. */
  reset(rows: number, attributeCount: number, open: number): void {
    this.rows = rows;
    this.width = (attributeCount + 31) >>> 5;
    this.open = open;
    this.attributeCount = attributeCount;
    this.bits = atLeast(this.bits, rows * this.width).fill(0, 0, rows * this.width);
    this.weights = atLeast(this.weights, rows);
  }

  /**
   * Becomes the rows of `parent` that have `attribute`, with all before it closed. Rows that agree
   * on the open attributes can never be parted again, so they merge, keeping the closed ones that
   * they share: only a closed attribute of a whole extent matters.
   */
  select(parent: Projection, attribute: number): void {
    const { width, bits: from, holders } = parent;
    const [first, last] = [parent.starts[attribute], parent.starts[attribute + 1]];
    this.reset(last - first, parent.attributeCount, attribute + 1);
    this.attributes = parent.attributes;
    const { bits, weights } = this;
    const shift = Math.clz32(last - first) - 1;
    const mask = -1 >>> shift;
    this.#slots = atLeast(this.#slots, mask + 1).fill(-1, 0, mask + 1);
    const slots = this.#slots;
    const openWord = attribute >>> 5;
    const openBits = -1 << attribute;
    let rows = 0;
    for (let i = first; i < last; i++) {
      const source = holders[i] * width;
      let hash = Math.imul(from[source + openWord] & openBits, 0x9e3779b1);
      for (let w = openWord + 1; w < width; w++)
        hash = Math.imul(hash ^ (hash >>> 15) ^ from[source + w], 0x9e3779b1);
      for (let slot = hash >>> shift; ; slot = (slot + 1) & mask) {
        if (slots[slot] < 0) {
          for (let w = 0; w < width; w++) bits[rows * width + w] = from[source + w];
          weights[rows] = parent.weights[holders[i]];
          slots[slot] = rows++;
          break;
        }
        const target = slots[slot] * width;
        let differs = (bits[target + openWord] ^ from[source + openWord]) & openBits;
        for (let w = openWord + 1; w < width; w++) differs |= bits[target + w] ^ from[source + w];
        if (differs) continue;
        for (let w = 0; w <= openWord; w++) bits[target + w] &= from[source + w];
        weights[slots[slot]] += parent.weights[holders[i]];
        break;
      }
    }
    this.rows = rows;
  }

  /** Writes each attribute's column as one word. There must be at most 32 rows. */
  transpose(columns: Int32Array): void {
    const { bits, rows, width } = this;
    columns.fill(0, 0, this.attributeCount);
    for (let row = 0; row < rows; row++) {
      for (let w = 0; w < width; w++) {
        for (let rest = bits[row * width + w]; rest; rest &= rest - 1)
          columns[w * 32 + lowestBit(rest)] |= 1 << row;
      }
    }
  }

  /** Becomes `source` without the attributes that no row or every row has, the open ones rarest first. */
  renumber(source: Projection): void {
    const { bits: from, rows, width: fromWidth, attributeCount } = source;
    this.#counts = atLeast(this.#counts, attributeCount).fill(0, 0, attributeCount);
    this.#places = atLeast(this.#places, attributeCount).fill(-1, 0, attributeCount);
    const [counts, places] = [this.#counts, this.#places];
    for (let row = 0; row < rows; row++) {
      for (let w = 0; w < fromWidth; w++) {
        for (let rest = from[row * fromWidth + w]; rest; rest &= rest - 1)
          counts[w * 32 + lowestBit(rest)]++;
      }
    }
    const closed: number[] = [];
    const open: number[] = [];
    for (let a = 0; a < attributeCount; a++) {
      if (counts[a] > 0 && counts[a] < rows) (a < source.open ? closed : open).push(a);
    }
    const kept = closed.concat(open.sort((a, b) => counts[a] - counts[b]));

    this.reset(rows, kept.length, closed.length);
    this.attributes = atLeast(this.attributes, kept.length);
    this.starts = atLeast(this.starts, kept.length + 2);
    const { bits, width, starts } = this;
    // Each start is written one place late, and filling the lists moves it into place.
    let total = 0;
    starts[0] = 0;
    for (let place = 0; place < kept.length; place++) {
      places[kept[place]] = place;
      this.attributes[place] = source.attributes[kept[place]];
      starts[place + 1] = total;
      if (place >= closed.length) total += counts[kept[place]];
    }
    this.holders = atLeast(this.holders, total);
    const { holders, open: firstOpen } = this;
    for (let row = 0; row < rows; row++) {
      this.weights[row] = source.weights[row];
      for (let w = 0; w < fromWidth; w++) {
        for (let rest = from[row * fromWidth + w]; rest; rest &= rest - 1) {
          const place = places[w * 32 + lowestBit(rest)];
          if (place < 0) continue;
          bits[row * width + (place >>> 5)] |= 1 << place;
          if (place >= firstOpen) holders[starts[place + 1]++] = row;
        }
      }
    }
  }

  /** Whether some earlier attribute is in every row that has this one. */
  isImpliedEarlier(attribute: number): boolean {
    const { bits, width, holders, starts } = this;
    const last = starts[attribute + 1];
    for (let w = attribute >>> 5; w >= 0; w--) {
      let shared = w === attribute >>> 5 ? ~(-1 << attribute) : -1;
      for (let i = starts[attribute]; i < last && shared; i++)
        shared &= bits[holders[i] * width + w];
      if (shared) return true;
    }
    return false;
  }

  /** The number of objects that have an open attribute. */
  support(attribute: number): number {
    let support = 0;
    for (let i = this.starts[attribute]; i < this.starts[attribute + 1]; i++)
      support += this.weights[this.holders[i]];
    return support;
  }
}
