import { InvalidArgumentError } from 'commander';

/** Parses a comma-separated option, in which an item may be in double quotes. Given twice, it holds both lists. */
export function list(text: string, earlier: readonly string[] = []): string[] {
  const items = Array.from(text.matchAll(/\s*"([^"]*)"\s*(?=,|$)|[^,]+/g), ([item, quoted]) =>
    (quoted ?? item).trim(),
  );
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
