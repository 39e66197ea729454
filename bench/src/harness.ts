import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { availableParallelism, cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const fromHere = (path: string): string => fileURLToPath(new URL(path, import.meta.url));

/** A public data set under `NEXTBEST_DATA`. */
export function dataFile(path: string): string {
  const folder = process.env.NEXTBEST_DATA;
  if (!folder) throw new Error('Set NEXTBEST_DATA to the data folder; see docs/benchmarks.md.');
  return join(folder, path);
}

let scratch: string | undefined;

/** A path in a folder that is removed on exit. */
export function scratchFile(name: string): string {
  if (!scratch) {
    const folder = mkdtempSync(join(tmpdir(), 'nextbest-bench-'));
    process.on('exit', () => rmSync(folder, { recursive: true, force: true }));
    scratch = folder;
  }
  return join(scratch, name);
}

export interface Run {
  readonly seconds: number;
  readonly peakMb: number;
  /** The file that holds the process's stdout. */
  readonly stdoutFile: string;
  /** Its stdout, read as JSON Lines. */
  lines<T>(): T[];
}

const python = (): string => process.env.NEXTBEST_PYTHON ?? 'python3';
let runs = 0;

/** Runs a program to its end, and measures its time and peak memory from outside. */
export function run(program: string, args: readonly string[]): Run {
  const stdoutFile = scratchFile(`stdout-${runs++}`);
  const measure = [fromHere('../peers/measure.py'), stdoutFile, program, ...args];
  const { status, stdout } = spawnSync(python(), measure, {
    encoding: 'utf8',
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  if (status !== 0) throw new Error(`${[program, ...args].join(' ')} failed.`);
  const lines = <T>(): T[] =>
    readFileSync(stdoutFile, 'utf8')
      .split('\n')
      .filter(Boolean)
      .map((line) => JSON.parse(line));
  return { ...JSON.parse(stdout), stdoutFile, lines };
}

/** Runs the `nextbest` command with `--json`. */
export function runCommand(...args: string[]): Run {
  return run(process.execPath, [fromHere('../../packages/cli/bin.js'), ...args, '--json']);
}

/** Runs a script of `bench/peers` in the Python that `NEXTBEST_PYTHON` names. */
export function runPeer(script: string, ...args: string[]): Run {
  return run(python(), [fromHere(`../peers/${script}`), ...args]);
}

export async function timed<T>(
  work: () => T | Promise<T>,
): Promise<{ result: T; seconds: number }> {
  const start = performance.now();
  const result = await work();
  return { result, seconds: (performance.now() - start) / 1000 };
}

export function quantile(values: readonly number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.floor((values.length - 1) * share)];
}

export const hardware = (): string =>
  `${cpus()[0].model}, ${availableParallelism()} cores, Node ${process.version}`;

/** Runs the cases named on the command line, or all of them, and prints each one's rows. */
export async function runCases(
  cases: Record<string, () => object[] | Promise<object[]>>,
): Promise<void> {
  console.log(hardware());
  const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(cases);
  const round = (_: string, value: unknown): unknown =>
    typeof value === 'number' && !Number.isInteger(value) ? Number(value.toPrecision(4)) : value;
  for (const name of names) {
    if (!cases[name])
      throw new Error(`No case "${name}". There are: ${Object.keys(cases).join(', ')}.`);
    console.log(`\n${name}`);
    console.table(JSON.parse(JSON.stringify(await cases[name](), round)));
  }
}
