// The passes over every cell that turn columns into bitsets. src/search/row-masks.ts drives them.
// All arrays hold 32-bit integers, but for `slots`. A code of -1 is a missing value.

function at(array: usize, index: i32): i32 {
  return load<i32>(array + (index << 2));
}

/** Adds one, and returns what was there. */
function bump(array: usize, index: i32): i32 {
  const before = at(array, index);
  store<i32>(array + (index << 2), before + 1);
  return before;
}

/** Replaces each code by `table[code + 1]`. */
export function translate(codes: usize, rows: i32, table: usize, out: usize): void {
  for (let row = 0; row < rows; row++) store<i32>(out + (row << 2), at(table, at(codes, row) + 1));
}

/** Counts rows in `counts[key * radix + code + 1]`. */
export function countPairs(codes: usize, rows: i32, keys: usize, radix: i32, counts: usize): void {
  for (let row = 0; row < rows; row++) bump(counts, at(keys, row) * radix + at(codes, row) + 1);
}

/** Appends a code to each key as its last digit. */
export function addDigit(codes: usize, rows: i32, keys: usize, radix: i32): void {
  for (let row = 0; row < rows; row++) {
    store<i32>(keys + (row << 2), at(keys, row) * radix + at(codes, row) + 1);
  }
}

export function countKeys(keys: usize, rows: i32, counts: usize): void {
  for (let row = 0; row < rows; row++) bump(counts, at(keys, row));
}

/** Replaces each key by its next free position: the last step of a counting sort. */
export function takePositions(keys: usize, rows: i32, next: usize): void {
  for (let row = 0; row < rows; row++) store<i32>(keys + (row << 2), bump(next, at(keys, row)));
}

/** Puts `table[code + 1]` at each row's position among the 16-bit `slots`. */
export function scatter(
  codes: usize,
  rows: i32,
  positions: usize,
  table: usize,
  slots: usize,
): void {
  for (let row = 0; row < rows; row++) {
    store<u16>(slots + (at(positions, row) << 1), at(table, at(codes, row) + 1));
  }
}

/** Writes the bitset of the slots from `first` to `last`, 16 rows at a step. */
export function maskRange(slots: usize, rows: i32, first: i16, last: i16, mask: usize): void {
  const start = i16x8.splat(first);
  const width = i16x8.splat(last - first);
  for (let row = 0; row < rows; row += 16) {
    const low = i16x8.le_u(i16x8.sub(v128.load(slots + (row << 1)), start), width);
    const high = i16x8.le_u(i16x8.sub(v128.load(slots + (row << 1), 16), start), width);
    store<u16>(mask + (row >> 3), i8x16.bitmask(i8x16.narrow_i16x8_s(low, high)));
  }
}
