import { countBits, lowestBit } from '@nextbest/core';

/** The most rows whose extents fit in one machine word. */
export const WORD_ROWS = 32;
/** So few rows can still hold billions of concepts. Past this many, the caller splits the work. */
const MOST_CONCEPTS = 1 << 17;

/**
 * Close-by-One below a concept of at most 32 distinct rows, where an attribute's column, and so a
 * whole extent, is one integer. Most concepts of a large context are found here.
 */
export class WordSearch {
  /** The extents that the last search found. */
  readonly extents: Int32Array = new Int32Array(MOST_CONCEPTS);
  found = 0;
  /**
   * A stack with one frame for each level: the columns of closed attributes, then of open ones, each
   * cut down to that level's extent. Columns of one row are kept apart, as bits of one mask.
   */
  readonly #columns: Int32Array;
  #weights: Int32Array = new Int32Array(0);

  constructor(
    attributeCount: number,
    readonly minSupport: number,
  ) {
    this.#columns = new Int32Array((WORD_ROWS + 1) * attributeCount);
  }

  /**
   * Finds the extents that open attributes give and no closed attribute contains. `columns` holds
   * the closed ones first. Returns false if there are too many.
   */
  search(
    columns: Int32Array,
    closedCount: number,
    count: number,
    weights: Int32Array,
    rows: number,
  ): boolean {
    const stack = this.#columns;
    const all = (-1 >>> (WORD_ROWS - rows)) | 0;
    let [top, spent, singles] = [0, 0, 0];
    for (let at = 0; at < closedCount; at++) {
      const column = columns[at];
      spent |= column;
      if (column & (column - 1)) stack[top++] = column;
    }
    const open = top;
    for (let at = closedCount; at < count; at++) {
      const column = columns[at];
      if (column === all) continue;
      if ((column & (column - 1)) === 0) {
        singles |= column;
        continue;
      }
      // Rare attributes first: their extents are then seldom inside those already tried.
      const size = countBits(column);
      let place = top++;
      for (; place > open && countBits(stack[place - 1]) > size; place--)
        stack[place] = stack[place - 1];
      stack[place] = column;
    }
    this.found = 0;
    this.#weights = weights;
    return this.#descend(0, open, top, spent, singles);
  }

  /** `spent` holds the rows that have some closed attribute, and `singles` those alone in a column. */
  #descend(start: number, open: number, end: number, spent: number, singles: number): boolean {
    const stack = this.#columns;
    if (this.found + WORD_ROWS > MOST_CONCEPTS) return false;
    for (let rest = singles & ~spent; rest; rest &= rest - 1) this.#accept(rest & -rest);
    let closedRows = spent | singles;
    candidates: for (let at = open; at < end; at++) {
      const extent = stack[at];
      let top = end;
      for (let before = at - 1; before >= start; before--) {
        const shared = stack[before] & extent;
        if (shared === extent) continue candidates;
        if (shared & (shared - 1)) stack[top++] = shared;
      }
      if (this.found === MOST_CONCEPTS) return false;
      if (this.#accept(extent)) {
        const childOpen = top;
        let childSingles = 0;
        for (let after = at + 1; after < end; after++) {
          const shared = stack[after] & extent;
          if (shared === extent) continue;
          if (shared & (shared - 1)) stack[top++] = shared;
          else childSingles |= shared;
        }
        const hasChildren = top > childOpen || (childSingles & ~closedRows) !== 0;
        if (hasChildren && !this.#descend(end, childOpen, top, closedRows, childSingles))
          return false;
      }
      closedRows |= extent;
    }
    return true;
  }

  #accept(extent: number): boolean {
    if (this.minSupport > 1) {
      let support = 0;
      for (let rest = extent; rest; rest &= rest - 1) support += this.#weights[lowestBit(rest)];
      if (support < this.minSupport) return false;
    }
    this.extents[this.found++] = extent;
    return true;
  }
}
