import type { Sign } from '../learning/examples.js';
import {
  classOf,
  type Judge,
  type Knowledge,
  OUT_OF_BUDGET,
  undetermined,
} from '../model/judgement.js';
import { Budget } from '../search/budget.js';
import { areContained, commonSubgraphs } from '../search/common-subgraphs.js';
import { Matcher } from '../search/matcher.js';
import { Shape, type ShapeData } from '../search/shape.js';

export interface StrictNeighbourRule {
  readonly kind: 'strict-neighbour';
  readonly examples: readonly ShapeData[];
}

/**
 * The paper's nearest neighbour: a case takes the class of an example when their generalisation
 * strictly contains the case's generalisation with every example of the other class.
 */
export function judgeByStrictNeighbour(rule: StrictNeighbourRule, knowledge: Knowledge): Judge {
  const { alphabet, classes } = knowledge;
  const examples = rule.examples.map((example) => new Shape(example));
  return async (shape, checkpoint) => {
    const shared = [];
    for (const [example, sign] of classes.entries()) {
      if (sign === 0) continue;
      const budget = new Budget(knowledge.budget);
      const shapes = commonSubgraphs([shape], examples[example], alphabet, budget);
      if (budget.reached) return OUT_OF_BUDGET;
      const matchers = shapes.map((common) => new Matcher(common, alphabet));
      if (shapes.length > 0) shared.push({ example, sign: sign as Sign, shapes, matchers });
      await checkpoint();
    }
    for (const { example, sign, shapes, matchers } of shared) {
      const budget = new Budget(knowledge.budget);
      const prevails = shared.every(
        (rival) =>
          rival.sign === sign ||
          (areContained(rival.matchers, shapes, budget) &&
            !areContained(matchers, rival.shapes, budget)),
      );
      if (budget.reached) return OUT_OF_BUDGET;
      await checkpoint();
      if (!prevails) continue;
      const alike = shared.filter((other) => areContained(matchers, other.shapes, budget));
      const cases = [...new Set([example, ...alike.map((other) => other.example)])];
      return {
        verdict: classOf(sign),
        confidence: null,
        reason: `What it shares with a ${classOf(sign)} example contains all that it shares with any ${classOf(-sign)} one.`,
        reasons: [{ hypothesis: { shapes, sign, cases }, favours: sign, relation: 'contains' }],
        budgetReached: budget.reached,
      };
    }
    return undetermined('No example is strictly nearer than every example of the other class.');
  };
}
