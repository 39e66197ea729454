// Records at fixed addresses. An `Item` is written by the host: see src/search/job.ts.

/** A condition on one attribute, on one side of a rule. */
@unmanaged
export class Item {
  /** Byte offset of its rows' bitset among the masks. */
  mask: usize;
  branch: i32;
  /** Neighbouring items of one family share no row. */
  family: i32;
  /** The number of items in the family if together they hold every row, else 0. */
  familySize: i32;
}

/** An item that leaves a group frequent, and the rows that it leaves in the side's own class. */
@unmanaged
export class Extension {
  item: i32;
  support: i32;
}

/**
 * One assignment of a node's attributes that is frequent in the side's own class. Its rows are
 * three row sets end to end: its own class, the opposite class, and all other classes.
 */
@unmanaged
export class Group {
  parent: usize;
  item: i32;
  support: i32;
  /** Rows in the opposite class, or -1 until counted. */
  opposite: i32;
  others: i32;
  ownRows: usize;
  oppositeRows: usize;
  otherRows: usize;
  rowsEnd: usize;
  /** Ascending by item. Only a group that has extensions keeps its rows. */
  extensions: usize;
  extensionsEnd: usize;
}

/** The groups of one side at one depth of the search. */
@unmanaged
export class Groups {
  start: usize;
  end: usize;
}

/** The undesired or the desired side of the rules. */
@unmanaged
export class Side {
  minConfidence: f64;
  minSupport: i32;
  items: usize;
  /** For each branch, and one past the last, the index of its first item. */
  firstItems: usize;
  /** `Groups` by depth. */
  levels: usize;
}
