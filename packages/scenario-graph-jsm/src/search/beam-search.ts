import type { Checkpoint } from '@nextbest/core';
import { type ClassCounts, type Classes, countClasses } from '../learning/examples.js';
import { Budget } from './budget.js';
import type { Fragment, FragmentSpace } from './fragment-space.js';

export interface Found extends ClassCounts {
  readonly fragment: Fragment;
  /** The squared correlation between containing it and the class. */
  readonly contrast: number;
}

export interface Findings {
  /** The commonest fragments of each depth, chosen without regard to class. */
  readonly frequent: readonly Found[];
  /** Those that tell the classes apart best, and better than the fragment that they refine. */
  readonly telling: readonly Found[];
  /** Every fragment met that occurs in one class only. */
  readonly pure: readonly Found[];
  readonly budgetReached: boolean;
}

const DEEPEST = 8;
/** Of each depth, how many fragments are kept, and how many of those are refined further. */
const BEAMS = {
  exact: { keep: 120, refine: 60 },
  general: { keep: 30, refine: 12 },
  telling: { keep: 30, refine: 15 },
};
/** The whole search may take this many single searches' budgets for each case, and at least 200. */
const BUDGETS_PER_CASE = 0.5;

const support = ({ positives, negatives }: ClassCounts): number => positives + negatives;

function contrast(inside: ClassCounts, all: ClassCounts): number {
  const spread = support(inside) * (support(all) - support(inside)) * all.positives * all.negatives;
  const lean = inside.positives * all.negatives - inside.negatives * all.positives;
  return spread > 0 ? lean ** 2 / spread : 0;
}

/**
 * Walks the fragments from small to large. Following the telling ones finds causes with general
 * labels; following the frequent ones finds a cause whose parts tell nothing by themselves.
 */
export async function searchFragments(
  space: FragmentSpace,
  classes: Classes,
  checkpoint: Checkpoint,
): Promise<Findings> {
  const all = countClasses(classes);
  const budget = new Budget(space.limits.budget * Math.max(BUDGETS_PER_CASE * classes.length, 200));
  const isGeneral = ({ fragment }: Found): boolean =>
    fragment.labels.some((id) => space.alphabet.labels[id].values.includes(null));
  const seen = new Set<Fragment>();
  const findings = { frequent: [] as Found[], telling: [] as Found[], pure: [] as Found[] };
  let budgetReached = false;
  let level: Found[] = [];
  let improved: Found[] = [];
  const meet = (fragments: readonly Fragment[], parentContrast: number): void => {
    for (const fragment of fragments) {
      if (seen.has(fragment)) continue;
      seen.add(fragment);
      const counts = countClasses(classes, fragment.cases);
      if (support(counts) < space.limits.minCases) continue;
      const found = { ...counts, fragment, contrast: contrast(counts, all) };
      level.push(found);
      if (found.contrast > parentContrast) improved.push(found);
      if (counts.positives === 0 || counts.negatives === 0) findings.pure.push(found);
    }
  };

  meet(space.roots, 0);
  for (let depth = 0; level.length > 0; depth++) {
    level.sort((a, b) => support(b) - support(a));
    const exact = level.filter((found) => !isGeneral(found));
    const general = level.filter(isGeneral);
    const telling = improved.sort((a, b) => b.contrast - a.contrast);
    findings.frequent.push(
      ...exact.slice(0, BEAMS.exact.keep),
      ...general.slice(0, BEAMS.general.keep),
    );
    findings.telling.push(...telling.slice(0, BEAMS.telling.keep));
    if (depth === DEEPEST) break;
    const beam = new Set([
      ...telling.slice(0, BEAMS.telling.refine),
      ...exact.slice(0, BEAMS.exact.refine),
      ...general.slice(0, BEAMS.general.refine),
    ]);
    level = [];
    improved = [];
    // The best parent meets a fragment first, so a fragment must improve on all of its parents.
    for (const parent of [...beam].sort((a, b) => b.contrast - a.contrast)) {
      if (budget.reached) break;
      await checkpoint();
      const refinements = space.refine(parent.fragment);
      // Paying for remembered work too keeps one fold's search independent of the others'.
      budget.spend(refinements.cost);
      budgetReached ||= refinements.budgetReached || budget.reached;
      meet(refinements.fragments, parent.contrast);
    }
  }
  return { ...findings, budgetReached };
}
