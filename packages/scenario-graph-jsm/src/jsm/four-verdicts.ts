import {
  classOf,
  type Hypothesis,
  type Judge,
  type Knowledge,
  OUT_OF_BUDGET,
  type Reason,
  undetermined,
} from '../model/judgement.js';
import { Budget } from '../search/budget.js';
import { areContained } from '../search/common-subgraphs.js';
import { Matcher } from '../search/matcher.js';
import { Shape } from '../search/shape.js';

/** Hypotheses that have no counter-example, best supported first. */
export interface BannedRule {
  readonly kind: 'banned' | 'strict';
  readonly hypotheses: readonly Hypothesis[];
  /** The share of its verdicts that were right in cross-validation, if there was any. */
  readonly confidence: number | null;
}

const REASONS_PER_CLASS = 5;

/** JSM's verdicts: a case may contain hypotheses of one class, of both, or of neither. */
export function judgeByBan({ hypotheses, confidence }: BannedRule, knowledge: Knowledge): Judge {
  const matchers = hypotheses.map(({ shapes }) =>
    shapes.map((shape) => new Matcher(new Shape(shape), knowledge.alphabet)),
  );
  return async (shape, checkpoint) => {
    const found: Reason[] = [];
    for (const [i, hypothesis] of hypotheses.entries()) {
      const budget = new Budget(knowledge.budget);
      if (areContained(matchers[i], [shape], budget)) {
        found.push({ hypothesis, favours: hypothesis.sign, relation: 'contains' });
      }
      if (budget.reached) return OUT_OF_BUDGET;
      await checkpoint();
    }
    if (found.length === 0) return undetermined('It contains no hypothesis of either class.');
    const sides = [1, -1].map((sign) => found.filter(({ favours }) => favours === sign));
    const shared = {
      reasons: sides.flatMap((side) => side.slice(0, REASONS_PER_CLASS)),
      budgetReached: false,
    };
    if (sides.every((side) => side.length > 0)) {
      const reason = 'It contains hypotheses of both classes.';
      return { ...shared, verdict: 'contradictory', confidence: null, reason };
    }
    const verdict = classOf(found[0].favours);
    return { ...shared, verdict, confidence, reason: `It contains only ${verdict} hypotheses.` };
  };
}
