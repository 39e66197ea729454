import { readFile } from 'node:fs/promises';
import { gunzipSync } from 'node:zlib';
import { NextbestError } from '@nextbest/core';
import { namingFile } from './file-faults.js';

export function readBytes(path: string): Promise<Uint8Array> {
  return namingFile(path, async () => {
    const bytes = await readFile(path);
    return bytes[0] === 0x1f && bytes[1] === 0x8b ? gunzipSync(bytes) : bytes;
  });
}

export function readJson(path: string): Promise<unknown> {
  return namingFile(path, async () => {
    const text = new TextDecoder().decode(await readBytes(path));
    try {
      return JSON.parse(text);
    } catch (cause) {
      throw new NextbestError('bad-json', `this is not JSON: ${(cause as Error).message}.`);
    }
  });
}
