import { NextbestError } from '@nextbest/core';
import { namingFile } from './file-faults.js';
import { decodeText, Source } from './source.js';

/** A whole file, gunzipped if need be. */
export function readBytes(path: string): Promise<Uint8Array> {
  return namingFile(path, async () => (await Source.open(path)).bytes('wholeFile'));
}

/** A whole UTF-8 file, gunzipped if need be, without its byte-order mark. */
export function readText(path: string): Promise<string> {
  return namingFile(path, async () =>
    decodeText(await (await Source.open(path)).bytes('wholeText')),
  );
}

/** The value in a JSON file, which may be gzipped. */
export function readJson(path: string): Promise<unknown> {
  return namingFile(path, async () => {
    const source = await Source.open(path);
    return parseJson(decodeText(await source.bytes('json')));
  });
}

export function parseJson(text: string, row?: number): unknown {
  try {
    return JSON.parse(text);
  } catch (cause) {
    const reason = (cause as Error).message
      .replace(/\s+/g, ' ')
      .replace(/ in JSON at position (\d+).*/, (_, position) => {
        const lines = text.slice(0, Number(position)).split('\n');
        const line = row === undefined ? `line ${lines.length}, ` : '';
        return ` at ${line}character ${(lines.at(-1) as string).length + 1}`;
      });
    throw new NextbestError('bad-json', `this is not valid JSON: ${reason}.`, { row }, { cause });
  }
}
