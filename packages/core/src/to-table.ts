import { encodeCategories } from './categories.js';
import { NextbestError, quote } from './errors.js';
import { type Column, Table, type TableInput } from './table.js';

/** A value from a plain object as the text of a cell. Lists are joined by `;`, dates are ISO 8601. */
export function cellText(value: unknown): string | undefined {
  if (value === null || value === undefined || Number.isNaN(value)) return undefined;
  if (value instanceof Date) return Number.isNaN(+value) ? String(value) : value.toISOString();
  if (Array.isArray(value)) return value.map(cellText).filter(Boolean).join(';') || undefined;
  return (typeof value === 'object' ? JSON.stringify(value) : String(value)).trim() || undefined;
}

function toColumn(rows: readonly Record<string, unknown>[], name: string): Column {
  const valueAt = (row: number): unknown =>
    Object.hasOwn(rows[row], name) ? rows[row][name] : undefined;
  const numbers = new Float64Array(rows.length);
  for (let row = 0; row < rows.length; row++) {
    const value = valueAt(row) ?? Number.NaN;
    if (typeof value !== 'number' || Math.abs(value) === Infinity) {
      return encodeCategories(rows.length, (at) => cellText(valueAt(at)));
    }
    numbers[row] = value;
  }
  return numbers;
}

/** A table as it is, or an array of plain objects as a table. An absent property is missing. */
export function toTable(input: TableInput): Table {
  if (input instanceof Table) return input;
  if (!Array.isArray(input)) {
    throw new NextbestError(
      'bad-table',
      `expected a Table or an array of rows; got ${quote(input)}.`,
    );
  }
  const names = new Set<string>();
  for (const [index, row] of input.entries()) {
    if (typeof row !== 'object' || row === null || Array.isArray(row)) {
      throw new NextbestError('bad-table', `expected an object; got ${quote(row)}.`, {
        row: index + 1,
        value: row,
      });
    }
    for (const name of Object.keys(row)) names.add(name);
  }
  return new Table(Array.from(names, (name) => [name, toColumn(input, name)] as const));
}
