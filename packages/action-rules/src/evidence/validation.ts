import {
  type ActionRule,
  checkChoice,
  checkNumber,
  createCheckpoint,
  createRandom,
  NextbestError,
  type Table,
  type TableInput,
  type TaskOptions,
  toTable,
} from '@nextbest/core';
import { classBits, RowIndex, sourceKey, targetKey } from '../book/row-index.js';
import { type ListedRules, type RuleBook, withRules } from '../book/rule-book.js';
import { readPrices, type Utility } from '../book/utility.js';
import { countShared } from '../data/bits.js';
import { checkShare } from '../options.js';
import type { IntervalMethod, Sample } from './intervals.js';

export interface ValidationOptions extends TaskOptions {
  /** Default `newcombe`, which keeps its level on small counts and on shares near 0 and 1. */
  readonly method?: IntervalMethod;
  /** Default 0.95. */
  readonly level?: number;
  /** Widens the intervals so that the level holds for all rules at once (Bonferroni). */
  readonly simultaneous?: boolean;
  /** Adds each rule's realistic gain, and makes it the measure that verdicts judge. */
  readonly utility?: Utility;
  /** What the measure must exceed. Default 0. */
  readonly threshold?: number;
  /** For the `bootstrap`, `bayesian` and `jeffreys` methods. Default 2000. */
  readonly draws?: number;
  readonly seed?: number;
}

/** A rule measured again on a table. A measure is null where no row matches one of its halves. */
export interface Validation {
  readonly undesiredSupport: number;
  readonly undesiredConfidence: number | null;
  readonly desiredSupport: number;
  readonly desiredConfidence: number | null;
  readonly uplift: number | null;
  /** The interval of the uplift. */
  readonly low: number | null;
  readonly high: number | null;
  readonly method: IntervalMethod;
  readonly level: number;
  /** The realistic gain for one row, when there is a utility table. */
  readonly gain?: { readonly value: number; readonly low: number; readonly high: number };
  /** Whether the interval lies above the threshold, below it or across it, or there is none. */
  readonly verdict: 'accept' | 'reject' | 'uncertain' | 'unsupported';
  /** Fisher's exact test that the changes make the desired class no likelier. */
  readonly pValue: number;
  /** The lowest false discovery rate, among these rules, at which this one passes. */
  readonly qValue: number;
}

export type Validated<Rule extends ActionRule = ActionRule> = Rule & {
  readonly validation: Validation;
};

const METHODS = [
  'newcombe',
  'wald',
  'clopper-pearson',
  'bootstrap',
  'bayesian',
  'jeffreys',
] as const;

type Counts = Sample & { readonly undesired: number };

/** Returns a function that counts the rows on both sides of a rule, each distinct half once. */
function halfCounter(book: RuleBook, table: Table): (rule: ActionRule) => [Counts, Counts] {
  const index = RowIndex.of(table, book);
  const classes = classBits(table, book);
  const known = new Map<string, Counts>();
  const count = (key: string, match: () => Int32Array): Counts => {
    if (!known.has(key)) {
      const bits = match();
      const [undesired, desired] = [classes.undesired, classes.desired].map((it) =>
        countShared(bits, it),
      );
      known.set(key, { undesired, desired, rows: countShared(bits, classes.counted) });
    }
    return known.get(key) as Counts;
  };
  return (rule) => [
    count(sourceKey(rule), () => index.before(rule)),
    count(targetKey(rule), () => index.after(rule)),
  ];
}

function checkTail(options: ValidationOptions, rules: number) {
  const method = checkChoice('method', options.method ?? 'newcombe', METHODS);
  const level = checkNumber('level', checkShare('level', options.level ?? 0.95), {
    min: 0.5,
    max: 0.999999,
  });
  const draws = checkNumber('draws', options.draws ?? 2000, { min: 100, max: 1e7, integer: true });
  const tail = (1 - level) / 2 / (options.simultaneous ? Math.max(1, rules) : 1);
  if (METHODS.indexOf(method) >= METHODS.indexOf('bootstrap') && tail * draws < 1) {
    const problem = `${draws} draws cannot show a tail of ${tail.toPrecision(2)}. Raise draws, or use "newcombe".`;
    throw new NextbestError('bad-option', problem);
  }
  return { method, level, draws, tail };
}

/**
 * Measures rules again on a table, with intervals and tests. On held-out rows these are honest;
 * on the rows that the rules were mined from they flatter, because the rules were picked to look good.
 */
export async function validateRules<Rule extends ActionRule>(
  book: RuleBook<Rule>,
  input: TableInput,
  options: ValidationOptions = {},
): Promise<ListedRules<Validated<Rule>>> {
  const { method, level, draws, tail } = checkTail(options, book.rules.length);
  const threshold = checkNumber('threshold', options.threshold ?? 0);
  const prices = options.utility && readPrices(book, options.utility);
  const checkpoint = createCheckpoint(options);
  const table = toTable(input);
  const countHalves = halfCounter(book, table);
  const { riseInterval } = await import('./intervals.js');
  const { fisherPValue, qValues } = await import('./false-discoveries.js');
  const interval = riseInterval(method, tail, draws, createRandom(options.seed));

  const validate = (rule: ActionRule): Omit<Validation, 'qValue'> => {
    const [before, after] = countHalves(rule);
    const counts = {
      undesiredSupport: before.undesired,
      undesiredConfidence: before.rows > 0 ? before.undesired / before.rows : null,
      desiredSupport: after.desired,
      desiredConfidence: after.rows > 0 ? after.desired / after.rows : null,
    };
    if (before.rows === 0 || after.rows === 0) {
      return {
        ...counts,
        uplift: null,
        low: null,
        high: null,
        method,
        level,
        verdict: 'unsupported',
        pValue: 1,
      };
    }
    const rise = after.desired / after.rows - before.desired / before.rows;
    // A rule that changes nothing has the same rows on both sides.
    const rises = [rise, ...(before === after ? [0, 0] : interval(before, after))];
    const [uplift, low, high] = rises.map((it) => (it * before.rows) / table.rowCount);
    const [value, ...ends] = prices
      ? rises.map((it) => prices.changes(rule) + it * prices.move)
      : [];
    const gain = prices && { value, low: Math.min(...ends), high: Math.max(...ends) };
    const judged = gain ?? { low, high };
    const doubt = judged.high <= threshold ? 'reject' : 'uncertain';
    const verdict = judged.low > threshold ? 'accept' : doubt;
    const pValue = before === after ? 1 : fisherPValue(before, after);
    return { ...counts, uplift, low, high, method, level, ...(gain && { gain }), verdict, pValue };
  };

  const rules: (Rule & { validation: Omit<Validation, 'qValue'> })[] = [];
  for (const rule of book.rules) {
    rules.push({ ...rule, validation: validate(rule) });
    await checkpoint({ stage: 'validating', done: rules.length, total: book.rules.length });
  }
  const rates = qValues(rules.map(({ validation }) => validation.pValue));
  return withRules(
    book,
    rules.map((rule, index) => ({
      ...rule,
      validation: { ...rule.validation, qValue: rates[index] },
    })),
  );
}
