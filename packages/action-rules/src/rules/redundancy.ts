import { grow, NextbestError } from '@nextbest/core';
import { Half } from '../search/job.js';
import { SubsetTrie } from './subset-trie.js';

/** Products of equal fractions can differ in their last bits. Within this factor they are a tie. */
export const TIE = 1 - 2 ** -50;

/** A rule's attributes are the bits of one integer. */
const LONGEST_RULE = 32;

/**
 * A rule is redundant when another, with a proper subset of its conditions and changes, has at
 * least its confidence. Confidence is a product of two halves, so subsets are looked up once per
 * half, and a pair of halves is then checked by multiplying. Only the halves of rules that were
 * kept are stored: whatever makes a redundant rule so, does the same to that rule's supersets.
 */
export class Redundancy {
  readonly #sources = new SubsetTrie();
  readonly #targets = new SubsetTrie();
  /** Where each target's subsets start in `#targets.found`. */
  #starts = new Int32Array(64);
  /** By the tag of an earlier block: the confidence of the current source's subset there, or 0. */
  #sourceSubsets = new Float64Array(64);
  /** The current block's tag. Blocks without a kept rule pass theirs on. */
  #tag = 0;
  #tagUsed = false;
  #length = 0;

  get bytes(): number {
    return this.#sources.bytes + this.#targets.bytes + 16 * this.#targets.found.tags.length;
  }

  startBlock(length: number, targets: number): void {
    if (length > LONGEST_RULE) {
      const problem = `Rules of over ${LONGEST_RULE} attributes cannot be compared. Limit their length.`;
      throw new NextbestError('search-too-large', problem);
    }
    if (this.#tagUsed) this.#tag++;
    this.#tagUsed = false;
    this.#length = length;
    if (this.#tag >= this.#sourceSubsets.length) {
      this.#sourceSubsets = grow(this.#sourceSubsets, this.#tag + 1);
    }
    if (targets >= this.#starts.length) this.#starts = grow(this.#starts, targets + 1);
    this.#targets.found.size = 0;
  }

  /** Looks up the next target's subsets. No rule with it has a confidence below `floor`. */
  addTarget(index: number, blocks: Int32Array, half: number, floor: number): void {
    const start = half + Half.items;
    this.#targets.findSubsets(blocks, start, start + this.#length, floor * TIE);
    this.#starts[index + 1] = this.#targets.found.size;
  }

  /** Looks up the subsets of the source that {@link isRedundant} will be asked about. */
  setSource(blocks: Int32Array, half: number, floor: number): void {
    const { found } = this.#sources;
    const subsets = this.#sourceSubsets;
    for (let at = 0; at < found.size; at++) subsets[found.tags[at]] = 0;
    found.size = 0;
    const start = half + Half.items;
    this.#sources.findSubsets(blocks, start, start + this.#length, floor * TIE);
    for (let at = 0; at < found.size; at++) subsets[found.tags[at]] = found.scores[at];
  }

  /** `changed` has a bit for each attribute that changes: a subset without one is no rule. */
  isRedundant(target: number, confidence: number, changed: number): boolean {
    const { tags, masks, scores } = this.#targets.found;
    const subsets = this.#sourceSubsets;
    const bar = confidence * TIE;
    for (let at = this.#starts[target], end = this.#starts[target + 1]; at < end; at++) {
      if (subsets[tags[at]] * scores[at] >= bar && (masks[at] & changed) !== 0) return true;
    }
    return false;
  }

  /** Stores a half of a rule that was kept. */
  remember(isTarget: boolean, blocks: Int32Array, half: number): void {
    const start = half + Half.items;
    const confidence = blocks[half + Half.support] / blocks[half + Half.matching];
    const trie = isTarget ? this.#targets : this.#sources;
    trie.add(blocks, start, start + this.#length, confidence, this.#tag);
    this.#tagUsed = true;
  }
}
