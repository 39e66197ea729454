import kernelBase64 from '#kernel';
import type { Job } from './job.js';

/** The exports of assembly/search.ts that a search calls. */
export interface Kernel {
  readonly memory: WebAssembly.Memory;
  descend(depth: number, branch: number, limit: number): void;
  nextBranch(depth: number, branch: number, limit: number): number;
  writeBlock(depth: number): number;
  takeWork(): number;
}

interface Exports extends Kernel {
  setMemoryLimit(bytes: number): void;
  allocate(bytes: number): number;
  setUp(masks: number, branches: number, depths: number): void;
  setUpSide(isDesired: number, items: number, firstItems: number, ...settings: number[]): void;
}

/** The message of the error that a kernel throws at its memory limit. It survives any crossing. */
export const OUT_OF_MEMORY = 'nextbest: the search ran out of memory';

/** Keeps every address a positive 32-bit integer, even after the arena's headroom. */
const LARGEST_MEMORY = 1.5 * 2 ** 30;

let compiled: WebAssembly.Module | undefined;

/** Compiled once, so that later searches and other threads start with optimised code. */
export function kernelModule(): WebAssembly.Module {
  compiled ??= new WebAssembly.Module(Buffer.from(kernelBase64, 'base64'));
  return compiled;
}

/** A kernel that stands at the root of a job's search. */
export function loadKernel(job: Job, module: WebAssembly.Module): Kernel {
  const outOfMemory = (): never => {
    throw new RangeError(OUT_OF_MEMORY);
  };
  const instance = new WebAssembly.Instance(module, { arena: { outOfMemory } });
  const kernel = instance.exports as unknown as Exports;
  const copy = (values: ArrayLike<number>): number => {
    const address = kernel.allocate(values.length * 4);
    new Int32Array(kernel.memory.buffer, address, values.length).set(values);
    return address;
  };
  kernel.setMemoryLimit(Math.min(job.memoryLimit, LARGEST_MEMORY));
  kernel.setUp(copy(job.masks), job.branches.length, job.maxLength + 1);
  job.sides.forEach(({ items, firstItems, minSupport, minConfidence }, side) => {
    const settings = [minSupport, minConfidence, ...job.classEnds];
    kernel.setUpSide(side, copy(items), copy(firstItems), ...settings);
  });
  return kernel;
}
