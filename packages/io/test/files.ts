import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll } from 'vitest';
import { type ReadOptions, readTable } from '../src/index.js';

export const folder = mkdtempSync(join(tmpdir(), 'nextbest-io-'));
afterAll(() => rmSync(folder, { recursive: true, force: true }));

/** Writes a file in a folder that is removed after the test file, and returns its path. */
export function file(name: string, content: string | Uint8Array): string {
  const path = join(folder, name);
  writeFileSync(path, content);
  return path;
}

export const readText = (content: string | Uint8Array, options?: ReadOptions) =>
  readTable(file('table.csv', content), options);

export const rowsOf = async (content: string | Uint8Array, options?: ReadOptions) =>
  (await readText(content, options)).toRows();
