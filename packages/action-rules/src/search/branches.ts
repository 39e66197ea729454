import { ascendingLevels } from '../data/attribute.js';
import { ANY_HIGHER } from '../data/transitions.js';
import type { Problem } from './problem.js';

/** What an item asks of a row: a level of its attribute, or with `above`, any higher one. */
export interface Condition {
  readonly level: number;
  readonly above: boolean;
  /** The rows of its side's class that meet it. */
  readonly support: number;
}

/** A branch's conditions on the undesired and on the desired side. */
export type Branch = readonly [readonly Condition[], readonly Condition[]];

/** The branches of one attribute. */
export interface Fork {
  readonly attribute: number;
  readonly stable: boolean;
  readonly branches: readonly Branch[];
  /** The chance that two rows of a class share a value, on the side where it is lower. */
  readonly agreement: number;
}

/** For each level, the rows of the desired class that hold a higher one. */
function supportsAbove(problem: Problem, attribute: number): Int32Array {
  const desired = problem.supports[attribute][1];
  const above = new Int32Array(desired.length);
  let seen = 0;
  for (const level of ascendingLevels(problem.dataset.attributes[attribute])?.reverse() ?? []) {
    above[level] = seen;
    seen += desired[level];
  }
  return above;
}

function branchesOf(problem: Problem, attribute: number, minSupport: readonly number[]): Branch[] {
  const { levels } = problem.dataset.attributes[attribute];
  const supports = problem.supports[attribute];
  const permits = problem.permits[attribute];
  // The commonest values come first, so that the kernel soon runs out of rows for the rest. Ties
  // go by label, so that the order of the rows never shows in the order of the rules.
  const [sources, targets] = supports.map((counts, side) =>
    Array.from(counts, (support, level): Condition => ({ level, above: false, support }))
      .filter(({ support }) => support >= minSupport[side])
      .sort((a, b) => b.support - a.support || (levels[a.level] < levels[b.level] ? -1 : 1)),
  );
  const stable = attribute < problem.dataset.stableCount;
  if (!stable && problem.settings.changes !== 'higher') {
    if (!permits) return sources.length > 0 && targets.length > 0 ? [[sources, targets]] : [];
    const froms = sources.filter((from) => targets.some((to) => permits(from.level, to.level)));
    const tos = targets.filter((to) => froms.some((from) => permits(from.level, to.level)));
    return froms.length > 0 ? [[froms, tos]] : [];
  }

  const single = (above: boolean, desired: Int32Array): Branch[] =>
    sources
      .filter(({ level }) => desired[level] >= minSupport[1])
      .filter(({ level }) => !permits || permits(level, above ? ANY_HIGHER : level))
      .map((from) => [[from], [{ level: from.level, above, support: desired[from.level] }]]);
  const raised = stable ? [] : single(true, supportsAbove(problem, attribute));
  return [...single(false, supports[1]), ...raised];
}

function agreementOf({ supports, sizes }: Problem, attribute: number): number {
  const [undesired, desired] = supports[attribute].map(
    (counts, side) => counts.reduce((sum, count) => sum + count ** 2, 0) / sizes[side] ** 2,
  );
  return Math.min(undesired, desired);
}

/**
 * The attributes that can appear in a rule, from the last that a rule adds to the first. Stable
 * ones lead, and then those that split the rows most finely: they leave least for the others to count.
 */
export function forksOf(problem: Problem, minSupport: readonly number[]): Fork[] {
  return problem.dataset.attributes
    .map((_, attribute) => ({
      attribute,
      stable: attribute < problem.dataset.stableCount,
      branches: branchesOf(problem, attribute, minSupport),
      agreement: agreementOf(problem, attribute),
    }))
    .filter(({ branches }) => branches.length > 0)
    .sort((a, b) => Number(a.stable) - Number(b.stable) || b.agreement - a.agreement);
}
