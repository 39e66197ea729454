import {
  type ActionRule,
  HIGHER,
  isNumber,
  isRecord,
  isText,
  listOf,
  NextbestError,
} from '@nextbest/core';
import type { Validation } from '../evidence/validation.js';
import { field } from './json.js';
import type { ListedRules, RuleBook } from './rule-book.js';
import type { Gains } from './utility.js';

const MEASURES = {
  undesiredSupport: 'support of undesired part',
  undesiredConfidence: 'confidence of undesired part',
  desiredSupport: 'support of desired part',
  desiredConfidence: 'confidence of desired part',
  uplift: 'uplift',
} as const;

const GAINS = {
  maxGain: 'max_rule_gain',
  realisticGain: 'realistic_rule_gain',
  datasetGain: 'realistic_dataset_gain',
} as const;

type AnnotatedRule = ActionRule & Partial<Gains> & { readonly validation?: Validation };

function refuse(what: string): never {
  throw new NextbestError(
    'bad-option',
    `Python's format cannot hold ${what}. Use the default format.`,
  );
}

function toInterval({ method, level, low, high, gain, verdict }: Validation): object {
  return {
    method,
    confidence_level: level,
    uplift_ci_lower: low,
    uplift_ci_upper: high,
    realistic_rule_gain_ci_lower: gain?.low,
    realistic_rule_gain_ci_upper: gain?.high,
    category: verdict,
  };
}

/** Each rule as `get_export_notation` of Python's `action-rules` writes it. */
export function* toPythonRules(book: RuleBook<AnnotatedRule>): Generator<object> {
  if (book.scales.some(({ bins }) => bins)) refuse('bins');
  for (const rule of book.rules) {
    const changes = Object.entries(rule.changes);
    if (changes.some(([, [, to]]) => to === HIGHER)) refuse('"to any higher" rules');
    const numbers = Object.entries({ ...MEASURES, ...GAINS }) as [keyof AnnotatedRule, string][];
    yield {
      stable: [
        ...Object.entries(rule.stable).map(([attribute, value]) => ({ attribute, value })),
        ...changes
          .filter(([, [from, to]]) => from === to)
          .map(([attribute, [value]]) => ({ attribute, value, flexible_as_stable: true })),
      ],
      flexible: changes
        .filter(([, [from, to]]) => from !== to)
        .map(([attribute, [undesired, desired]]) => ({ attribute, undesired, desired })),
      target: { attribute: book.target, undesired: book.from, desired: book.to },
      ...Object.fromEntries(numbers.map(([ours, theirs]) => [theirs, rule[ours]])),
      support: Math.min(rule.undesiredSupport, rule.desiredSupport),
      confidence: rule.confidence,
      ci: rule.validation && toInterval(rule.validation),
    };
  }
}

function fromPythonRule(entry: unknown, where: string): AnnotatedRule {
  const text = (owner: unknown, key: string): string => field(owner, key, isText, where);
  const numbers = (names: Record<string, string>): [string, number][] =>
    Object.entries(names).map(([ours, theirs]) => [ours, field(entry, theirs, isNumber, where)]);
  const fixed = field(entry, 'stable', listOf(isRecord), where);
  const measures = Object.fromEntries(numbers(MEASURES)) as Record<keyof typeof MEASURES, number>;
  return {
    stable: Object.fromEntries(
      fixed
        .filter((item) => !item.flexible_as_stable)
        .map((item) => [text(item, 'attribute'), text(item, 'value')]),
    ),
    changes: Object.fromEntries([
      ...field(entry, 'flexible', listOf(isRecord), where).map((item) => [
        text(item, 'attribute'),
        [text(item, 'undesired'), text(item, 'desired')],
      ]),
      ...fixed
        .filter((item) => item.flexible_as_stable)
        .map((item) => [text(item, 'attribute'), [text(item, 'value'), text(item, 'value')]]),
    ]),
    ...measures,
    confidence: measures.undesiredConfidence * measures.desiredConfidence,
    ...(GAINS.maxGain in (entry as object) ? Object.fromEntries(numbers(GAINS)) : {}),
  };
}

/** Reads what `get_export_notation` wrote, and puts the best rules first. */
export function fromPythonRules(entries: readonly unknown[]): ListedRules {
  if (entries.length === 0) throw new NextbestError('bad-rules', 'the list holds no rules.');
  const goalOf = (index: number): string[] => {
    const goal = field(entries[index], 'target', isRecord, `rule ${index + 1}`);
    const keys = ['attribute', 'undesired', 'desired'];
    return keys.map((key) => field(goal, key, isText, `the target of rule ${index + 1}`));
  };
  const goal = goalOf(0);
  const rules = entries.map((entry, index) => {
    if (goalOf(index).every((part, at) => part === goal[at]))
      return fromPythonRule(entry, `rule ${index + 1}`);
    throw new NextbestError('bad-rules', `rule ${index + 1} has another target than rule 1.`);
  });
  rules.sort((a, b) => b.confidence - a.confidence || b.undesiredSupport - a.undesiredSupport);
  const [target, from, to] = goal;
  return { target, from, to, compat: true, scales: [], rules };
}
