// This file has no imports, so that a page can bundle it alone.

/** By meta-action, the chance from 0 to 1 that it can be carried out. 1 where it is not given. */
export type Feasibility = Readonly<Record<string, number>>;

export interface Attractiveness {
  /** The product of the members' feasibilities: the chance that all of them are carried out. */
  readonly feasibility: number;
  /** NPS impact times feasibility. */
  readonly attractiveness: number;
}

/** Scores meta-nodes, and returns them most attractive first; the smaller set wins a tie. */
export function rankByAttractiveness<
  Node extends { readonly metaActions: readonly string[]; readonly npsImpact: number },
>(nodes: readonly Node[], scores: Feasibility = {}): (Node & Attractiveness)[] {
  const scoreOf = (name: string): number => (Object.hasOwn(scores, name) ? scores[name] : 1);
  return nodes
    .map((node) => {
      const feasibility = node.metaActions.reduce((product, name) => product * scoreOf(name), 1);
      return { ...node, feasibility, attractiveness: node.npsImpact * feasibility };
    })
    .sort(
      (a, b) => b.attractiveness - a.attractiveness || a.metaActions.length - b.metaActions.length,
    );
}
