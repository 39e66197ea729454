import type { Gains, MiningReport, RuleBook, Validation } from '@nextbest/action-rules';
import { type ActionRule, counted, type RuleThresholds } from '@nextbest/core';
import type { Terminal } from '../terminal.js';
import { figure, percent } from '../wording.js';

type ShownRule = ActionRule & Partial<Gains> & { validation?: Validation; newRows?: number };

/** People are shown this many rules unless they ask for a number. */
const SHOWN = 20;

function evidence({ uplift, low, high, verdict, qValue }: Validation): string {
  if (uplift === null || low === null || high === null) return 'checked: no row matches';
  return `checked: uplift ${percent(uplift)} (${percent(low)} to ${percent(high)}), q ${qValue < 0.001 ? '< 0.001' : qValue.toFixed(3)}, ${verdict}`;
}

/** A rule's measures on one line. */
function measures({ confidence, uplift, newRows, realisticGain, validation }: ShownRule): string {
  const parts = [
    `confidence ${percent(confidence)}`,
    `uplift ${percent(uplift)}`,
    newRows !== undefined && `covers ${counted(newRows, 'more row')}`,
    realisticGain !== undefined && `gain ${figure(realisticGain)} a row`,
    validation && evidence(validation),
  ];
  return parts.filter(Boolean).join('; ');
}

/** Returns a function that words each next rule, with its number. */
export async function ruleWording(
  goal: Pick<RuleBook, 'target' | 'from' | 'to'>,
): Promise<(rule: ShownRule) => string> {
  const { describeRule } = await import('@nextbest/action-rules');
  let count = 0;
  return (rule) => `${++count}. ${describeRule(rule, goal)}\n   ${measures(rule)}`;
}

function* first<T>(items: Iterable<T>, count: number): Generator<T> {
  let left = count;
  for (const item of items) {
    if (left-- <= 0) return;
    yield item;
  }
}

/** Prints every rule under `--json` or `all`, and otherwise the first few. */
export async function printRules(
  book: RuleBook,
  { json, print, note }: Terminal,
  all = false,
): Promise<void> {
  const whole = json || all || book.rules.length <= SHOWN;
  await print(whole ? book.rules : first(book.rules, SHOWN), await ruleWording(book));
  if (!whole)
    await note(
      `\nThese are the first ${SHOWN} of ${counted(book.rules.length, 'rule')}. --json prints them all.`,
    );
}

const asFlags = ({ minSupport, minConfidence, maxLength, minUplift }: RuleThresholds): string =>
  Object.entries({
    'min-support': minSupport,
    'min-confidence': minConfidence,
    'max-length': maxLength,
    'min-uplift': minUplift,
  })
    .flatMap(([flag, value]) => (value === undefined ? [] : `--${flag} ${value}`))
    .join(' ');

/** What a search chose and noticed, a line each. */
export function reportLines(
  { thresholds, notes, advice }: MiningReport,
  chosen: boolean,
): string[] {
  return [
    ...(chosen ? [`Thresholds used: ${asFlags(thresholds)}`] : []),
    ...notes,
    ...(advice ? [advice] : []),
  ];
}
