import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { runPeer } from '../harness.js';

/** Each input as a multiple of its usual size. */
export const SCALES = { small: 0.1, large: 10 };
export type Size = keyof typeof SCALES;

/** A seed that no test and no other benchmark uses. */
export const SEED = 80_021;

export interface Feature {
  readonly input: string;
  /** Reads what the call needs, and returns the call. Only that is timed. */
  readonly library?: () => Promise<() => unknown>;
  /** The command's arguments. It runs before the library does, and later features may read what it writes. */
  readonly command?: readonly string[];
  readonly peer?: { readonly name: string; time(): PeerTime | Promise<PeerTime> };
}

interface PeerTime {
  readonly seconds: number;
  /** Our own time, where one benchmark runs both sides. */
  readonly ours?: number;
}

export interface Area {
  writeInputs(): unknown;
  readonly features: Readonly<Record<string, Feature>>;
}

export type DescribeArea = (scale: number, file: (name: string) => string) => Area;

export async function loadArea(name: string, size: Size, folder: string): Promise<Area> {
  const { area } = (await import(`./${name}.js`)) as { area: DescribeArea };
  return area(SCALES[size], (file) => join(folder, file));
}

/** Times `call` on what `read` gives. */
export const on =
  <T>(read: () => T | Promise<T>, call: (input: T) => unknown): Feature['library'] =>
  async () => {
    const input = await read();
    return () => call(input);
  };

/** A peer's script that prints its own time, without its imports, under `key`. */
export const script = (
  name: string,
  args: readonly [string, ...string[]],
  key = 'seconds',
): Feature['peer'] => ({
  name,
  time: () => ({ seconds: runPeer(...args).lines<Record<string, number>>()[0][key] }),
});

export const writeJsonLines = (path: string, values: readonly unknown[]): void =>
  writeFileSync(path, values.map((value) => `${JSON.stringify(value)}\n`).join(''));
