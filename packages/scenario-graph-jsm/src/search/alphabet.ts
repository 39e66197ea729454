import { generaliseValues, isAsGeneral } from '../actions/verb-table.js';
import type { Label, ScenarioGraph } from '../graph/scenario-graph.js';
import { type Arc, linkOf, Shape } from './shape.js';

export interface AlphabetData {
  readonly labels: readonly Label[];
  readonly arcKinds: readonly string[];
}

/** Stands for a label or a kind of arc that a model has never met, and so matches nothing of it. */
const UNKNOWN = 0;
const UNKNOWN_LABEL: Label = { family: 'node', agent: '', values: ['unknown'] };
const UNKNOWN_KIND = '\0';

const keyOf = ({ family, agent, values }: Label): string => JSON.stringify([family, agent, values]);
const areComparable = (a: Label, b: Label): boolean => a.family === b.family && a.agent === b.agent;
const withoutValues = (label: Label): Label => ({ ...label, values: label.values.map(() => null) });

/** Numbers vertex labels and kinds of arc, and remembers how the labels relate. */
export class Alphabet {
  readonly labels: Label[] = [];
  readonly arcKinds: string[] = [];
  readonly #labelIds = new Map<string, number>();
  readonly #kindIds = new Map<string, number>();
  readonly #covers: boolean[][] = [];
  readonly #meets: number[][] = [];
  readonly #wildcards: number[] = [];

  constructor(data: AlphabetData = { labels: [UNKNOWN_LABEL], arcKinds: [UNKNOWN_KIND] }) {
    for (const label of data.labels) this.idOf(label);
    for (const kind of data.arcKinds) this.#kindId(kind);
  }

  idOf(label: Label): number {
    const key = keyOf(label);
    let id = this.#labelIds.get(key);
    if (id === undefined) {
      id = this.labels.push(label) - 1;
      this.#labelIds.set(key, id);
      this.#covers.push([]);
      this.#meets.push([]);
    }
    return id;
  }

  #kindId(kind: string): number {
    if (!this.#kindIds.has(kind)) this.#kindIds.set(kind, this.arcKinds.push(kind) - 1);
    return this.#kindIds.get(kind) as number;
  }

  /** Whether `general` is at least as general as `specific`. */
  covers(general: number, specific: number): boolean {
    const known = this.#covers[general];
    if (specific >= known.length) {
      const a = this.labels[general];
      for (const b of this.labels.slice(known.length)) {
        known.push(areComparable(a, b) && isAsGeneral(a.values, b.values));
      }
    }
    return known[specific];
  }

  /** The least general label that covers both, or -1 if their agents differ. */
  meet(first: number, second: number): number {
    const known = this.#meets[first];
    if (known[second] === undefined) {
      const [a, b] = [this.labels[first], this.labels[second]];
      known[second] = areComparable(a, b)
        ? this.idOf({ ...a, values: generaliseValues(a.values, b.values) })
        : -1;
    }
    return known[second];
  }

  /** The label that covers anything by the same agent. */
  wildcard(id: number): number {
    this.#wildcards[id] ??= this.idOf(withoutValues(this.labels[id]));
    return this.#wildcards[id];
  }

  /** A graph's shape. The alphabet learns whatever is new in it. */
  learn(graph: ScenarioGraph): Shape {
    const learnLabel = (label: Label): number => {
      const id = this.idOf(label);
      this.wildcard(id);
      return id;
    };
    return encode(graph, learnLabel, (kind) => this.#kindId(kind));
  }

  /**
   * The shape of a case to assess, and the share of its vertices that mean something here. A new
   * verb by a known agent does, through its attributes. A new act is only some act by its speaker.
   */
  recognise(graph: ScenarioGraph): { shape: Shape; familiarity: number } {
    let familiar = graph.order;
    const find = (label: Label): number => {
      const known = this.#labelIds.get(keyOf(label));
      if (known !== undefined) return known;
      const wildcard = this.#labelIds.get(keyOf(withoutValues(label)));
      if (wildcard !== undefined && label.family === 'verb') return this.idOf(label);
      familiar--;
      return wildcard ?? UNKNOWN;
    };
    const shape = encode(graph, find, (kind) => this.#kindIds.get(kind) ?? UNKNOWN);
    return { shape, familiarity: familiar / graph.order };
  }

  /** A copy of what it holds now. */
  toJSON(): AlphabetData {
    return { labels: [...this.labels], arcKinds: [...this.arcKinds] };
  }
}

function encode(
  graph: ScenarioGraph,
  labelId: (label: Label) => number,
  kindId: (kind: string) => number,
): Shape {
  const places = new Map(graph.nodes().map((key, place) => [key, place]));
  const arcs = graph.mapEdges(
    (_key, { kind }, from, to, _from, _to, undirected): Arc => [
      places.get(from) as number,
      places.get(to) as number,
      linkOf(kindId(kind), !undirected),
    ],
  );
  return new Shape({ labels: graph.mapNodes((_, { label }) => labelId(label)), arcs });
}
