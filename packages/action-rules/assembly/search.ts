// The inner step of the search: Eclat (Zaki 2000) on the undesired and the desired class in
// lockstep. A node of the search is a set of branches; src/search/walk.ts decides which to visit.

import { allocate, moveTop, reserve, top } from './arena';
// biome-ignore lint/style/useImportType: AssemblyScript has no type imports.
import { Extension, Group, Groups, Item, Side } from './records';
import { count, countUpTo, ENTRY, fill, intersect, intersectionSize } from './row-set';

const SIDE = offsetof<Side>();
const ITEM = offsetof<Item>();
const GROUP = offsetof<Group>();
const GROUPS = offsetof<Groups>();
const EXTENSION = offsetof<Extension>();

const undesired = changetype<Side>(memory.data(<i32>SIDE));
const desired = changetype<Side>(memory.data(<i32>SIDE));
let masks: usize = 0;
let branchCount = 0;
/** By depth, a byte for each branch: on how many sides it extends a group. It lives on two. */
let liveness: usize = 0;
/** By depth, where that node's memory ends. */
let tops: usize = 0;
/** Bytes of row sets read since {@link takeWork}. */
let work: u64 = 0;

function itemAt(side: Side, index: i32): Item {
  return changetype<Item>(side.items + <usize>index * ITEM);
}

function firstItem(side: Side, branch: i32): i32 {
  return load<i32>(side.firstItems + branch * 4);
}

function groupsAt(side: Side, depth: i32): Groups {
  return changetype<Groups>(side.levels + <usize>depth * GROUPS);
}

export function takeWork(): f64 {
  const done = work;
  work = 0;
  return <f64>(done / ENTRY);
}

export function setUp(maskAddress: usize, branches: i32, depths: i32): void {
  masks = maskAddress;
  branchCount = branches;
  undesired.levels = allocate(<usize>depths * GROUPS);
  desired.levels = allocate(<usize>depths * GROUPS);
  tops = allocate(depths * 4);
  liveness = allocate((depths * branches + 3) & ~3);
  memory.fill(liveness, 2, branches);
}

/** Sets up a side with its root group: all rows, which every item extends. */
export function setUpSide(
  isDesired: bool,
  items: usize,
  firstItems: usize,
  minSupport: i32,
  minConfidence: f64,
  undesiredEnd: i32,
  desiredEnd: i32,
  words: i32,
): void {
  const side = isDesired ? desired : undesired;
  side.items = items;
  side.firstItems = firstItems;
  side.minSupport = minSupport;
  side.minConfidence = minConfidence;

  const root = changetype<Group>(allocate(GROUP));
  groupsAt(side, 0).start = changetype<usize>(root);
  groupsAt(side, 0).end = top;
  root.ownRows = allocate(<usize>words * ENTRY);
  root.oppositeRows = isDesired
    ? fill(undesiredEnd, desiredEnd, root.ownRows)
    : fill(0, undesiredEnd, root.ownRows);
  root.otherRows = isDesired
    ? fill(0, undesiredEnd, root.oppositeRows)
    : fill(undesiredEnd, desiredEnd, root.oppositeRows);
  root.rowsEnd = fill(desiredEnd, words, root.otherRows);

  root.extensions = top;
  for (let item = 0; item < firstItem(side, branchCount); item++) {
    const extension = changetype<Extension>(allocate(EXTENSION));
    extension.item = item;
    extension.support = count(root.ownRows, root.oppositeRows, masks + itemAt(side, item).mask);
  }
  root.extensionsEnd = top;
  store<usize>(tops, top);
}

/** Makes a group of each extension that lies on `branch`. */
function split(side: Side, depth: i32, branch: i32): void {
  const parents = groupsAt(side, depth - 1);
  const from = firstItem(side, branch);
  const to = firstItem(side, branch + 1);
  groupsAt(side, depth).start = top;
  for (let parent = parents.start; parent < parents.end; parent += GROUP) {
    const end = changetype<Group>(parent).extensionsEnd;
    for (let at = changetype<Group>(parent).extensions; at < end; at += EXTENSION) {
      const extension = changetype<Extension>(at);
      if (extension.item < from) continue;
      if (extension.item >= to) break;
      const group = changetype<Group>(allocate(GROUP));
      group.parent = parent;
      group.item = extension.item;
      group.support = extension.support;
      group.opposite = -1;
      group.extensions = 0;
      group.extensionsEnd = 0;
    }
  }
  groupsAt(side, depth).end = top;
  work += parents.end - parents.start;
}

/**
 * Finds a group's extensions. Only those of its parent can be frequent, and only those are tried
 * whose branch is below `limit` and has the byte at `live` at `needed` or more.
 */
function extend(side: Side, group: Group, limit: i32, live: usize, needed: u8): void {
  const parent = changetype<Group>(group.parent);
  const mask = masks + itemAt(side, group.item).mask;
  const room = parent.extensionsEnd - parent.extensions;
  reserve(room + parent.rowsEnd - parent.ownRows + ENTRY);
  const rows = top + room;
  let rowsEnd: usize = 0;
  let out = top;
  let family = -1;
  let unclaimed = 0;
  let tried = 0;
  for (let at = parent.extensions; at < parent.extensionsEnd; at += EXTENSION) {
    const index = changetype<Extension>(at).item;
    const item = itemAt(side, index);
    if (item.branch >= limit) break;
    if (load<u8>(live + item.branch) < needed) continue;
    if (item.family !== family) {
      family = item.family;
      unclaimed = group.support;
      tried = 0;
    }
    if (unclaimed < side.minSupport) continue;
    if (!rowsEnd) rowsEnd = intersect(parent.ownRows, parent.oppositeRows, mask, rows);
    const support =
      ++tried === item.familySize ? unclaimed : count(rows, rowsEnd, masks + item.mask);
    work += rowsEnd - rows;
    unclaimed -= support;
    if (support < side.minSupport) continue;
    changetype<Extension>(out).item = index;
    changetype<Extension>(out).support = support;
    out += EXTENSION;
  }
  if (out === top) return;

  group.extensions = top;
  group.extensionsEnd = out;
  group.ownRows = rows;
  group.oppositeRows = rowsEnd;
  group.otherRows = intersect(parent.oppositeRows, parent.otherRows, mask, rowsEnd);
  group.opposite = intersectionSize;
  group.rowsEnd = intersect(parent.otherRows, parent.rowsEnd, mask, group.otherRows);
  group.others = intersectionSize;
  work += parent.rowsEnd - parent.ownRows;
  moveTop(group.rowsEnd);
}

/** Extends every group of a side, and sets the byte of each branch that did so to `mark`. */
function extendAll(side: Side, depth: i32, limit: i32, live: usize, needed: u8, mark: u8): void {
  const groups = groupsAt(side, depth);
  for (let at = groups.start; at < groups.end; at += GROUP) {
    const group = changetype<Group>(at);
    extend(side, group, limit, live, needed);
    for (let found = group.extensions; found < group.extensionsEnd; found += EXTENSION) {
      const branch = itemAt(side, changetype<Extension>(found).item).branch;
      store<u8>(liveness + depth * branchCount + branch, mark);
    }
  }
}

function fewerGroups(depth: i32): Side {
  const sources = groupsAt(undesired, depth);
  const targets = groupsAt(desired, depth);
  return sources.end - sources.start <= targets.end - targets.start ? undesired : desired;
}

/** Steps from the node at `depth` - 1 along `branch`, and finds which branches below `limit` live. */
export function descend(depth: i32, branch: i32, limit: i32): void {
  moveTop(load<usize>(tops + (depth - 1) * 4));
  split(undesired, depth, branch);
  split(desired, depth, branch);
  if (limit > 0) {
    const live = liveness + depth * branchCount;
    for (let at = 0; at < limit; at += 1) store<u8>(live + at, 0);
    // The smaller side goes first: a branch that dies there is never counted on the larger.
    const first = fewerGroups(depth);
    extendAll(first, depth, limit, live - branchCount, 2, 1);
    extendAll(first === undesired ? desired : undesired, depth, limit, live, 1, 2);
  }
  store<usize>(tops + depth * 4, top);
}

/** The first branch from `branch` up that extends the node at `depth` on both sides, or `limit`. */
export function nextBranch(depth: i32, branch: i32, limit: i32): i32 {
  const live = liveness + depth * branchCount;
  while (branch < limit && load<u8>(live + branch) < 2) branch++;
  return branch;
}

function isConfident(side: Side, group: Group): bool {
  if (group.opposite < 0) {
    const parent = changetype<Group>(group.parent);
    const mask = masks + itemAt(side, group.item).mask;
    // One more than could pass, so that rounding never decides: the division below does.
    const enough = <i32>min(<f64>group.support / side.minConfidence - group.support + 1, 2e9);
    group.others = countUpTo(parent.otherRows, parent.rowsEnd, mask, enough);
    group.opposite = countUpTo(parent.oppositeRows, parent.otherRows, mask, enough - group.others);
    work += parent.rowsEnd - parent.oppositeRows;
  }
  const matching = group.support + group.opposite + group.others;
  return <f64>group.support / <f64>matching >= side.minConfidence;
}

/** Writes each confident group as a half of a rule (see src/search/job.ts), and counts them. */
function writeHalves(side: Side, depth: i32): i32 {
  const groups = groupsAt(side, depth);
  let written = 0;
  for (let at = groups.start; at < groups.end; at += GROUP) {
    let group = changetype<Group>(at);
    if (!isConfident(side, group)) continue;
    const half = allocate((3 + depth) * 4);
    store<i32>(half, group.support);
    store<i32>(half, group.opposite, 4);
    store<i32>(half, group.support + group.opposite + group.others, 8);
    for (let position = depth - 1; position >= 0; position--) {
      store<i32>(half + position * 4, group.item, 12);
      group = changetype<Group>(group.parent);
    }
    written++;
  }
  return written;
}

/** Returns the address of the block of the node just descended to, or 0 if it can hold no rule. */
export function writeBlock(depth: i32): usize {
  const first = fewerGroups(depth);
  const groups = groupsAt(first, depth);
  let at = groups.start;
  while (at < groups.end && !isConfident(first, changetype<Group>(at))) at += GROUP;
  if (at === groups.end) return 0;

  const block = allocate(12);
  const sources = writeHalves(undesired, depth);
  const targets = sources > 0 ? writeHalves(desired, depth) : 0;
  store<i32>(block, depth);
  store<i32>(block, sources, 4);
  store<i32>(block, targets, 8);
  return targets > 0 ? block : 0;
}
