import {
  existsSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  truncateSync,
  writeFileSync,
} from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, afterEach, describe, expect, it, onTestFinished, vi } from 'vitest';
import { loadEncoder } from '../src/index.js';
import { VOCABULARY, writeCountingEncoder } from './counting-encoder.js';

const root = mkdtempSync(join(tmpdir(), 'nextbest-encoder-'));
afterAll(() => rmSync(root, { recursive: true, force: true }));
afterEach(() => vi.unstubAllEnvs());
const fresh = () => mkdtempSync(join(root, 'folder-'));
const model = writeCountingEncoder(fresh());

async function open(name: string | undefined, options = {}) {
  const encoder = await loadEncoder(name, { cacheDir: fresh(), ...options });
  onTestFinished(() => encoder.close());
  return encoder;
}
const filesIn = (folder: string, ending: string) =>
  readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((name) => name.endsWith(ending))
    .map((name) => join(folder, name));
const dot = (a: Float32Array, b: Float32Array) => a.reduce((sum, v, i) => sum + v * b[i], 0);
const expectCounts = (vector: Float32Array, counts: number[]) =>
  counts.forEach(
    (count, i) => void expect(vector[i]).toBeCloseTo(count / Math.hypot(...counts), 2),
  );

describe('an encoder', () => {
  it('averages every token, reads long texts whole, and takes markers in a text as words', async () => {
    const encoder = await open(model);
    const long = `${'room '.repeat(20)}${'staff '.repeat(10)}`;
    const vectors = await encoder.embed(['Room room staff', '', long, '[SEP]', 'Room room staff']);
    expectCounts(vectors[0], [0, 1, 1, 2, 1, 0, 0, 0]);
    expectCounts(vectors[1], [0, 1, 1, 0, 0, 0, 0, 0]);
    expectCounts(vectors[2], [0, 3, 3, 20, 10, 0, 0, 0]);
    expectCounts(vectors[3], [0, 1, 1, 0, 0, 1, 1, 1]);
    expect(vectors[4]).toEqual(vectors[0]);
    expect(process.env.ORT_DISABLE_TELEMETRY).toBe('1');
  });

  it('keeps the finished part of a cancelled run, and resumes from it', async () => {
    const cacheDir = fresh();
    const texts = Array.from({ length: 6000 }, (_, i) => `${'room '.repeat(i % 7)}secret${i}`);
    const stop = new AbortController();
    const onProgress = () => filesIn(cacheDir, '.vectors').length > 0 && stop.abort();
    const first = (await open(model, { cacheDir })).embed(texts, {
      signal: stop.signal,
      onProgress,
    });
    await expect(first).rejects.toMatchObject({ name: 'AbortError' });

    const resumed = await (await open(model, { cacheDir })).embed(texts);
    const segments = filesIn(cacheDir, '.vectors');
    expect(segments.map((path) => /(\d+)-[^/\\]+$/.exec(path)?.[1]).sort()).toEqual([
      '1904',
      '4096',
    ]);
    expect(segments.some((path) => readFileSync(path).includes('secret'))).toBe(false);
    for (const i of [0, 4095, 4096, 5999]) expectCounts(resumed[i], [1, 1, 1, i % 7, 0, 0, 0, 0]);
  });

  it('uses no vector from a damaged segment or from another model', async () => {
    const cacheDir = fresh();
    const embed = async (folder: string) =>
      (await (await open(folder, { cacheDir })).embed(['room']))[0];
    const vector = await embed(model);
    truncateSync(filesIn(cacheDir, '.vectors')[0], 20);
    expect(await embed(model)).toEqual(vector);
    const swapped = writeCountingEncoder(fresh(), VOCABULARY.with(3, 'staff').with(4, 'room'));
    expectCounts(await embed(swapped), [0, 1, 1, 0, 1, 0, 0, 0]);
  });

  it('says why it cannot be loaded', async () => {
    const broken = writeCountingEncoder(fresh());
    writeFileSync(join(broken, 'onnx/model.onnx'), 'not a model');
    vi.stubEnv('HF_HUB_OFFLINE', '1');
    for (const [name, reason] of [
      ['./no/such/folder', /neither a folder nor a hub name/],
      [fresh(), /the folder has no "onnx\/model_quantized.onnx"/],
      [broken, /Protobuf parsing failed/i],
      ['owner/model', /HF_HUB_OFFLINE/],
    ] as const) {
      await expect(open(name)).rejects.toMatchObject({
        code: 'encoder-unavailable',
        message: expect.stringMatching(reason),
      });
    }
  });
});

it('downloads each file from the hub once, and keeps nothing of a broken download', async () => {
  const requests: string[] = [];
  let breaking = true;
  const hub = createServer(({ url = '' }, response) => {
    requests.push(url);
    const file = join(model, url.replace('/owner/model/resolve/main/', ''));
    if (!existsSync(file)) return void response.writeHead(404).end();
    if (!breaking) return void response.end(readFileSync(file));
    response.writeHead(200, { 'content-length': 999 }).write('half', () => response.destroy());
  });
  await new Promise<void>((resolve) => hub.listen(0, '127.0.0.1', resolve));
  onTestFinished(() => void hub.close());
  vi.stubEnv('HF_ENDPOINT', `http://127.0.0.1:${(hub.address() as AddressInfo).port}`);
  vi.stubEnv('HF_TOKEN', '');
  vi.stubEnv('HF_HUB_OFFLINE', '');
  const cacheDir = fresh();

  await expect(open('owner/model', { cacheDir })).rejects.toMatchObject({
    code: 'encoder-unavailable',
  });
  expect([...filesIn(cacheDir, '.onnx'), ...filesIn(cacheDir, '.part')]).toEqual([]);
  breaking = false;
  expect((await open('owner/model', { cacheDir })).dimensions).toBe(8);
  requests.length = 0;
  await open('owner/model', { cacheDir });
  expect(requests).toEqual([]);
});

it.runIf(process.env.CI || process.env.NEXTBEST_REAL_ENCODER)(
  'places texts of like meaning together, whatever they are embedded with',
  async () => {
    const encoder = await loadEncoder(undefined, { cache: false });
    onTestFinished(() => encoder.close());
    const texts = ['The waiter was rude.', 'Impolite staff!', 'Parking costs ten dollars.'];
    const [rude, impolite, parking] = await encoder.embed(texts);
    expect(dot(rude, impolite)).toBeGreaterThan(dot(rude, parking) + 0.2);
    expect(await encoder.embed([texts[1]])).toEqual([impolite]);
  },
);
