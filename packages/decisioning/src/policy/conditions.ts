import { labelKey, quote, quoteList, type Table } from '@nextbest/core';
import type { Condition } from './policy.js';

const NO = new Set(['0', 'false', 'f', 'no', 'n']);
const YES = new Set(['1', 'true', 't', 'yes', 'y']);

const isSpellingOf = (value: string | number | boolean, key: string): boolean =>
  typeof value === 'boolean' ? (value ? YES : NO).has(key) : labelKey(String(value)) === key;

/** Whether a row passes; nothing where its cell is empty. */
export type RowTest = (row: number) => boolean | undefined;

function testLabels(table: Table, column: string, passes: (key: string) => boolean): RowTest {
  const { codes, levels } = table.categories(column);
  const passing = levels.map((level) => passes(labelKey(level)));
  return (row) => (codes[row] < 0 ? undefined : passing[codes[row]]);
}

/** Anything but a plain no sets a flag: a date or a note in an opt-out column means yes. */
export function readFlag(table: Table, column: string): RowTest {
  return testLabels(table, column, (key) => !NO.has(key));
}

export function compileCondition(table: Table, condition: Condition): RowTest {
  const { column, is, isNot, atLeast, atMost, above, below } = condition;
  const tests: RowTest[] = [];
  if (is || isNot) {
    const among = (values: NonNullable<Condition['is']>, key: string): boolean =>
      values.some((value) => isSpellingOf(value, key));
    tests.push(
      testLabels(table, column, (key) => (!is || among(is, key)) && !among(isNot ?? [], key)),
    );
  }
  if ((atLeast ?? atMost ?? above ?? below) !== undefined) {
    const numbers = table.numbers(column);
    const isWithin = (value: number): boolean =>
      value >= (atLeast ?? -Infinity) &&
      value <= (atMost ?? Infinity) &&
      value > (above ?? -Infinity) &&
      value < (below ?? Infinity);
    tests.push((row) => (Number.isNaN(numbers[row]) ? undefined : isWithin(numbers[row])));
  }
  const [first, second] = tests;
  return second ? (row) => first(row) && second(row) : first;
}

export function describeCondition({ column, is, isNot, ...bounds }: Condition): string {
  const bound = (words: string, value?: number) => value !== undefined && `${words} ${value}`;
  const parts = [
    is?.map(quote).join(' or '),
    isNot && `other than ${quoteList(isNot)}`,
    bound('at least', bounds.atLeast),
    bound('above', bounds.above),
    bound('at most', bounds.atMost),
    bound('below', bounds.below),
  ];
  return `${column} must be ${parts.filter(Boolean).join(' and ')}`;
}
