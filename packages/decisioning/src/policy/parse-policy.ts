import { NextbestError, quote } from '@nextbest/core';
import * as v from 'valibot';
import { type ByAction, type Condition, type Policy, type Rule, WEEKDAYS } from './policy.js';

const text = v.pipe(v.string(), v.nonEmpty('must not be empty'));
const finite = v.pipe(v.number(), v.finite('must be finite'));
const amount = v.pipe(finite, v.minValue(0, 'must not be negative'));
const count = v.pipe(amount, v.integer('must be a whole number'));
const chance = v.pipe(amount, v.maxValue(1, 'must be at most 1'));
const clock = v.pipe(v.string(), v.regex(/^(([01]?\d|2[0-3]):[0-5]\d|24:00)$/, 'must be HH:MM'));

const listOf = <T>(item: v.GenericSchema<T>) =>
  v.optional(v.pipe(v.array(item), v.nonEmpty('must not be empty')));
const names = listOf(text);
const cells = listOf(v.union([v.string(), v.number(), v.boolean()]));

const isObject = (input: unknown): input is object =>
  typeof input === 'object' && input !== null && !Array.isArray(input);

/** Valibot's own `record` would drop an action named `constructor`. */
const byAction = (item: v.GenericSchema<number>) =>
  v.pipe(
    v.custom<ByAction>(isObject, 'must be an object with a number for each action'),
    v.rawCheck(({ dataset, addIssue }) => {
      for (const [action, input] of dataset.typed ? Object.entries(dataset.value) : []) {
        const [issue] = v.safeParse(item, input, { message: describeIssue }).issues ?? [];
        if (issue) addIssue({ message: `for ${quote(action)} ${issue.message}`, input });
      }
    }),
  );

const comparisons = {
  is: cells,
  isNot: cells,
  atLeast: v.optional(finite),
  atMost: v.optional(finite),
  above: v.optional(finite),
  below: v.optional(finite),
};
const window = { days: v.optional(amount), hours: v.optional(amount), steps: v.optional(count) };
const trigger = { responses: names, allowUnseen: v.optional(v.boolean()) };
const common = {
  name: v.optional(text),
  description: v.optional(v.string()),
  actions: names,
  when: v.optional(v.strictObject({ column: text, ...comparisons })),
};
const rule = <Type extends string, Entries extends v.ObjectEntries>(type: Type, entries: Entries) =>
  v.strictObject({ type: v.literal(type), ...common, ...entries });

const RULE: v.GenericSchema<Rule> = v.variant('type', [
  rule('eligibility', { column: text, ...comparisons, orEmpty: v.optional(v.boolean()) }),
  rule('optOut', { ...trigger, until: names, column: v.optional(text) }),
  rule('cooldown', {
    ...trigger,
    ...window,
    after: names,
    column: v.optional(text),
    responseTime: v.optional(v.picklist(['row', 'action'])),
  }),
  rule('cap', { ...window, max: count }),
  rule('quietHours', {
    from: clock,
    to: clock,
    weekdays: listOf(v.picklist(WEEKDAYS)),
    zoneColumn: v.optional(text),
    zone: v.optional(text),
  }),
  rule('expiry', { at: v.optional(text), column: v.optional(text), days: v.optional(finite) }),
]);

const SETTINGS = {
  description: v.optional(v.string()),
  rules: v.optional(v.array(RULE)),
  costs: v.optional(byAction(amount)),
  values: v.optional(v.lazy((input) => (isObject(input) ? byAction(amount) : amount))),
  valueColumn: v.optional(text),
  doNothing: v.optional(
    v.lazy((input) => (isObject(input) ? v.strictObject({ action: text, reward: finite }) : text)),
  ),
  budget: v.optional(
    v.strictObject({ capacity: v.optional(byAction(count)), spend: v.optional(amount) }),
  ),
  exploration: v.optional(
    v.strictObject({ rate: v.optional(chance), control: v.optional(chance) }),
  ),
};
const POLICY: v.GenericSchema<Policy> = v.strictObject(SETTINGS);

function describeIssue({ expected, received }: v.BaseIssue<unknown>): string {
  if (expected === 'never') return 'is not a known setting';
  return received === 'undefined' ? 'is missing' : `must be ${expected}`;
}

function explain(issue: v.BaseIssue<unknown>): string {
  const keys = (issue.path ?? []).map(({ key }) => key);
  const inRule = keys[0] === 'rules' && keys.length > 1;
  const setting = keys.slice(inRule ? 2 : 0).filter((key) => typeof key === 'string');
  const subject = setting.length > 0 ? quote(setting.join('.')) : inRule ? 'it' : 'the rules';
  const isShown = issue.expected !== 'never' && issue.received !== 'undefined';
  const got = isShown
    ? `; got ${typeof issue.input === 'string' ? quote(issue.input) : issue.received}`
    : '';
  return `${inRule ? `rule ${Number(keys[1]) + 1}: ` : ''}${subject} ${issue.message}${got}.`;
}

const given = (settings: object, keys: readonly string[]): number =>
  keys.filter((key) => (settings as Record<string, unknown>)[key] !== undefined).length;

/** What a well-typed rule still lacks. */
function findGap(rule: Rule): string | undefined {
  const needs = (settings: Rule | Condition, keys: readonly string[]): string | undefined =>
    given(settings, keys) > 0 ? undefined : `it needs one of ${keys.map(quote).join(', ')}`;
  if (rule.when && given(rule.when, Object.keys(comparisons)) === 0) {
    return `"when" has no comparison; ${needs(rule.when, Object.keys(comparisons))}`;
  }
  if (given(rule, Object.keys(window)) > 1) return 'give only one of "days", "hours" and "steps"';
  switch (rule.type) {
    case 'eligibility':
      return needs(rule, Object.keys(comparisons));
    case 'optOut':
      return needs(rule, ['responses', 'column']);
    case 'cooldown':
      return needs(rule, rule.column ? ['days', 'hours'] : Object.keys(window));
    case 'quietHours':
      return needs(rule, ['zoneColumn', 'zone']);
    case 'expiry':
      return needs(rule, rule.days === undefined ? ['at', 'column'] : ['column']);
    case 'cap':
      return undefined;
  }
}

function findContradiction({ rules, budget, costs, exploration, doNothing }: Policy) {
  for (const [index, rule] of rules?.entries() ?? []) {
    const gap = findGap(rule);
    if (gap) return `rule ${index + 1}: ${gap}.`;
  }
  if (budget?.spend !== undefined && !costs) return 'a spending limit needs "costs".';
  const { rate = 0, control = 0 } = exploration ?? {};
  if (rate + control > 1) return 'the exploration rate and the control share add up to over 1.';
  if (control > 0 && !doNothing) return 'a control group needs a "doNothing" action.';
  return undefined;
}

/**
 * Checks the JSON of a rules file: a {@link Policy}, or only its list of rules. A setting that is
 * not known is an error, since a misspelt one would leave a rule unkept.
 */
export function parsePolicy(json: unknown, { file }: { readonly file?: string } = {}): Policy {
  const input = Array.isArray(json) ? { rules: json } : json;
  const result = v.safeParse(POLICY, input, { abortEarly: true, message: describeIssue });
  const problem = result.success ? findContradiction(result.output) : explain(result.issues[0]);
  if (problem) throw new NextbestError('bad-rules', problem, { file });
  return result.output as Policy;
}

/** A policy's settings, where `rules` may also be a whole rules file that the others override. */
export interface PolicyOptions extends Omit<Policy, 'rules'> {
  readonly rules?: readonly Rule[] | Policy;
}

export function policyOf(options: PolicyOptions): Policy {
  const own = Object.entries(options).filter(
    ([key, value]) => Object.hasOwn(SETTINGS, key) && value !== undefined,
  );
  if (own.length === 0) return {};
  if (!isObject(options.rules)) return parsePolicy(Object.fromEntries(own));
  const overrides = Object.fromEntries(own.filter(([key]) => key !== 'rules'));
  return parsePolicy({ ...options.rules, ...overrides });
}
