import { Bitset, createCheckpoint, indices, type TaskOptions } from '@nextbest/core';
import { type ConceptOptions, countConcepts, searchConcepts } from './close-by-one.js';
import { columnsOf, type FormalContext } from './formal-context.js';

/** All the objects that share some attributes, and all the attributes that they share. */
export interface Concept {
  /** The number of its objects. */
  readonly support: number;
  /** The places of its attributes in the context, ascending. */
  readonly intent: readonly number[];
}

const MOST_LISTED = 200_000;

/** A context's concepts, or with a minimum support the upper part of them. */
export class ConceptLattice {
  readonly #concepts: Concept[] = [];
  readonly #columns: readonly Bitset[];
  readonly #everything: Bitset;

  private constructor(readonly context: FormalContext) {
    this.#columns = columnsOf(context);
    this.#everything = Bitset.of(context.rows.length, context.rows.keys());
  }

  static async of(context: FormalContext, options: ConceptOptions = {}): Promise<ConceptLattice> {
    const limited = { ...options, limit: options.limit ?? MOST_LISTED };
    // Counting is far quicker than listing, so a lattice that is too large is refused at once.
    await countConcepts(context, limited);
    const lattice = new ConceptLattice(context);
    const generators: number[][] = [];
    await searchConcepts(context, limited, (attributes) => generators.push([...attributes]));
    const checkpoint = createCheckpoint(options);
    for (const [done, attributes] of generators.entries()) {
      await checkpoint({ stage: 'closing concepts', done, total: generators.length });
      const extent = lattice.#extent(attributes);
      lattice.#concepts.push({ support: extent.size, intent: lattice.#intent(extent) });
    }
    lattice.#concepts.sort((a, b) => b.support - a.support || a.intent.length - b.intent.length);
    return lattice;
  }

  /** Largest first, so the top concept is the first. */
  get concepts(): readonly Concept[] {
    return this.#concepts;
  }

  /** The places of a concept's objects in the context, ascending. */
  extentOf({ intent }: Concept): number[] {
    return this.#extent(intent).toArray();
  }

  /** A concept by the names of its attributes and objects. */
  describe(concept: Concept): { attributes: string[]; objects: string[] } {
    return {
      attributes: concept.intent.map((at) => this.context.attributes[at]),
      objects: this.extentOf(concept).map((at) => this.context.objects[at]),
    };
  }

  /**
   * The covering relation, as `[upper, lower]` places in {@link concepts}. By Lindig's test, a
   * concept lies directly below another when each attribute that it adds leads to it.
   */
  async covers(options: TaskOptions = {}): Promise<[upper: number, lower: number][]> {
    const concepts = this.#concepts;
    const checkpoint = createCheckpoint(options);
    const places = new Map(concepts.map(({ intent }, place) => [intent.join(), place]));
    const least = concepts.at(-1)?.support ?? 0;
    const pairs: [number, number][] = [];
    for (const [upper, { intent, support }] of concepts.entries()) {
      await checkpoint({ stage: 'ordering concepts', done: upper, total: concepts.length });
      const extent = this.#extent(intent);
      const leads = new Map<number, number>();
      for (const column of this.#columns) {
        const narrower = extent.and(column);
        const { size } = narrower;
        if (size === support || size < least) continue;
        const lower =
          size === 0 ? concepts.length - 1 : (places.get(this.#intent(narrower).join()) as number);
        leads.set(lower, (leads.get(lower) ?? 0) + 1);
      }
      for (const [lower, count] of leads) {
        if (count === concepts[lower].intent.length - intent.length) pairs.push([upper, lower]);
      }
    }
    return pairs;
  }

  #extent(attributes: readonly number[]): Bitset {
    return attributes.reduce((extent, at) => extent.and(this.#columns[at]), this.#everything);
  }

  /** Only the attributes of one of its objects can be shared by all. */
  #intent(extent: Bitset): number[] {
    const candidates = this.context.rows[extent.first()] ?? indices(this.#columns.length);
    return [...new Set(candidates)]
      .filter((at) => extent.isSubsetOf(this.#columns[at]))
      .sort((a, b) => a - b);
  }
}
