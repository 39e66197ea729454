import { type Checkpoint, createRandom } from '@nextbest/core';
import type { Alphabet } from './alphabet.js';
import { Budget } from './budget.js';
import { Matcher } from './matcher.js';
import { orient, Shape, type ShapeData } from './shape.js';

/** A connected generalisation of some cases, with its exact number of matches in each. */
export interface Fragment extends ShapeData {
  /** The cases that contain it, ascending. */
  readonly cases: Int32Array;
  readonly counts: Int32Array;
  /** How many refinements led to it: arcs added, and labels made more specific. */
  readonly depth: number;
}

export interface Refinements {
  readonly fragments: readonly Fragment[];
  /** The steps that it took to find them. */
  readonly cost: number;
  /** A search in some case ran out of budget. The counts would be wrong, so there are no fragments. */
  readonly budgetReached: boolean;
}

/** A fragment must occur in two examples, and in one of every hundred. */
export const fewestCases = (examples: number): number => Math.max(2, Math.ceil(examples / 100));

const STEPS_PER_CHECK = 50_000;

/** Gathers a candidate's matches, case by case. */
class Tally {
  readonly cases: number[] = [];
  readonly counts: number[] = [];

  constructor(readonly build: () => ShapeData) {}

  add(scenario: number): void {
    const last = this.cases.length - 1;
    if (last >= 0 && this.cases[last] === scenario) this.counts[last]++;
    else {
      this.cases.push(scenario);
      this.counts.push(1);
    }
  }
}

/**
 * The fragments of a set of cases, worked out as searches ask for them. It knows nothing of the
 * cases' classes, so every fold of a cross-validation can share it.
 */
export class FragmentSpace {
  /** The fragments of one vertex. */
  readonly roots: readonly Fragment[];
  readonly #refinements = new Map<Fragment, Refinements>();
  /** Fragments of one size with the same count in every case are one, however they were reached. */
  readonly #bySignature = new Map<number, Fragment>();
  readonly #salts: readonly number[];
  readonly #narrower: number[][][] = [];

  constructor(
    readonly shapes: readonly Shape[],
    readonly alphabet: Alphabet,
    /** The fewest cases that a fragment must occur in, and the steps of a search in one case. */
    readonly limits: { readonly minCases: number; readonly budget: number },
  ) {
    const random = createRandom();
    this.#salts = shapes.map(() => random.uniform());
    const tallies = new Map<number, Tally>();
    for (const [scenario, { labels }] of shapes.entries()) {
      for (const own of labels) {
        for (const label of new Set([own, alphabet.wildcard(own)])) {
          if (!tallies.has(label))
            tallies.set(label, new Tally(() => ({ labels: [label], arcs: [] })));
          tallies.get(label)?.add(scenario);
        }
      }
    }
    this.roots = this.#frequent(tallies.values(), 0);
  }

  /** The fragments that have one more arc, or one more specific label. */
  async refine(fragment: Fragment, checkpoint: Checkpoint): Promise<Refinements> {
    let known = this.#refinements.get(fragment);
    if (!known) {
      known = await this.#search(fragment, checkpoint);
      this.#refinements.set(fragment, known);
    }
    return known;
  }

  async #search(parent: Fragment, checkpoint: Checkpoint): Promise<Refinements> {
    const { alphabet } = this;
    const pattern = new Shape(parent);
    const matcher = new Matcher(pattern, alphabet);
    const { labels, arcs, order } = pattern;
    // A change is numbered by its vertex, its link (0 for a change of label) and its target: a
    // vertex of the pattern, or `order` plus a label.
    const linkCount = alphabet.arcKinds.length * 4;
    const tallies = new Map<number, Tally>();
    const change = (vertex: number, link: number, target: number) => (): ShapeData => {
      if (link === 0) return { labels: labels.with(vertex, target - order), arcs };
      if (target < order) return { labels, arcs: [...arcs, orient(vertex, target, link)] };
      return { labels: [...labels, target - order], arcs: [...arcs, orient(vertex, order, link)] };
    };
    const note = (scenario: number, vertex: number, link: number, target: number): void => {
      const key = (target * linkCount + link) * order + vertex;
      let tally = tallies.get(key);
      if (!tally) {
        tally = new Tally(change(vertex, link, target));
        tallies.set(key, tally);
      }
      tally.add(scenario);
    };

    let cost = 0;
    let checkedAt = 0;
    for (const scenario of parent.cases) {
      const graph = this.shapes[scenario];
      const budget = new Budget(this.limits.budget);
      matcher.forEach(graph, budget, (image) => {
        for (let vertex = 0; vertex < order; vertex++) {
          const at = image[vertex];
          for (let i = graph.starts[at]; i < graph.starts[at + 1]; i++) {
            const link = graph.links[i];
            const inside = image.indexOf(graph.others[i]);
            if (inside < 0) {
              const label = graph.labels[graph.others[i]];
              const wildcard = alphabet.wildcard(label);
              note(scenario, vertex, link, order + label);
              if (wildcard !== label) note(scenario, vertex, link, order + wildcard);
            } else if (inside >= vertex && !pattern.hasArc(vertex, inside, link)) {
              note(scenario, vertex, link, inside);
            }
          }
          const narrower = this.#narrow(labels[vertex], graph.labels[at]);
          for (const label of narrower) note(scenario, vertex, 0, order + label);
          budget.spend(graph.degree(at) + narrower.length);
        }
        return false;
      });
      cost += budget.spent;
      if (budget.reached) return { fragments: [], cost, budgetReached: true };
      if (cost - checkedAt < STEPS_PER_CHECK) continue;
      checkedAt = cost;
      await checkpoint();
    }
    const fragments = this.#frequent(tallies.values(), parent.depth + 1);
    return { fragments, cost, budgetReached: false };
  }

  /** `specific` itself, and each label that is `general` with one more of its values. */
  #narrow(general: number, specific: number): readonly number[] {
    this.#narrower[general] ??= [];
    const known = this.#narrower[general];
    if (!known[specific]) {
      const label = this.alphabet.labels[general];
      const steps = this.alphabet.labels[specific].values.map((value, i) =>
        this.alphabet.idOf({ ...label, values: label.values.with(i, value) }),
      );
      known[specific] = [...new Set([specific, ...steps])].filter((id) => id !== general);
    }
    return known[specific];
  }

  #frequent(tallies: Iterable<Tally>, depth: number): Fragment[] {
    const found = new Set<Fragment>();
    for (const { cases, counts, build } of tallies) {
      if (cases.length < this.limits.minCases) continue;
      const { labels, arcs } = build();
      let signature = arcs.length;
      for (let i = 0; i < cases.length; i++) signature += counts[i] * this.#salts[cases[i]];
      let fragment = this.#bySignature.get(signature);
      if (!fragment) {
        fragment = {
          labels,
          arcs,
          depth,
          cases: new Int32Array(cases),
          counts: new Int32Array(counts),
        };
        this.#bySignature.set(signature, fragment);
      }
      found.add(fragment);
    }
    return [...found];
  }
}
