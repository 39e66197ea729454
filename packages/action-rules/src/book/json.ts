import { NextbestError } from '@nextbest/core';

export const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

export const isText = (value: unknown): value is string => typeof value === 'string';

export const isNumber = (value: unknown): value is number => Number.isFinite(value);

export const listOf =
  <T>(isItem: (item: unknown) => item is T) =>
  (value: unknown): value is T[] =>
    Array.isArray(value) && value.every(isItem);

export const recordOf =
  <T>(isItem: (item: unknown) => item is T) =>
  (value: unknown): value is Record<string, T> =>
    isRecord(value) && Object.values(value).every(isItem);

/** Reads one field of parsed JSON. `where` names its owner in the message, such as `rule 3`. */
export function field<T>(
  owner: unknown,
  key: string,
  isValid: (value: unknown) => value is T,
  where: string,
): T {
  const value = isRecord(owner) ? owner[key] : undefined;
  if (isValid(value)) return value;
  const fault = value === undefined ? 'has no' : 'has a damaged';
  throw new NextbestError('bad-rules', `${where} ${fault} ${JSON.stringify(key)}.`);
}
