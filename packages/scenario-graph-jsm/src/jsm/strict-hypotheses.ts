import { Bitset } from '@nextbest/core';
import type { Classes, Sign } from '../learning/examples.js';
import type { Hypothesis, Lesson } from '../model/judgement.js';
import { Budget } from '../search/budget.js';
import { areContained, commonSubgraphs } from '../search/common-subgraphs.js';
import { Matcher } from '../search/matcher.js';
import type { Shape } from '../search/shape.js';

/** One class's induction may take this many single searches' budgets. */
const BUDGETS_IN_ALL = 250;

interface Generalisation {
  readonly shapes: readonly Shape[];
  readonly extent: Bitset;
}

export interface Induction {
  readonly hypotheses: readonly Hypothesis[];
  readonly budgetReached: boolean;
}

async function induceClass(lesson: Lesson, classes: Classes, sign: Sign): Promise<Induction> {
  const { shapes, alphabet, checkpoint, minSupport = 2 } = lesson;
  const examples = [...classes.keys()].filter((i) => classes[i] === sign);
  const opposed = [...classes.keys()].filter((i) => classes[i] === -sign);
  const total = new Budget(lesson.budget * BUDGETS_IN_ALL);
  let budgetReached = false;
  const search = <T>(work: (budget: Budget) => T): { result: T; cut: boolean } => {
    const budget = new Budget(lesson.budget);
    const result = work(budget);
    budgetReached = !total.spend(budget.spent) || budget.reached || budgetReached;
    return { result, cut: budget.reached };
  };

  const found: (Generalisation & { support: number })[] = [];
  const extents = new Set<string>();
  const open = examples.map(
    (i): Generalisation => ({ shapes: [shapes[i]], extent: Bitset.of(classes.length, [i]) }),
  );
  // The loop takes up what it appends, so pairs come before triples.
  for (const [place, known] of open.entries()) {
    for (const example of place < examples.length ? examples.slice(place + 1) : examples) {
      if (total.reached) break;
      if (known.extent.has(example)) continue;
      await checkpoint({ stage: 'generalising', done: total.spent, total: total.steps });
      const common = search((budget) =>
        commonSubgraphs(known.shapes, shapes[example], alphabet, budget),
      ).result;
      if (common.length === 0) continue;
      const matchers = common.map((shape) => new Matcher(shape, alphabet));
      const lookIn = (i: number) => search((budget) => areContained(matchers, [shapes[i]], budget));
      const mayContain = (i: number): boolean => {
        const { result, cut } = lookIn(i);
        return result || cut;
      };
      // Whatever is more general still has the same counter-example, so the branch ends here.
      if (opposed.some(mayContain)) continue;
      const extent = Bitset.of(
        classes.length,
        examples.filter((i) => lookIn(i).result),
      );
      if (extents.has(extent.words.join())) continue;
      extents.add(extent.words.join());
      found.push({ shapes: common, extent, support: extent.size });
      open.push({ shapes: common, extent });
    }
  }

  // A case that contains a hypothesis contains every more general one, so those settle all verdicts.
  const minimal: Generalisation[] = [];
  for (const candidate of found.sort((a, b) => b.support - a.support)) {
    await checkpoint();
    const isNew = !minimal.some(({ extent }) => candidate.extent.isSubsetOf(extent));
    if (isNew && candidate.support >= minSupport) minimal.push(candidate);
  }
  const hypotheses = minimal.map(({ shapes, extent }) => ({
    shapes,
    sign,
    cases: extent.toArray(),
  }));
  return { hypotheses, budgetReached };
}

/**
 * The paper's induction: a hypothesis is the whole generalisation of two or more examples of one
 * class, which no example of the other class contains.
 */
export async function induceStrictly(lesson: Lesson, classes: Classes): Promise<Induction> {
  const sides = [await induceClass(lesson, classes, 1), await induceClass(lesson, classes, -1)];
  return {
    hypotheses: sides.flatMap(({ hypotheses }) => hypotheses),
    budgetReached: sides.some(({ budgetReached }) => budgetReached),
  };
}
