import type { Alphabet } from './alphabet.js';
import type { Budget } from './budget.js';
import { Matcher } from './matcher.js';
import { type Arc, Shape } from './shape.js';

/** Keeps those of the shapes it is offered that no other contains. */
class MaximalShapes {
  #kept: Matcher[] = [];

  constructor(
    readonly alphabet: Alphabet,
    readonly budget: Budget,
  ) {}

  offer(shape: Shape): void {
    const { budget } = this;
    const matcher = new Matcher(shape, this.alphabet);
    budget.spend(this.#kept.length);
    if (this.#kept.some(({ pattern }) => matcher.find(pattern, budget)) || budget.reached) return;
    this.#kept = [...this.#kept.filter((kept) => !kept.find(shape, budget)), matcher];
  }

  /** Largest first. */
  get shapes(): Shape[] {
    const shapes = this.#kept.map(({ pattern }) => pattern);
    return shapes.sort((a, b) => b.arcs.length - a.arcs.length || b.order - a.order);
  }
}

/** A partial one-to-one map from the vertices of `a` to those of `b`, grown pair by pair. */
class Pairing {
  readonly #mapped: number[] = [];
  readonly #image: Int32Array;
  readonly #taken: Uint8Array;
  /** Pairs, numbered `u * b.order + v`, whose every map has been visited already. */
  readonly #excluded = new Set<number>();

  constructor(
    readonly a: Shape,
    readonly b: Shape,
    readonly connected: boolean,
    readonly into: MaximalShapes,
  ) {
    this.#image = new Int32Array(a.order).fill(-1);
    this.#taken = new Uint8Array(b.order);
  }

  /** Offers the common subgraph of each map that includes this one and can take no further pair. */
  grow(): void {
    const tried: number[] = [];
    let isMaximal = this.#mapped.length > 0;
    for (const [u, v] of this.#openPairs()) {
      isMaximal = false;
      const pair = u * this.b.order + v;
      if (this.#excluded.has(pair)) continue;
      this.#mapped.push(u);
      this.#image[u] = v;
      this.#taken[v] = 1;
      this.grow();
      this.#mapped.pop();
      this.#image[u] = -1;
      this.#taken[v] = 0;
      this.#excluded.add(pair);
      tried.push(pair);
    }
    for (const pair of tried) this.#excluded.delete(pair);
    if (isMaximal && !this.into.budget.reached) this.into.offer(this.#commonShape());
  }

  /** The pairs that could join the map. To stay connected, one must follow an arc of both graphs. */
  *#openPairs(): Generator<[number, number]> {
    const { a, b } = this;
    const { budget, alphabet } = this.into;
    const isOpen = (u: number, v: number): boolean =>
      this.#image[u] < 0 && !this.#taken[v] && alphabet.meet(a.labels[u], b.labels[v]) >= 0;
    if (!this.connected || this.#mapped.length === 0) {
      for (let u = 0; u < a.order; u++) {
        for (let v = 0; v < b.order; v++) {
          if (!budget.spend()) return;
          if (isOpen(u, v)) yield [u, v];
        }
      }
      return;
    }
    for (let place = this.#mapped.length - 1; place >= 0; place--) {
      const from = this.#mapped[place];
      const to = this.#image[from];
      for (let i = a.starts[from]; i < a.starts[from + 1]; i++) {
        for (let j = b.starts[to]; j < b.starts[to + 1]; j++) {
          if (!budget.spend()) return;
          if (a.links[i] !== b.links[j]) continue;
          if (isOpen(a.others[i], b.others[j])) yield [a.others[i], b.others[j]];
        }
      }
    }
  }

  #commonShape(): Shape {
    const { a, b } = this;
    const image = this.#image;
    const vertices = this.#mapped.toSorted((u, v) => u - v);
    const places = new Map(vertices.map((u, place) => [u, place]));
    const arcs: Arc[] = [];
    for (const [place, u] of vertices.entries()) {
      for (let i = a.starts[u]; i < a.starts[u + 1]; i++) {
        const other = places.get(a.others[i]) ?? -1;
        if (other >= place && b.hasArc(image[u], image[a.others[i]], a.links[i])) {
          arcs.push([place, other, a.links[i]]);
        }
      }
    }
    const labels = vertices.map((u) => this.into.alphabet.meet(a.labels[u], b.labels[image[u]]));
    return new Shape({ labels, arcs });
  }
}

/**
 * The generalisation of a set of shapes with one more: all their maximal common subgraphs. If the
 * budget runs out, each shape returned is still common, but may not be maximal.
 */
export function commonSubgraphs(
  shapes: readonly Shape[],
  other: Shape,
  alphabet: Alphabet,
  budget: Budget,
  connected = true,
): Shape[] {
  const maximal = new MaximalShapes(alphabet, budget);
  for (const shape of shapes) new Pairing(shape, other, connected, maximal).grow();
  return maximal.shapes;
}

/** Whether each of `general` is found in one of `specific`. */
export function areContained(
  general: readonly Matcher[],
  specific: readonly Shape[],
  budget: Budget,
): boolean {
  return general.every((matcher) => specific.some((shape) => matcher.find(shape, budget)));
}
