import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { afterAll } from 'vitest';

export const BIN = fileURLToPath(new URL('../bin.js', import.meta.url));

/** Runs the built command. `lines()` parses what `--json` printed. */
export function nextbest(...args: string[]) {
  const { status, stdout, stderr } = spawnSync(process.execPath, [BIN, ...args], {
    encoding: 'utf8',
    maxBuffer: 1 << 28,
  });
  const lines = () =>
    stdout
      .split('\n')
      .filter(Boolean)
      .map((line) => JSON.parse(line));
  return { status, stdout, stderr, lines };
}

/** Returns a function that names files in a folder, which is removed after the test file. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'nextbest-'));
  afterAll(() => rmSync(folder, { recursive: true, force: true }));
  return (name: string) => join(folder, name);
}
