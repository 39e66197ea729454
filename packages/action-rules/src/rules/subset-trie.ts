import { grow } from '@nextbest/core';

/** A node's integers: its parent, its item, its set's tag, and a bit for each child's item mod 32. */
const [PARENT, ITEM, TAG, CHILDREN, LINKS] = [0, 1, 2, 3, 4];
/** A node's numbers: its own set's score, and the best at or below it. */
const [OWN, BEST, SCORES] = [0, 1, 2];

function hash(parent: number, item: number): number {
  const mixed = Math.imul(parent ^ Math.imul(item, 0x2c1b3c6d), 0x9e3779b1);
  return mixed ^ (mixed >>> 15);
}

/** Scored sets of integers, to be searched for the subsets of a set. All must be in one order. */
export class SubsetTrie {
  /** What {@link findSubsets} has appended. Bit `p` of a mask stands for the query's item `p`. */
  readonly found = {
    size: 0,
    tags: new Int32Array(64),
    masks: new Int32Array(64),
    scores: new Float64Array(64),
  };
  #links = new Int32Array(64 * LINKS);
  #scores = new Float64Array(64 * SCORES);
  #size = 1;
  /** Nodes by the hash of their parent and item, with linear probing. The root, 0, marks a gap. */
  #table = new Int32Array(256);

  get bytes(): number {
    return this.#size * (4 * LINKS + 8 * SCORES) + this.#table.byteLength;
  }

  add(items: Int32Array, start: number, end: number, score: number, tag: number): void {
    let node = 0;
    for (let at = start; at < end; at++) {
      node = this.#table[this.#slot(node, items[at])] || this.#addNode(node, items[at]);
      if (score > this.#scores[node * SCORES + BEST]) this.#scores[node * SCORES + BEST] = score;
    }
    if (score > this.#scores[node * SCORES + OWN]) this.#scores[node * SCORES + OWN] = score;
    this.#links[node * LINKS + TAG] = tag;
  }

  /** Appends to {@link found} every stored proper subset that scores `floor` or more. */
  findSubsets(items: Int32Array, start: number, end: number, floor: number): void {
    this.#visit(items, start, start, end, floor, 0, 0, end - start);
  }

  #visit(
    items: Int32Array,
    first: number,
    start: number,
    end: number,
    floor: number,
    node: number,
    mask: number,
    missing: number,
  ): void {
    const children = missing > 1 ? this.#links[node * LINKS + CHILDREN] : 0;
    for (let at = start; at < end; at++) {
      if ((children & (1 << items[at])) === 0) continue;
      const child = this.#table[this.#slot(node, items[at])];
      if (child === 0 || this.#scores[child * SCORES + BEST] < floor) continue;
      const chosen = mask | (1 << (at - first));
      const score = this.#scores[child * SCORES + OWN];
      if (score >= floor) this.#report(this.#links[child * LINKS + TAG], chosen, score);
      this.#visit(items, first, at + 1, end, floor, child, chosen, missing - 1);
    }
  }

  #report(tag: number, mask: number, score: number): void {
    const { found } = this;
    if (found.size === found.tags.length) {
      found.tags = grow(found.tags, found.size + 1);
      found.masks = grow(found.masks, found.size + 1);
      found.scores = grow(found.scores, found.size + 1);
    }
    found.tags[found.size] = tag;
    found.masks[found.size] = mask;
    found.scores[found.size++] = score;
  }

  /** Where in the table a node's child is, or would go. */
  #slot(parent: number, item: number): number {
    const table = this.#table;
    const links = this.#links;
    const last = table.length - 1;
    for (let slot = hash(parent, item) & last; ; slot = (slot + 1) & last) {
      const at = table[slot] * LINKS;
      if (at === 0 || (links[at + PARENT] === parent && links[at + ITEM] === item)) return slot;
    }
  }

  #addNode(parent: number, item: number): number {
    const node = this.#size++;
    if (this.#size * LINKS > this.#links.length) {
      this.#links = grow(this.#links, this.#size * LINKS);
      this.#scores = grow(this.#scores, this.#size * SCORES);
    }
    const links = this.#links;
    links[node * LINKS + PARENT] = parent;
    links[node * LINKS + ITEM] = item;
    links[parent * LINKS + CHILDREN] |= 1 << item;
    this.#scores[node * SCORES + OWN] = -Infinity;
    this.#scores[node * SCORES + BEST] = -Infinity;
    const crowded = 2 * this.#size > this.#table.length;
    if (crowded) this.#table = new Int32Array(2 * this.#table.length);
    for (let entry = crowded ? 1 : node; entry <= node; entry++) {
      this.#table[this.#slot(links[entry * LINKS + PARENT], links[entry * LINKS + ITEM])] = entry;
    }
    return node;
  }
}
