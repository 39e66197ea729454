import type { TaskOptions, TextEmbedder } from '@nextbest/core';
import { type Clause, splitClauses } from './clauses.js';
import { Dictionary } from './words.js';

export interface Sentence {
  /** The position of its comment. */
  readonly row: number;
  readonly clauses: readonly Clause[];
  /** One for each clause; none without an embedder. */
  readonly vectors: readonly Float32Array[];
}

/** Scores a sentence's clauses from 0 to 1: `scores[clause][aspect]`. Over one half is a mention. */
export type AspectScorer = (sentence: Sentence) => number[][];

/** Turns comments into sentences, with or without an embedder. */
export class SentenceReader {
  readonly dictionary = new Dictionary();

  constructor(
    readonly embedder: TextEmbedder | undefined,
    readonly signal: TaskOptions['signal'],
  ) {}

  /** One vector for each text, or none at all without an embedder. */
  async embed(texts: readonly string[]): Promise<Float32Array[]> {
    return (await this.embedder?.embed(texts, { signal: this.signal })) ?? [];
  }

  async read(comments: readonly string[], rows: Iterable<number>): Promise<Sentence[]> {
    const sentences = [...rows].flatMap((row) =>
      splitClauses(comments[row], this.dictionary).map((clauses) => ({ row, clauses })),
    );
    const vectors = await this.embed(sentences.flatMap((s) => s.clauses.map(({ text }) => text)));
    let end = 0;
    return sentences.map(({ row, clauses }) => {
      end += clauses.length;
      return { row, clauses, vectors: vectors.slice(end - clauses.length, end) };
    });
  }
}

/** Cuts rows into batches of about this many characters, which bounds the vectors held at once. */
export function* batches(
  comments: readonly string[],
  rows: Iterable<number>,
  characters: number,
): Generator<number[]> {
  let batch: number[] = [];
  let size = 0;
  for (const row of rows) {
    batch.push(row);
    size += comments[row].length;
    if (size < characters) continue;
    yield batch;
    batch = [];
    size = 0;
  }
  if (batch.length > 0) yield batch;
}
