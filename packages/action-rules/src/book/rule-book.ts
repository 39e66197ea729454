import type { ActionRule } from '@nextbest/core';
import type { Scale } from '../data/attribute.js';

/**
 * Rules, with all that is needed to use them on other rows. A mining result is one, and so is
 * `{ ...mined, rules }` for any selection of its rules.
 */
export interface RuleBook<Rule extends ActionRule = ActionRule> {
  readonly target: string;
  readonly from: string;
  readonly to: string;
  /** Whether the measures are Python's, which leave out any third class. */
  readonly compat: boolean;
  /** The number of rows that the rules were measured on. Python's format does not hold it. */
  readonly rowCount?: number;
  readonly scales: readonly Scale[];
  /** Best first. */
  readonly rules: Iterable<Rule> & { readonly length: number };
}

/** What a rule is about, without the rules. */
export type Goal = Pick<RuleBook, 'target' | 'from' | 'to'>;

/** The book's own fields with other rules, leaving behind whatever described the old ones. */
export function withRules<Rule extends ActionRule>(
  book: RuleBook,
  rules: Rule[],
): ListedRules<Rule> {
  const { target, from, to, compat, rowCount, scales } = book;
  return { target, from, to, compat, rowCount, scales, rules };
}

/** A book whose rules are a plain array. */
export interface ListedRules<Rule extends ActionRule = ActionRule> extends RuleBook<Rule> {
  readonly rules: Rule[];
}
