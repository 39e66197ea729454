import { confidence } from '../rules/measures.js';
import { BLOCK_HEADER, blockSize, Half, type Job, type Piece } from './job.js';
import { type Arena, copyIn, instantiate } from './kernel.js';
import type { Shard } from './shards.js';

/** The exports of assembly/search.ts. */
interface Kernel extends Arena {
  setUp(masks: number, branches: number, depths: number): void;
  setUpSide(isDesired: number, items: number, firstItems: number, ...settings: number[]): void;
  descend(depth: number, branch: number, limit: number): void;
  nextBranch(depth: number, branch: number, limit: number): number;
  writeBlock(depth: number): number;
  takeWork(): number;
}

/** A kernel that stands at the root of a job's search. */
function loadKernel(job: Job, module: WebAssembly.Module): Kernel {
  const kernel = instantiate<Kernel>(module, job.memoryLimit);
  kernel.setUp(copyIn(kernel, job.masks), job.branches.length, job.maxLength + 1);
  job.sides.forEach(({ items, firstItems, minSupport, minConfidence }, side) => {
    const settings = [minSupport, minConfidence, ...job.classEnds];
    kernel.setUpSide(side, copyIn(kernel, items), copyIn(kernel, firstItems), ...settings);
  });
  return kernel;
}

/** A piece ends at this many integers, or after this many words of bitset: a few milliseconds. */
const PIECE_SIZE = 1 << 16;
const PIECE_WORK = 4e6;
/** What visiting a node costs besides its counting, in words of bitset. */
const NODE_WORK = 200;

/**
 * Visits the nodes of shards depth first. A node's branches descend and its children ascend, so
 * every node comes after all of its subsets, which is what lets redundant rules go at once.
 */
export class Walk {
  readonly #job: Job;
  readonly #kernel: Kernel;
  #memory = new Int32Array(0);
  /** By depth: the branch that led to the node, its number of stable attributes, and its limit. */
  readonly #taken: Int32Array;
  readonly #stable: Int32Array;
  readonly #limits: Int32Array;
  /** By depth, under `mustImprove`: the best confidence seen on the way to the node. */
  readonly #best: Float64Array;
  /** The depth down to which the kernel holds the nodes of `#taken`. */
  #held = 0;
  #blocks = new Int32Array(2 * PIECE_SIZE);
  #size = 0;
  /** The depth of the node whose children are being visited, and the next branch to try there. */
  #depth = 0;
  #branch = 0;

  constructor(job: Job, module: WebAssembly.Module) {
    this.#job = job;
    this.#kernel = loadKernel(job, module);
    this.#taken = new Int32Array(job.maxLength + 1);
    this.#stable = new Int32Array(job.maxLength + 1);
    this.#limits = new Int32Array(job.maxLength + 1);
    this.#best = new Float64Array(job.maxLength + 1);
    this.#limits[0] = job.branches.length;
  }

  *pieces(shard: Shard, index: number): Generator<Piece> {
    let last = !this.#enter(shard.path);
    this.#depth = shard.path.length;
    this.#branch = shard.from;
    do {
      this.#size = 0;
      last ||= this.#advance(shard);
      yield { shard: index, blocks: this.#blocks.slice(0, this.#size), last };
    } while (!last);
  }

  /** Steps to the node `path`, reusing what it shares with the last. False if it is not frequent. */
  #enter(path: readonly number[]): boolean {
    return path.every((branch, depth) => {
      if (depth < this.#held && this.#taken[depth + 1] === branch) return true;
      const lives = this.#kernel.nextBranch(depth, branch, branch + 1) === branch;
      return branch < this.#limits[depth] && lives && this.#descend(depth + 1, branch, true);
    });
  }

  /** Visits nodes until a piece is full, and says whether the shard has ended. */
  #advance({ path, to, deep }: Shard): boolean {
    const kernel = this.#kernel;
    let depth = this.#depth;
    let branch = this.#branch;
    for (let work = 0; work < PIECE_WORK && this.#size < PIECE_SIZE; ) {
      const limit = Math.min(this.#limits[depth], depth === path.length ? to : Infinity);
      branch = kernel.nextBranch(depth, branch, limit);
      if (branch >= limit) {
        if (depth === path.length) return true;
        branch = this.#taken[depth--] + 1;
      } else if (this.#descend(depth + 1, branch, deep)) {
        this.#collect(++depth);
        work += NODE_WORK + kernel.takeWork();
        branch = 0;
      } else branch++;
    }
    this.#depth = depth;
    this.#branch = branch;
    return false;
  }

  /** Steps to a child, unless no rule at or below it could have the attributes it must have. */
  #descend(depth: number, branch: number, deep: boolean): boolean {
    const { minStable, minFlexible, maxLength, branches } = this.#job;
    const { stable, limit, stableBelow, flexibleBelow } = branches[branch];
    const stableCount = this.#stable[depth - 1] + (stable ? 1 : 0);
    const stableShort = Math.max(0, minStable - stableCount);
    const flexibleShort = Math.max(0, minFlexible - (depth - stableCount));
    if (stableShort > stableBelow || flexibleShort > flexibleBelow) return false;
    if (depth + stableShort + flexibleShort > maxLength) return false;
    this.#taken[depth] = branch;
    this.#stable[depth] = stableCount;
    this.#limits[depth] = deep && depth < maxLength ? limit : 0;
    this.#best[depth] = this.#best[depth - 1];
    this.#held = deep ? depth : depth - 1;
    this.#kernel.descend(depth, branch, this.#limits[depth]);
    return true;
  }

  #collect(depth: number): void {
    const stable = this.#stable[depth];
    if (stable < this.#job.minStable || depth - stable < this.#job.minFlexible) return;
    const at = this.#kernel.writeBlock(depth) >> 2;
    if (at === 0) return;
    // Growing the kernel's memory empties every view of it.
    if (this.#memory.length === 0) this.#memory = new Int32Array(this.#kernel.memory.buffer);
    if (this.#job.mustImprove && !this.#improves(depth, at + BLOCK_HEADER)) return;
    const size = blockSize(this.#memory, at);
    if (this.#size + size > this.#blocks.length) {
      const larger = new Int32Array(PIECE_SIZE + size);
      larger.set(this.#blocks.subarray(0, this.#size));
      this.#blocks = larger;
    }
    this.#blocks.set(this.#memory.subarray(at, at + size), this.#size);
    this.#size += size;
  }

  /** Whether a node's one rule beats its ancestors'. Nothing below a perfect rule can. */
  #improves(depth: number, source: number): boolean {
    const own = confidence(this.#memory, source, source + Half.items + depth);
    if (own <= this.#best[depth]) return false;
    this.#best[depth] = own;
    if (own === 1) this.#limits[depth] = 0;
    return true;
  }
}
