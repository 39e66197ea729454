import { hash, randomUUID } from 'node:crypto';
import { readSync } from 'node:fs';
import { mkdir, open, readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { writeFile } from 'atomically';

// A segment holds every record's key, then every record's vector. Segments are written once and
// never changed, so runs that share a cache, or are killed, cannot damage it.
const KEY_BYTES = 16;
const SEGMENT_NAME = /^([1-9]\d*)-[\w-]+\.vectors$/;
const LARGEST_SEGMENT = 2 ** 16;

const keyOf = (text: string): string =>
  hash('sha256', text, 'buffer').toString('latin1', 0, KEY_BYTES);

interface Segment {
  readonly path: string;
  readonly count: number;
}

/** One model's vectors on disk, by a hash of their text. The texts themselves are not stored. */
export class EmbeddingCache {
  readonly #folder: string;
  readonly #width: number;
  readonly #segments: Segment[] = [];
  /** From a key to `segment * LARGEST_SEGMENT + record`. */
  readonly #places = new Map<string, number>();

  private constructor(folder: string, width: number) {
    this.#folder = folder;
    this.#width = width;
  }

  static async open(folder: string, width: number): Promise<EmbeddingCache> {
    await mkdir(folder, { recursive: true, mode: 0o700 });
    const cache = new EmbeddingCache(folder, width);
    for (const name of await readdir(folder)) {
      const count = Number(SEGMENT_NAME.exec(name)?.[1]);
      if (!count) continue;
      const path = join(folder, name);
      const file = await open(path);
      try {
        // The texts of a segment that was cut short are simply embedded again.
        if ((await file.stat()).size !== count * (KEY_BYTES + width)) continue;
        const { buffer } = await file.read(Buffer.alloc(count * KEY_BYTES));
        cache.#index({ path, count }, buffer);
      } finally {
        await file.close();
      }
    }
    return cache;
  }

  /** The vector of each text, or `undefined` where there is none. */
  async read(texts: readonly string[]): Promise<(Int8Array | undefined)[]> {
    const places = texts.map((text) => this.#places.get(keyOf(text)) ?? -1);
    const wanted = new Map<Segment, number[]>();
    places.forEach((place, at) => {
      const segment = this.#segments[Math.floor(place / LARGEST_SEGMENT)];
      if (segment && !wanted.get(segment)?.push(at)) wanted.set(segment, [at]);
    });

    const width = this.#width;
    const bytes = new Int8Array(texts.length * width);
    const vectors = new Array<Int8Array | undefined>(texts.length).fill(undefined);
    for (const [{ path, count }, positions] of wanted) {
      // The user may empty the cache at any time.
      const file = await open(path).catch(() => undefined);
      if (!file) continue;
      try {
        for (const at of positions) {
          const vector = bytes.subarray(at * width, (at + 1) * width);
          const offset = count * KEY_BYTES + (places[at] % LARGEST_SEGMENT) * width;
          if (readSync(file.fd, vector, 0, width, offset) === width) vectors[at] = vector;
        }
      } finally {
        await file.close();
      }
    }
    return vectors;
  }

  /** Stores at most 65,536 vectors as one segment. */
  async write(texts: readonly string[], vectors: readonly Int8Array[]): Promise<void> {
    const keys = Buffer.from(texts.map(keyOf).join(''), 'latin1');
    const path = join(this.#folder, `${texts.length}-${randomUUID()}.vectors`);
    const records = vectors.map((v) => new Uint8Array(v.buffer, v.byteOffset, v.length));
    await writeFile(path, Buffer.concat([keys, ...records]), { mode: 0o600 });
    this.#index({ path, count: texts.length }, keys);
  }

  #index(segment: Segment, keys: Buffer): void {
    const first = (this.#segments.push(segment) - 1) * LARGEST_SEGMENT;
    for (let record = 0; record < segment.count; record++) {
      const key = keys.toString('latin1', record * KEY_BYTES, (record + 1) * KEY_BYTES);
      this.#places.set(key, first + record);
    }
  }
}
