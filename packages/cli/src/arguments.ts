import { InvalidArgumentError } from 'commander';

/** Parses a comma-separated option. Given twice, the option holds both lists. */
export function list(text: string, earlier: readonly string[] = []): string[] {
  const items = text.split(',').map((item) => item.trim());
  return [...earlier, ...items.filter(Boolean)];
}

/** Parses a numeric option. The library that takes it checks its range. */
export function number(text: string): number {
  const value = Number(text);
  if (text.trim() === '' || !Number.isFinite(value)) {
    throw new InvalidArgumentError('It must be a number.');
  }
  return value;
}
