import { NextbestError, quote, quoteList } from './errors.js';

export interface Range {
  readonly min?: number;
  readonly max?: number;
  readonly integer?: boolean;
}

/** Returns `value` if it is a finite number in the inclusive range, else names the option. */
export function checkNumber(option: string, value: number, range: Range = {}): number {
  const { min = -Infinity, max = Infinity, integer = false } = range;
  const valid = integer ? Number.isInteger(value) : Number.isFinite(value);
  if (valid && value >= min && value <= max) return value;
  const bounds = [min > -Infinity && ` at least ${min}`, max < Infinity && ` at most ${max}`];
  const expected = `${integer ? 'a whole number' : 'a number'}${bounds.some(Boolean) ? ',' : ''}`;
  throw new NextbestError(
    'bad-option',
    `${option} must be ${expected}${bounds.filter(Boolean).join(' and')}; got ${quote(value)}.`,
    { value },
  );
}

/** Returns `value` if it is one of `choices`, else names the option and lists them. */
export function checkChoice<T extends string>(
  option: string,
  value: string,
  choices: readonly T[],
): T {
  if (choices.includes(value as T)) return value as T;
  throw new NextbestError(
    'bad-option',
    `${option} must be one of ${quoteList(choices)}; got ${quote(value)}.`,
    { value },
  );
}

/** Fills in each option that is absent or `undefined`. */
export function withDefaults<T extends object>(defaults: T, options: Partial<T>): T {
  const entries = Object.entries(defaults).map(([key, value]) => [
    key,
    options[key as keyof T] ?? value,
  ]);
  return Object.fromEntries(entries);
}
