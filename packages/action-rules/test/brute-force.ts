import type { ActionRule } from '@nextbest/core';

// The definitions, written as plainly as they can be. Everything fast is checked against this.

export type Row = Record<string, string | number | null>;
type Condition = [name: string, from: string, to: string];

const subsets = <T>(items: readonly T[]): T[][] =>
  Array.from({ length: 2 ** items.length }, (_, bits) => items.filter((_, at) => (bits >> at) & 1));

const product = <T>(choices: T[][]): T[][] =>
  choices.reduce<T[][]>(
    (lists, choice) => lists.flatMap((list) => choice.map((item) => [...list, item])),
    [[]],
  );

const has = (cell: Row[string], value: string) => cell !== null && String(cell) === value;

export const conditionsOf = (rule: ActionRule): Condition[] => [
  ...Object.entries(rule.stable).map(([name, value]): Condition => [name, value, value]),
  ...Object.entries(rule.changes).map(([name, [from, to]]): Condition => [name, from, to]),
];

export const matchesBefore = (row: Row, conditions: Condition[]) =>
  conditions.every(([name, from]) => has(row[name], from));

export const matchesAfter = (row: Row, conditions: Condition[]) =>
  conditions.every(([name, from, to]) =>
    to === 'higher' ? row[name] !== null && Number(row[name]) > Number(from) : has(row[name], to),
  );

export const keyOf = (rule: ActionRule) => conditionsOf(rule).map(String).sort().join(' ');
export const byKey = (rules: Iterable<ActionRule>) =>
  [...rules].sort((a, b) => (keyOf(a) < keyOf(b) ? -1 : 1));

export interface Definition {
  target: string;
  from: string;
  to: string;
  stable: string[];
  flexible: string[];
  minSupport: [number, number];
  minConfidence: [number, number];
  minStable?: number;
  minFlexible?: number;
  maxLength?: number;
  changes?: 'any' | 'up' | 'higher';
  hold?: boolean;
  compat?: boolean;
  forbid?: { column: string; from?: string; to?: string }[];
  allow?: { column: string; from?: string; to?: string }[];
}

function transitions(rows: Row[], name: string, options: Definition): Condition[] {
  const values = [...new Set(rows.flatMap((row) => (row[name] === null ? [] : `${row[name]}`)))];
  const held = values.map((value): Condition => [name, value, value]);
  if (options.stable.includes(name)) return held;
  const { changes = 'any', hold = changes !== 'higher', forbid = [], allow = [] } = options;
  const allowed = allow.filter(({ column }) => column === name);
  const moves = product([values, changes === 'higher' ? ['higher'] : values]).filter(
    ([from, to]) => {
      const names = (it: (typeof allow)[0]) =>
        it.column === name && (it.from ?? from) === from && (it.to ?? to) === to;
      if (from === to || (changes === 'up' && Number(to) < Number(from))) return false;
      return !forbid.some(names) && (allowed.length === 0 || allowed.some(names));
    },
  );
  return [...(hold ? held : []), ...moves.map(([from, to]): Condition => [name, from, to])];
}

function measure(rows: Row[], conditions: Condition[], options: Definition) {
  const { target, from, to, compat } = options;
  const known = rows.filter((row) =>
    compat ? row[target] === from || row[target] === to : row[target] !== null,
  );
  const before = known.filter((row) => matchesBefore(row, conditions));
  const after = known.filter((row) => matchesAfter(row, conditions));
  const count = (some: Row[], label: string) => some.filter((row) => row[target] === label).length;
  const [undesired, desired] = [count(before, from), count(after, to)];
  const [cu, cd] = [undesired / before.length, desired / after.length];
  const isStable = ([name]: Condition) => options.stable.includes(name);
  const rule: ActionRule = {
    stable: Object.fromEntries(conditions.filter(isStable).map(([name, value]) => [name, value])),
    changes: Object.fromEntries(
      conditions.filter((it) => !isStable(it)).map(([name, x, y]) => [name, [x, y]]),
    ),
    undesiredSupport: undesired,
    undesiredConfidence: cu,
    desiredSupport: desired,
    desiredConfidence: cd,
    confidence: cu * cd,
    uplift: compat
      ? ((cd - (1 - cu)) * (undesired / cu)) / rows.length
      : ((cd - count(before, to) / before.length) * before.length) / rows.length,
  };
  return { rule, conditions, top: undesired * desired, bottom: before.length * after.length };
}

export function bruteForce(rows: Row[], options: Definition): ActionRule[] {
  const { minSupport, minConfidence, minStable = 0, minFlexible = 1, compat } = options;
  const valid = subsets([...options.stable, ...options.flexible])
    .filter((names) => names.length <= (options.maxLength ?? Infinity))
    .flatMap((names) => product(names.map((name) => transitions(rows, name, options))))
    .map((conditions) => measure(rows, conditions, options))
    .filter(
      ({ rule, conditions }) =>
        Object.keys(rule.stable).length >= minStable &&
        Object.keys(rule.changes).length >= Math.max(1, minFlexible) &&
        (compat || conditions.some(([, from, to]) => from !== to)) &&
        rule.undesiredSupport >= minSupport[0] &&
        rule.desiredSupport >= minSupport[1] &&
        rule.undesiredConfidence >= minConfidence[0] &&
        rule.desiredConfidence >= minConfidence[1],
    );
  const known = new Map(valid.map((it) => [String(it.conditions), it]));
  const isRedundant = (it: (typeof valid)[0]) =>
    subsets(it.conditions).some((subset) => {
      const other = known.get(String(subset));
      return other && other !== it && other.top * it.bottom >= it.top * other.bottom;
    });
  return byKey(valid.filter((it) => compat || !isRedundant(it)).map(({ rule }) => rule));
}
