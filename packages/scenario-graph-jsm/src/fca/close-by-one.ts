import {
  checkNumber,
  createCheckpoint,
  indices,
  NextbestError,
  type TaskOptions,
} from '@nextbest/core';
import { checkContext, type FormalContext } from './formal-context.js';
import { Projection } from './projection.js';
import { WORD_ROWS, WordSearch } from './word-search.js';

export interface ConceptOptions extends TaskOptions {
  /** Keep only concepts of at least this many objects: an iceberg lattice. Default 0. */
  readonly minSupport?: number;
  /** More concepts than this are an error. Default a billion to count, and 200,000 to list. */
  readonly limit?: number;
}

/** Takes attributes whose closure is a concept's intent. */
type Visitor = (generators: readonly number[]) => void;

/** How much work, in rows and concepts, is done between chances for the event loop to turn. */
const SLICE = 1 << 15;

/**
 * Kuznetsov's Close-by-One, on contexts that shrink as it descends (as in Uno's LCM), and in single
 * words once they are small enough.
 */
class CloseByOne {
  count = 0;
  #work = 0;
  readonly #selected = new Projection();
  readonly #levels: Projection[] = [];
  readonly #path: number[] = [];
  readonly #words: WordSearch;
  readonly #columns: Int32Array;

  constructor(
    readonly context: FormalContext,
    readonly minSupport: number,
    readonly visit?: Visitor,
  ) {
    this.#words = new WordSearch(context.attributes.length, minSupport);
    this.#columns = new Int32Array(context.attributes.length);
  }

  *run(): Generator<void> {
    const { rows, attributes } = this.context;
    if (rows.length < this.minSupport) return;
    const whole = this.#selected;
    whole.reset(rows.length, attributes.length, 0);
    whole.attributes = indices(attributes.length);
    whole.weights.fill(1);
    for (let row = 0; row < rows.length; row++) {
      for (const at of rows[row]) whole.bits[row * whole.width + (at >>> 5)] |= 1 << at;
    }
    this.#found([]);
    yield* this.#descend(0);
    // The search meets only extents that hold some object.
    const hasAll = (row: readonly number[]): boolean =>
      row.length >= attributes.length && new Set(row).size === attributes.length;
    if (this.minSupport === 0 && rows.length > 0 && !rows.some(hasAll))
      this.#found([...attributes.keys()]);
  }

  #found(generators: readonly number[]): void {
    this.count++;
    this.visit?.(generators);
  }

  *#descend(depth: number): Generator<void> {
    const selected = this.#selected;
    this.#levels[depth] ??= new Projection();
    const level = this.#levels[depth];
    level.renumber(selected);
    // Last first: those branches are the shallow ones, so a limit is met before memory is spent.
    for (let attribute = level.attributeCount - 1; attribute >= level.open; attribute--) {
      if (this.minSupport > 1 && level.support(attribute) < this.minSupport) continue;
      if (level.isImpliedEarlier(attribute)) continue;
      this.#path.push(level.attributes[attribute]);
      this.#found(this.#path);
      selected.select(level, attribute);
      this.#work += selected.rows;
      if (selected.rows > 1 && !this.#finishInWords()) yield* this.#descend(depth + 1);
      this.#path.pop();
      if (this.#work < SLICE) continue;
      this.#work = 0;
      yield;
    }
  }

  #finishInWords(): boolean {
    const { rows, open, attributeCount, weights, attributes } = this.#selected;
    if (rows > WORD_ROWS) return false;
    const [words, columns] = [this.#words, this.#columns];
    this.#selected.transpose(columns);
    // The attribute just added is in every row, so it must not count among the closed ones.
    const isWhole = words.search(columns, open - 1, attributeCount, weights, rows);
    this.#work += words.found;
    if (!isWhole) return false;
    this.count += words.found;
    for (let i = 0; this.visit && i < words.found; i++) {
      const extent = words.extents[i];
      const held = indices(attributeCount, (at) => (columns[at] & extent) === extent);
      this.visit([...this.#path, ...held.map((at) => attributes[at])]);
    }
    return true;
  }
}

/** Visits each concept once, and returns their number. */
export async function searchConcepts(
  context: FormalContext,
  options: ConceptOptions & { readonly limit: number },
  visit?: Visitor,
): Promise<number> {
  const minSupport = checkNumber('minSupport', options.minSupport ?? 0, { min: 0, integer: true });
  const limit = checkNumber('limit', options.limit, { min: 1, integer: true });
  checkContext(context);
  const checkpoint = createCheckpoint(options);
  const search = new CloseByOne(context, minSupport, visit);
  for (const _ of search.run()) {
    if (search.count > limit) break;
    await checkpoint({ stage: 'finding concepts', done: search.count });
  }
  if (search.count <= limit) return search.count;
  throw new NextbestError(
    'too-large',
    `there are more than ${limit} concepts. Set a minimum support, to keep only those of many objects.`,
  );
}

/** The number of formal concepts, the top and the bottom included. None is kept in memory. */
export function countConcepts(
  context: FormalContext,
  options: ConceptOptions = {},
): Promise<number> {
  return searchConcepts(context, { ...options, limit: options.limit ?? 1e9 });
}
