/** A set of small whole numbers. Member `i` is bit `i % 32` of word `i / 32`. */
export class Bitset {
  readonly words: Int32Array;

  /** An empty set with room for the members from 0 to `capacity` - 1. */
  constructor(capacity: number) {
    this.words = new Int32Array((capacity + 31) >>> 5);
  }

  static of(capacity: number, members: Iterable<number>): Bitset {
    const set = new Bitset(capacity);
    for (const member of members) set.add(member);
    return set;
  }

  add(member: number): void {
    this.words[member >>> 5] |= 1 << member;
  }

  has(member: number): boolean {
    return (this.words[member >>> 5] & (1 << member)) !== 0;
  }

  get size(): number {
    let size = 0;
    for (const word of this.words) size += countBits(word);
    return size;
  }

  /** The members that `other`, a set of the same capacity, has too. */
  and(other: Bitset): Bitset {
    const both = new Bitset(this.words.length * 32);
    for (let w = 0; w < this.words.length; w++) both.words[w] = this.words[w] & other.words[w];
    return both;
  }

  isSubsetOf(other: Bitset): boolean {
    for (let w = 0; w < this.words.length; w++) if (this.words[w] & ~other.words[w]) return false;
    return true;
  }

  /** The least member, or -1. */
  first(): number {
    const w = this.words.findIndex((word) => word !== 0);
    return w < 0 ? -1 : w * 32 + lowestBit(this.words[w]);
  }

  /** The members, ascending. */
  toArray(): number[] {
    const members: number[] = [];
    for (let w = 0; w < this.words.length; w++) {
      for (let rest = this.words[w]; rest; rest &= rest - 1) members.push(w * 32 + lowestBit(rest));
    }
    return members;
  }
}

export function countBits(word: number): number {
  const pairs = word - ((word >>> 1) & 0x55555555);
  const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

/** The position of the lowest set bit of a word that is not 0. */
export function lowestBit(word: number): number {
  return 31 - Math.clz32(word & -word);
}
