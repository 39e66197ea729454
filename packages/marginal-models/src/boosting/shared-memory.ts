export const PAGE_BYTES = 65_536;
/** All that 32-bit addresses reach, less a page so that no end address wraps. */
export const MOST_BYTES = 2 ** 32 - PAGE_BYTES;

// The garbage collector does not count shared memory, so fits in a row would pile theirs up.
// Each hands its memory on to the next instead; an idle one is still collected.
let spare: WeakRef<WebAssembly.Memory> | undefined;

export function newMemory(bytes: number): WebAssembly.Memory {
  const initial = Math.ceil(bytes / PAGE_BYTES);
  return new WebAssembly.Memory({ initial, maximum: MOST_BYTES / PAGE_BYTES, shared: true });
}

/** Like {@link newMemory}, but it may hold anything. */
export function borrowMemory(bytes: number): WebAssembly.Memory {
  const memory = spare?.deref();
  spare = undefined;
  if (!memory) return newMemory(bytes);
  const lacking = bytes - memory.buffer.byteLength;
  if (lacking > 0) memory.grow(Math.ceil(lacking / PAGE_BYTES));
  return memory;
}

/** Offers a memory that no thread uses any more. */
export function returnMemory(memory: WebAssembly.Memory): void {
  spare = new WeakRef(memory);
}
