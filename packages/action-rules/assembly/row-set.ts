// A set of rows is the non-zero words of its bitset: entries of 12 bytes, each a 64-bit word and
// then that word's byte offset within a mask. Work on a set therefore costs its number of rows
// when it is sparse, and a sixty-fourth of that when it is dense.

export const ENTRY: usize = 12;

function shared(entry: usize, mask: usize): u64 {
  return load<u64>(entry) & load<u64>(mask + load<u32>(entry, 8));
}

/** The number of rows that are in both the set and the mask. */
export function count(start: usize, end: usize, mask: usize): i32 {
  let total: u64 = 0;
  let entry = start;
  for (; entry + 3 * ENTRY < end; entry += 4 * ENTRY) {
    total +=
      popcnt(load<u64>(entry) & load<u64>(mask + load<u32>(entry, 8))) +
      popcnt(load<u64>(entry, 12) & load<u64>(mask + load<u32>(entry, 20))) +
      popcnt(load<u64>(entry, 24) & load<u64>(mask + load<u32>(entry, 32))) +
      popcnt(load<u64>(entry, 36) & load<u64>(mask + load<u32>(entry, 44)));
  }
  for (; entry < end; entry += ENTRY) total += popcnt(shared(entry, mask));
  return <i32>total;
}

const STRIDE: usize = 16 * ENTRY;

/** Like {@link count}, but may stop at any total above `enough`. */
export function countUpTo(start: usize, end: usize, mask: usize, enough: i32): i32 {
  let total = 0;
  for (let entry = start; entry < end && total <= enough; entry += STRIDE) {
    total += count(entry, min(end, entry + STRIDE), mask);
  }
  return total;
}

/** The number of rows in the set that {@link intersect} wrote last. */
export let intersectionSize = 0;

/** Writes the rows that are in both the set and the mask at `out`, and returns their end. */
export function intersect(start: usize, end: usize, mask: usize, out: usize): usize {
  let total: u64 = 0;
  for (let entry = start; entry < end; entry += ENTRY) {
    const offset = load<u32>(entry, 8);
    const word = load<u64>(entry) & load<u64>(mask + offset);
    store<u64>(out, word);
    store<u32>(out, offset, 8);
    // Whether a word is empty cannot be predicted, so it is overwritten rather than skipped.
    out += <usize>(word !== 0) * ENTRY;
    total += popcnt(word);
  }
  intersectionSize = <i32>total;
  return out;
}

/** Writes the set that holds every row of some words of a mask, and returns its end. */
export function fill(firstWord: i32, endWord: i32, out: usize): usize {
  for (let word = firstWord; word < endWord; word++, out += ENTRY) {
    store<u64>(out, u64.MAX_VALUE);
    store<u32>(out, word * 8, 8);
  }
  return out;
}
