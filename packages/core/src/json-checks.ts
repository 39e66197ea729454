/** Says whether parsed JSON has the expected form. */
export type Check = (value: unknown) => boolean;

export const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

export const isText = (value: unknown): value is string => typeof value === 'string';

export const isNumber = (value: unknown): value is number => Number.isFinite(value);

/** A whole number from `least` up to, but not including, `end`. */
export const wholeIn =
  (least: number, end: number): Check =>
  (value) =>
    Number.isInteger(value) && (value as number) >= least && (value as number) < end;

export const oneOf =
  (choices: readonly unknown[]): Check =>
  (value) =>
    choices.includes(value);

/** Also takes `null`, which is how JSON spells a number that is not finite. */
export const optional =
  (check: Check): Check =>
  (value) =>
    value === undefined || value === null || check(value);

export const listOf =
  <T>(isItem: ((item: unknown) => item is T) | Check, least = 0) =>
  (value: unknown): value is T[] =>
    Array.isArray(value) && value.length >= least && value.every((item) => isItem(item));

export const recordOf =
  <T>(isItem: (item: unknown) => item is T) =>
  (value: unknown): value is Record<string, T> =>
    isRecord(value) && Object.values(value).every(isItem);

/** An object with these members, and any others. */
export const objectOf =
  (members: Readonly<Record<string, Check>>): Check =>
  (value) =>
    isRecord(value) && Object.entries(members).every(([key, check]) => check(value[key]));
