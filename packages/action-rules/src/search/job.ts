/**
 * A search with every name and value replaced by a number, so that it can cross to a thread or a
 * Spark task. It holds no user text.
 *
 * A **branch** is one step that a rule can grow by: a flexible attribute with all its values, or a
 * single value where both sides of the rule follow from it (a stable value, or a change to any
 * higher). A node of the search is a descending list of branches. An **item** is what a branch
 * asks of a row on one side.
 */
export interface Job {
  /** One bitset per condition, end to end. Rows are sorted by class, each from a fresh word. */
  readonly masks: Int32Array;
  /** The 64-bit word of a mask at which the undesired, desired and other classes end. */
  readonly classEnds: readonly [number, number, number];
  readonly sides: readonly [undesired: JobSide, desired: JobSide];
  readonly branches: readonly JobBranch[];
  readonly minStable: number;
  readonly minFlexible: number;
  readonly maxLength: number;
  /** How long a frequent rule is likely to get. It only serves to balance the shards. */
  readonly likelyLength: number;
  /** Whether each node holds one rule at most, which is unwanted if an ancestor's is as confident. */
  readonly mustImprove: boolean;
  readonly memoryLimit: number;
}

export interface JobSide {
  readonly minSupport: number;
  readonly minConfidence: number;
  /** The fields of each `Item` of assembly/records.ts, end to end, ascending by branch. */
  readonly items: readonly number[];
  /** For each branch, and one past the last, the index of its first item. */
  readonly firstItems: readonly number[];
}

/** An item's mask as a byte offset, its branch, its family, and that family's size. */
export const ITEM_FIELDS = 4;

/** Stable branches are the highest, so a node lists them first. */
export interface JobBranch {
  readonly stable: boolean;
  /** Branches below this one's attribute end here: only they may follow it. */
  readonly limit: number;
  /** The number of stable and of flexible attributes below this one's. */
  readonly stableBelow: number;
  readonly flexibleBelow: number;
}

/**
 * The search returns a **block** for each node that has classification rules on both sides:
 * `[length, sources, targets]`, then that many **halves** of the undesired and the desired side.
 * A half is `[rows of its own class, rows of the opposite class, all matching rows, ...items]`.
 * Any source with any target of a block is a candidate action rule.
 */
export const BLOCK_HEADER = 3;
export const Half = { support: 0, opposite: 1, matching: 2, items: 3 } as const;

export function blockSize(blocks: Int32Array, at: number): number {
  return BLOCK_HEADER + (blocks[at + 1] + blocks[at + 2]) * (Half.items + blocks[at]);
}

/** Some of a shard's blocks. A shard's pieces come in order, and `last` marks its end. */
export interface Piece {
  readonly shard: number;
  readonly blocks: Int32Array;
  readonly last: boolean;
}

/** Some blocks, and the share of the search that is done once they are. */
export interface Found {
  readonly blocks: Int32Array;
  readonly done: number;
}

/** Runs a job. Blocks must come in the order of the search: every node after its subsets. */
export type Engine = (job: Job, signal?: AbortSignal) => AsyncIterable<Found>;
