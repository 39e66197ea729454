/** The exports of assembly/arena.ts. Each user of the kernel declares the further ones it calls. */
export interface Arena {
  readonly memory: WebAssembly.Memory;
  allocate(bytes: number): number;
  moveTop(address: number): void;
  setMemoryLimit(bytes: number): void;
}

/** The message of the error that a kernel throws at its memory limit. It survives any crossing. */
export const OUT_OF_MEMORY = 'nextbest: the search ran out of memory';

/** Keeps every address a positive 32-bit integer, even after the arena's headroom. */
const LARGEST_MEMORY = 1.5 * 2 ** 30;

export function instantiate<Exports extends Arena>(
  module: WebAssembly.Module,
  memoryLimit = Infinity,
): Exports {
  const outOfMemory = (): never => {
    throw new RangeError(OUT_OF_MEMORY);
  };
  const kernel = new WebAssembly.Instance(module, { arena: { outOfMemory } })
    .exports as unknown as Exports;
  kernel.setMemoryLimit(Math.min(memoryLimit, LARGEST_MEMORY));
  return kernel;
}

/** A view of a kernel's memory. It is emptied by the next allocation that grows the memory. */
export function integers({ memory }: Arena, address: number, length: number): Int32Array {
  return new Int32Array(memory.buffer, address, length);
}

/** Copies integers into a kernel, and returns their address. */
export function copyIn(kernel: Arena, values: ArrayLike<number>): number {
  const address = kernel.allocate(values.length * 4);
  integers(kernel, address, values.length).set(values);
  return address;
}
