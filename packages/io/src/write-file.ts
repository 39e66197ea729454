import { randomUUID } from 'node:crypto';
import { constants, type Stats } from 'node:fs';
import { access, open, realpath, rename, rm, stat, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { NextbestError, quote } from '@nextbest/core';
import { explainFault } from './file-faults.js';
import { isStream } from './is-stream.js';

/** A file's content, whole or piece by piece. */
export type FileContent = string | Uint8Array | AsyncIterable<string | Uint8Array>;

const statIfThere = (path: string): Promise<Stats | undefined> => stat(path).catch(() => undefined);

/**
 * Writes a file whole or not at all: the content goes to a new file beside it, which takes its
 * place once it is on the disk. An existing file keeps its permissions, and a link stays a link.
 */
export async function writeFileAtomically(path: string, content: FileContent): Promise<void> {
  await checkWritable(path);
  try {
    const existing = await statIfThere(path);
    if (existing && isStream(path, existing)) await writeFile(path, content, { flag: 'a' });
    else await replaceFile(existing ? await realpath(path) : path, content, existing?.mode);
  } catch (error) {
    throw explainFault(error, path, 'write');
  }
}

async function replaceFile(path: string, content: FileContent, mode?: number): Promise<void> {
  const draft = join(dirname(path), `.nextbest-${randomUUID()}.tmp`);
  try {
    const file = await open(draft, 'wx', mode);
    try {
      if (mode !== undefined) await file.chmod(mode);
      await writeFile(file, content);
      await file.sync();
    } finally {
      await file.close();
    }
    await rename(draft, path);
  } catch (error) {
    await rm(draft, { force: true });
    throw error;
  }
}

/** Refuses, before long work begins, an output path that cannot be written or is an input. */
export async function checkWritable(
  path: string,
  { inputs = [] }: { readonly inputs?: readonly (string | undefined)[] } = {},
): Promise<void> {
  const existing = await statIfThere(path);
  if (existing?.isDirectory() || /(^|[\\/])$/.test(path)) {
    throw new NextbestError('not-a-file', 'this is a folder. Name a file in it.', { file: path });
  }
  for (const input of existing?.isFile() ? inputs : []) {
    const read = input === undefined ? undefined : await statIfThere(input);
    if (read?.ino !== existing?.ino || read?.dev !== existing?.dev) continue;
    throw new NextbestError(
      'overwrites-input',
      `writing here would overwrite the input ${quote(input)}. Choose another name.`,
      { file: path },
    );
  }
  try {
    if (existing) await access(path, constants.W_OK);
    if (existing && isStream(path, existing)) return;
    // The dot makes a file in the folder's place an error.
    await access(`${dirname(existing ? await realpath(path) : path)}/.`, constants.W_OK);
  } catch (error) {
    throw explainFault(error, path, 'write');
  }
}
