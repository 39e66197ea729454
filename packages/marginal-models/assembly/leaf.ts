import { candidates, columnCount, leaves, rowLists, trainRows } from './workspace';

/** The room that workspace.ts gives each `Split` and each `Leaf`. */
const SPLIT_BYTES = 64;
const LEAF_BYTES = 128;

/** The best way found to split a leaf. Its sums are packed like a histogram's bins. */
@unmanaged
export class Split {
  /** 0 if there is none. */
  gain: f64;
  left: i64;
  right: i64;
  column: i32;
  /** For a number, the last bin that goes left, perhaps with `MISSING_GOES_RIGHT`. */
  cut: i32;

  /** For a category, a bit for each bin that goes right. */
  get set(): usize {
    return changetype<usize>(this) + offsetof<Split>();
  }

  copy(other: Split): void {
    memory.copy(changetype<usize>(this), changetype<usize>(other), SPLIT_BYTES);
  }
}

/** A leaf of the growing tree. */
@unmanaged
export class Leaf {
  /** Its rows are `count` entries from `start` of one of the two row lists, in any order. */
  list: i32;
  start: i32;
  count: i32;
  /** The index in `splitChildren` that points to it; -1 for the root. */
  link: i32;
  sum: i64;
  /** While it is being split, how many rows each side has received. */
  lefts: i32;
  rights: i32;

  get best(): Split {
    return changetype<Split>(changetype<usize>(this) + offsetof<Leaf>());
  }
}

export function leafAt(index: i32): Leaf {
  return changetype<Leaf>(leaves + index * LEAF_BYTES);
}

/** The best split on one column of the small leaf (side 0) or the large one (side 1). */
export function candidateAt(side: i32, column: i32): Split {
  return changetype<Split>(candidates + (side * columnCount + column) * SPLIT_BYTES);
}

export function rowListAt(list: i32, index: i32): usize {
  return rowLists + ((list * trainRows + index) as usize) * 4;
}
