import { deflateRawSync, inflateRawSync } from 'node:zlib';
import type { Job, Piece } from '../search/job.js';
import type { Shard } from '../search/shards.js';

/** The files that Spark copies to each executor. Their names are fixed, so no path reaches SQL. */
export const FILES = {
  script: 'nextbest-task.mjs',
  plan: 'nextbest-plan.json',
  masks: 'nextbest-masks.bin',
};

/** Task `t` of `tasks` takes every `tasks`-th shard from `t` on, which evens out their sizes. */
export interface SparkPlan {
  readonly job: Omit<Job, 'masks'>;
  readonly shards: readonly Shard[];
  readonly tasks: number;
}

/** A piece, and its place among its shard's. Spark returns lines in any order. */
export interface NumberedPiece {
  readonly shard: number;
  readonly part: number;
  readonly last: boolean;
  readonly packed: Buffer;
}

const MARK = 'nextbest-piece';

export function toLine({ shard, blocks, last }: Piece, part: number): string {
  const packed = deflateRawSync(blocks, { level: 1 }).toString('base64');
  return `${[MARK, shard, part, Number(last), packed].join(':')}\n`;
}

/** `undefined` for a line of Spark's own. */
export function fromLine(line: string): NumberedPiece | undefined {
  const [mark, shard, part, last, packed] = line.split(':');
  if (mark !== MARK) return undefined;
  return { shard: +shard, part: +part, last: last === '1', packed: Buffer.from(packed, 'base64') };
}

/** A copy, because a `Buffer` may start at any byte. */
export const toIntegers = (bytes: Uint8Array): Int32Array =>
  new Int32Array(new Uint8Array(bytes).buffer);

export const unpack = ({ packed }: NumberedPiece): Int32Array => toIntegers(inflateRawSync(packed));
