// One stack of memory. A depth-first search frees in reverse order, so freeing is moving `top` back.

/** Throws in the host. */
declare function outOfMemory(): void;

const PAGE_BITS = 16;

export let top: usize = (__heap_base + 15) & ~15;
let capacity: usize = 0;
let limit: usize = 0;

export function setMemoryLimit(bytes: usize): void {
  limit = bytes;
}

export function moveTop(address: usize): void {
  top = address;
}

function grow(end: u64): void {
  if (end > <u64>limit) outOfMemory();
  const pages = <i32>((end + (end >> 2)) >> PAGE_BITS) + 1;
  if (pages > memory.size() && memory.grow(pages - memory.size()) < 0) outOfMemory();
  capacity = min(limit, (<usize>memory.size()) << PAGE_BITS);
}

/** Makes sure that `bytes` can be written at `top`. */
export function reserve(bytes: u64): void {
  if (<u64>top + bytes > <u64>capacity) grow(<u64>top + bytes);
}

export function allocate(bytes: usize): usize {
  reserve(bytes);
  top += bytes;
  return top - bytes;
}
