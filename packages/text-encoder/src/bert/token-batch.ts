import { type Feeds, MASKED } from '@nextbest/neural';
import type { Bert } from './bert.js';
import type { TokenGrid } from './network.js';

/** One sequence, markers included. */
export interface Tokens {
  readonly ids: ArrayLike<number>;
  /** Each token's type, or one type for all. */
  readonly types: ArrayLike<number> | number;
}

/** Sequences laid out for `bertStates`. Packing them into rows wastes next to nothing on padding. */
export class TokenBatch {
  readonly feeds: Feeds & Record<'tokens' | 'tokenTypes' | 'tokenMask', Float32Array>;
  readonly #bert: Bert;
  readonly #length: number;
  readonly #used: number[];

  constructor(bert: Bert, { rows, length }: TokenGrid) {
    this.#bert = bert;
    this.#length = length;
    this.#used = Array(rows).fill(0);
    this.feeds = {
      ...emptyTokens(bert, rows * length),
      tokenMask: new Float32Array(rows * length * length).fill(MASKED),
    };
  }

  /** Whether sequences of these lengths, longest first, could all be added. */
  static fits({ rows, length }: TokenGrid, lengths: readonly number[]): boolean {
    const used = Array(rows).fill(0);
    return lengths.every((size) => claim(used, length, size) >= 0);
  }

  /** Returns the place of the sequence's first token among all of the grid's, or -1 if it does not fit. */
  add(sequence: Tokens): number {
    const length = this.#length;
    const size = sequence.ids.length;
    const start = claim(this.#used, length, size);
    if (start < 0) return start;
    writeTokens(this.#bert, sequence, this.feeds, start);
    for (let at = start; at < start + size; at++) {
      const first = at * length + (start % length);
      this.feeds.tokenMask.fill(0, first, first + size);
    }
    return start;
  }
}

function claim(used: number[], length: number, size: number): number {
  const row = used.findIndex((taken) => taken + size <= length);
  if (row < 0) return row;
  used[row] += size;
  return row * length + used[row] - size;
}

type TokenFeeds = Record<'tokens' | 'tokenTypes', Float32Array>;

export function emptyTokens({ config }: Bert, count: number): TokenFeeds {
  return {
    tokens: new Float32Array(count * config.width),
    tokenTypes: new Float32Array(count * config.tokenTypes),
  };
}

/** Looks up words and positions here, so that their tables stay out of the graph and its gradient. */
export function writeTokens(
  { config: { width, tokenTypes: typeCount }, words, wordScales, positions }: Bert,
  { ids, types }: Tokens,
  { tokens, tokenTypes }: TokenFeeds,
  start: number,
): void {
  for (let at = 0; at < ids.length; at++) {
    const [to, word, position] = [(start + at) * width, ids[at] * width, at * width];
    const scale = wordScales[ids[at]];
    for (let i = 0; i < width; i++)
      tokens[to + i] = words[word + i] * scale + positions[position + i];
    tokenTypes[(start + at) * typeCount + (typeof types === 'number' ? types : types[at])] = 1;
  }
}
