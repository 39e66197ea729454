import {
  type ActionRule,
  HIGHER,
  isNumber,
  isRecord,
  labelKey,
  NextbestError,
  quote,
  quoteList,
  recordOf,
} from '@nextbest/core';
import { type ListedRules, type RuleBook, withRules } from './rule-book.js';

type ByLabel<T> = Readonly<Record<string, T>>;

/** What values and changes are worth, for the target as for any column. A cost is negative. */
export interface Utility {
  /** By column and value: the worth of a row that has it. */
  readonly values?: ByLabel<ByLabel<number>>;
  /** By column, old value and new value: the worth of making that change. */
  readonly transitions?: ByLabel<ByLabel<ByLabel<number>>>;
}

export interface Gains {
  /** For one row, if it does move to the desired class. */
  readonly maxGain: number;
  /** For one row, allowing for how much likelier the desired class becomes. */
  readonly realisticGain: number;
  /** The realistic gain over all rows that match the rule. */
  readonly datasetGain: number;
}

/** A rule's gain for one row is `changes` + `move` times the rise in the desired class's chance. */
export interface Prices {
  readonly move: number;
  changes(rule: ActionRule): number;
}

function checkUtility(utility: unknown): void {
  const expected = '{"values": {column: {value: n}}, "transitions": {column: {from: {to: n}}}}';
  const { values = {}, transitions = {}, ...rest } = isRecord(utility) ? utility : { values: 0 };
  const byValue = recordOf(recordOf(isNumber));
  if (byValue(values) && recordOf(byValue)(transitions) && Object.keys(rest).length === 0) return;
  throw new NextbestError('bad-utility', `A utility table must have the form ${expected}.`);
}

export function readPrices({ target, from, to }: RuleBook, utility: Utility): Prices {
  checkUtility(utility);
  const keyOf = (...labels: string[]): string => JSON.stringify(labels.map(labelKey));
  const worths = new Map<string, number>();
  for (const [column, values] of Object.entries(utility.values ?? {})) {
    for (const [value, worth] of Object.entries(values)) worths.set(keyOf(column, value), worth);
  }
  for (const [column, starts] of Object.entries(utility.transitions ?? {})) {
    for (const [start, ends] of Object.entries(starts)) {
      for (const [end, worth] of Object.entries(ends)) worths.set(keyOf(column, start, end), worth);
    }
  }
  const priced = new Set(Object.keys({ ...utility.values, ...utility.transitions }).map(labelKey));
  const price = (column: string, start: string, end: string): number => {
    if (start === end) return 0;
    const [before, after, step] = [[start], [end], [start, end]].map((labels) =>
      worths.get(keyOf(column, ...labels)),
    );
    if (end !== HIGHER || !priced.has(labelKey(column)))
      return (after ?? 0) - (before ?? 0) + (step ?? 0);
    if (after !== undefined) return after - (before ?? 0) + (step ?? 0);
    if (step !== undefined) return step;
    const problem = `the utility table must price the transition from ${quote(start)} to "higher".`;
    throw new NextbestError('bad-utility', problem, { column });
  };

  const move = price(target, from, to);
  if (
    priced.has(labelKey(target)) &&
    ![[from], [to], [from, to]].some((it) => worths.has(keyOf(target, ...it)))
  ) {
    const problem = `the utility table prices neither of the classes ${quoteList([from, to])}.`;
    throw new NextbestError('bad-utility', problem, { column: target });
  }
  const changes = (rule: ActionRule): number =>
    Object.entries(rule.changes).reduce(
      (sum, [name, [start, end]]) => sum + price(name, start, end),
      0,
    );
  return { move, changes };
}

/** Adds to each rule what it is worth, by the measures of Python's `action-rules`. */
export function priceRules<Rule extends ActionRule>(
  book: RuleBook<Rule>,
  utility: Utility,
): ListedRules<Rule & Gains> {
  const { move, changes } = readPrices(book, utility);
  const priced = Array.from(book.rules, (rule) => {
    const rows = rule.undesiredSupport / rule.undesiredConfidence;
    const rise =
      book.compat || book.rowCount === undefined
        ? rule.desiredConfidence - (1 - rule.undesiredConfidence)
        : (rule.uplift * book.rowCount) / rows;
    const cost = changes(rule);
    const realisticGain = cost + rise * move;
    return { ...rule, maxGain: cost + move, realisticGain, datasetGain: rows * realisticGain };
  });
  return withRules(book, priced);
}
