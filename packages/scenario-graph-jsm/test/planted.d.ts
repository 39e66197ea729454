import { type Random } from '@nextbest/core';
import { type Action, type ScenarioRecord } from '@nextbest/scenario-graph-jsm';
/** Random actions, with random subjects and attacks. */
export declare function randomActions(random: Random, count: number): Action[];
/** Each gives the actions to plant, with attacks counted within them. Both classes get the same verbs. */
export declare const CAUSES: {
  /** The same three actions, with an attack on the first or on the second. */
  target: (label: boolean) => Action[];
  /** A thick arc, or a thin one. */
  subject: (label: boolean) => Action[];
  /** Only positive cases have a cause. */
  oneSided: (label: boolean) => Action[];
  /** Two arcs in a row are alike or not, so that neither tells anything by itself. */
  parity(label: boolean, random: Random): Action[];
  /** The verbs vary, and share only their attitude. */
  general(label: boolean, random: Random): Action[];
  /** One of four pairs, in one order or the other. */
  several(label: boolean, random: Random): Action[];
};
/** Simulated scenarios of up to `longest` actions, whose class lies only in their arcs. */
export declare function plantedScenarios(
  cause: keyof typeof CAUSES,
  {
    count,
    seed,
    longest,
  }?: {
    count?: number | undefined;
    seed?: number | undefined;
    longest?: number | undefined;
  },
): (ScenarioRecord & {
  label: boolean;
})[];
/** Simulated scenarios whose labels have nothing to do with them. */
export declare function randomScenarios({
  count,
  seed,
  positiveShare,
}?: {
  count?: number | undefined;
  seed?: number | undefined;
  positiveShare?: number | undefined;
}): {
  id: string;
  label: boolean;
  actions: Action[];
}[];
