import { execFileSync } from 'node:child_process';
import * as fs from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { packModel, toTable, unpackModel } from '@nextbest/core';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { explainFault } from '../src/file-faults.js';
import {
  checkWritable,
  readJson,
  readModel,
  readTable,
  writeCsv,
  writeFileAtomically,
  writeModel,
} from '../src/index.js';
import { file, folder } from './files.js';

const textOf = (path: string) => fs.readFileSync(path, 'utf8');
const drafts = () => fs.readdirSync(folder).filter((name) => name.endsWith('.tmp'));
const onPosix = test.skipIf(process.platform === 'win32');

describe('reading', () => {
  const gzipped = gzipSync(`a,b\n${'1,2\n'.repeat(1000)}`);
  test.each([
    ['missing-file', () => join(folder, 'absent.csv')],
    ['not-a-file', () => folder],
    ['bad-path', () => join(file('plain', ''), 'inside.csv')],
    ['damaged-file', () => file('cut.csv.gz', gzipped.subarray(0, -9))],
    ['damaged-file', () => file('wrong.csv.gz', Buffer.from(gzipped).fill(1, gzipped.length - 8))],
  ])('%s names the file', async (code, path) => {
    await expect(readTable(path())).rejects.toMatchObject({ code, place: { file: path() } });
  });

  onPosix('refuses a file past the limit by its size alone', async () => {
    const path = file('sparse.csv', 'a,b\n');
    fs.truncateSync(path, 11e9);
    await expect(readTable(path)).rejects.toThrow(/more than 10 GB/);
  });

  test('refuses a row without end', async () => {
    const path = file('endless.csv.gz', gzipSync(`a,b\n1,"${'x'.repeat(40e6)}`));
    await expect(readTable(path)).rejects.toThrow(/row 2: the row is longer than 16 MB/);
  });

  onPosix('takes a pipe, even when a column needs a second pass', async () => {
    const path = join(folder, 'pipe');
    execFileSync('mkfifo', [path]);
    const [table] = await Promise.all([
      readTable(path),
      fs.promises.writeFile(path, `a\n${'1.0\n'.repeat(100_000)}x\n`),
    ]);
    expect(table.categories('a').levels).toEqual(['1.0', 'x']);
  });

  test('reports progress and stops when cancelled', async () => {
    const controller = new AbortController();
    const reading = readTable(file('long.csv', `a\n${'1\n'.repeat(500_000)}`), {
      signal: controller.signal,
      onProgress: ({ stage }) => controller.abort(stage),
    });
    await expect(reading).rejects.toBe('reading');
  });

  test('readJson skips a byte-order mark and places a fault', async () => {
    expect(await readJson(file('a.json', '\ufeff{"a":1}'))).toEqual({ a: 1 });
    await expect(readJson(file('b.json', '{\n"a":1,\n}'))).rejects.toThrow(/b.json: .*line 3/);
  });
});

describe('writing', () => {
  test('a failure halfway leaves the old file and no draft', async () => {
    const path = file('kept.txt', 'old');
    async function* content() {
      yield 'new';
      expect(textOf(path)).toBe('old');
      throw Object.assign(new Error('ENOSPC'), { code: 'ENOSPC' });
    }
    await expect(writeFileAtomically(path, content())).rejects.toMatchObject({ code: 'disk-full' });
    expect([textOf(path), drafts()]).toEqual(['old', []]);
  });

  onPosix('keeps a link and the permissions of its file', async () => {
    const path = file('private.txt', 'old');
    const link = join(folder, 'link.txt');
    fs.chmodSync(path, 0o600);
    fs.symlinkSync(path, link);
    await writeFileAtomically(link, 'new');
    expect([textOf(path), fs.statSync(path).mode & 0o777]).toEqual(['new', 0o600]);
    expect(fs.lstatSync(link).isSymbolicLink()).toBe(true);
    await expect(checkWritable(link, { inputs: [path] })).rejects.toMatchObject({
      code: 'overwrites-input',
    });
  });

  test('a bad place is known before the work', async () => {
    await expect(checkWritable(join(folder, 'absent', 'x'))).rejects.toThrow(
      /folder does not exist/,
    );
    await expect(checkWritable(join(file('plain', ''), 'x'))).rejects.toMatchObject({
      code: 'bad-path',
    });
    await expect(checkWritable(folder)).rejects.toMatchObject({ code: 'not-a-file' });
  });

  test('a refusal by the system is put in plain words, and a bug is left alone', () => {
    expect(explainFault({ code: 'EACCES' }, 'x', 'write').message).toBe(
      'x: cannot be written: permission is denied.',
    );
    const bug = new TypeError('bug');
    expect(explainFault(bug, 'x', 'read')).toBe(bug);
  });

  test('a model comes back, and a cut one is refused with its file', async () => {
    const content = {
      kind: 'toy',
      version: 1,
      config: { a: 1 },
      arrays: { w: Float32Array.of(1, 2) },
    };
    const load = (bytes) => unpackModel(bytes, content);
    const path = join(folder, 'toy.model');
    await writeModel(path, { toBytes: () => packModel(content) });
    expect(await readModel(path, load)).toEqual(content);
    fs.truncateSync(path, fs.statSync(path).size - 1);
    await expect(readModel(path, load)).rejects.toThrow(/toy.model: the model file is truncated/);
  });
});

describe('writeCsv', () => {
  test('lets no text run as a formula', async () => {
    const path = join(folder, 'safe.csv');
    const texts = ['=1+1', '\t@SUM(A1)', '+1', '-1+2', '-5', "'=x", 'a,b'];
    await writeCsv(
      path,
      texts.map((text) => ({ '=name': text, n: -1 })),
    );
    expect(textOf(path)).toBe(
      `'=name,n\n'=1+1,-1\n'@SUM(A1),-1\n'+1,-1\n'-1+2,-1\n-5,-1\n''=x,-1\n"a,b",-1\n`,
    );
  });

  test.each(['back.csv', 'back.tsv', 'back.csv.gz'])(
    '%s reads back as the same values',
    async (name) => {
      const text = fc.string({ unit: fc.constantFrom(...'a1=+-@\'",;|\t\n\r é'), maxLength: 6 });
      const number = fc.double({ noDefaultInfinity: true }).map((value) => value + 0);
      const rows = fc.array(fc.record({ id: fc.nat(), text, number }), { minLength: 1 });
      await fc.assert(
        fc.asyncProperty(rows, async (written) => {
          await writeCsv(join(folder, name), written);
          const table = await readTable(join(folder, name), { text: ['text'] });
          expect(table.toRows()).toEqual(toTable(written).toRows());
        }),
        { numRuns: 60 },
      );
    },
  );

  test('keeps the old file when cancelled, and refuses a name of another format', async () => {
    const path = file('old.csv.gz', 'old');
    await expect(writeCsv(path, [{ a: 1 }], { signal: AbortSignal.abort() })).rejects.toThrow(
      /abort/,
    );
    expect([textOf(path), drafts()]).toEqual(['old', []]);
    await expect(writeCsv(join(folder, 'a.xlsx'), [{ a: 1 }])).rejects.toThrow(/written as CSV/);
  });
});
