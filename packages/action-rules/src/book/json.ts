import { isRecord, NextbestError } from '@nextbest/core';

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
