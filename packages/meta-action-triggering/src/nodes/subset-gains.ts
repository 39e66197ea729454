// For every set of meta-actions at once: the sum over customers of the best offer that it unlocks.
//
// A set is a bit mask. One bit for each set marks those for which the current customer already has
// an offer; the set's low five bits choose the bit, and the rest the word. Offers come best first,
// so each adds its gain to its supersets that are still unmarked. Marked sets are closed upwards,
// so the walk over supersets stops at the first word where nothing is new.

const LOW_BITS = 5;
const LOW_MASK = 31;

/** For each value of the low bits, a word that marks its supersets. */
const SUPERSETS = Int32Array.from({ length: 32 }, (_, low) => {
  let word = 0;
  for (let set = 0; set < 32; set++) if ((set & low) === low) word |= 1 << set;
  return word;
});

export class SubsetGains {
  /** Indexed by set. */
  readonly totals: Float64Array;
  readonly #marked: Int32Array;

  constructor(metaActionCount: number) {
    this.totals = new Float64Array(2 ** Math.max(metaActionCount, LOW_BITS));
    this.#marked = new Int32Array(this.totals.length >> LOW_BITS);
  }

  nextCustomer(): void {
    this.#marked.fill(0);
  }

  /** Adds the current customer's next best offer. Returns false if better ones leave it no set. */
  add(needs: number, gain: number): boolean {
    const word = needs >> LOW_BITS;
    const pattern = SUPERSETS[needs & LOW_MASK];
    if ((pattern & ~this.#marked[word]) === 0) return false;
    this.#spread(word, (this.#marked.length - 1) & ~word, pattern, gain);
    return true;
  }

  #spread(word: number, free: number, pattern: number, gain: number): void {
    const marked = this.#marked;
    const { totals } = this;
    const last = (word << LOW_BITS) + 31;
    for (let fresh = pattern & ~marked[word]; fresh !== 0; fresh &= fresh - 1) {
      totals[last - Math.clz32(fresh & -fresh)] += gain;
    }
    marked[word] |= pattern;

    // A bit that leads to nothing new from here leads to nothing new from any superset either.
    let open = 0;
    for (let rest = free; rest !== 0; rest &= rest - 1) {
      const bit = rest & -rest;
      if ((pattern & ~marked[word | bit]) === 0) continue;
      this.#spread(word | bit, open, pattern, gain);
      open |= bit;
    }
  }
}
