import { type Categories, encodeCategories, labelKey } from './categories.js';
import { NextbestError, type Place, quote, quoteList } from './errors.js';
import { gather } from './indices.js';
import { parseNumbers, type RejectLevel } from './number-format.js';
import { parseTimes } from './time-format.js';

/** Numbers with NaN for missing, or trimmed, non-empty text. */
export type Column = Float64Array | Categories;
export type Cell = string | number | null;
/** A table, or an array of plain objects with one property per column. */
export type TableInput = Table | readonly object[];

export interface TableSource {
  readonly file?: string;
  /** The number by which the user knows each row. Without it, rows count from 1. */
  readonly rowNumbers?: Int32Array;
}

/** Named columns of equal length. The arrays that it hands out are shared: do not change them. */
export class Table {
  readonly rowCount: number;
  readonly names: readonly string[];
  readonly source: TableSource;
  readonly #columns: ReadonlyMap<string, Column>;

  constructor(columns: Iterable<readonly [string, Column]>, source: TableSource = {}) {
    this.#columns = new Map(columns);
    this.names = [...this.#columns.keys()];
    this.source = source;
    const lengths = Array.from(this.#columns.values(), (column) =>
      column instanceof Float64Array ? column.length : column.codes.length,
    );
    this.rowCount = lengths[0] ?? 0;
    const uneven = lengths.findIndex((length) => length !== this.rowCount);
    if (uneven >= 0) {
      throw new NextbestError('bad-table', `has ${lengths[uneven]} rows, not ${this.rowCount}.`, {
        column: this.names[uneven],
      });
    }
  }

  /** The table's own spelling of a column name, ignoring letter case and stray spaces. */
  find(name: string): string | undefined {
    if (this.#columns.has(name)) return name;
    const key = labelKey(name);
    return this.names.find((candidate) => labelKey(candidate) === key);
  }

  /** Like {@link find}, but an absent column is an error that lists the ones present. */
  require(name: string, advice?: string): string {
    const found = this.find(name);
    if (found !== undefined) return found;
    throw new NextbestError(
      'missing-column',
      `there is no column ${quote(name)}. The columns are ${quoteList(this.names)}.${advice ? ` ${advice}` : ''}`,
      { file: this.source.file, value: name },
    );
  }

  column(name: string): Column {
    return this.#columns.get(this.require(name)) as Column;
  }

  /** A column as numbers, NaN where missing. A cell that is no number is an error. */
  numbers(name: string): Float64Array {
    const column = this.column(name);
    if (column instanceof Float64Array) return column;
    return this.#parse(name, column, 'bad-number', parseNumbers);
  }

  /** A column as milliseconds since 1970, NaN where missing; UTC unless a cell gives a zone. */
  times(name: string): Float64Array {
    return this.#parse(name, this.categories(name), 'bad-time', parseTimes);
  }

  /** A column as text, exactly as spelled. */
  categories(name: string): Categories {
    const column = this.column(name);
    if (!(column instanceof Float64Array)) return column;
    return encodeCategories(column.length, (row) =>
      Number.isNaN(column[row]) ? undefined : column[row],
    );
  }

  cell(row: number, name: string): Cell {
    const column = this.column(name);
    if (column instanceof Float64Array) return Number.isNaN(column[row]) ? null : column[row];
    return column.codes[row] < 0 ? null : column.levels[column.codes[row]];
  }

  row(row: number): Record<string, Cell> {
    return Object.fromEntries(this.names.map((name) => [name, this.cell(row, name)]));
  }

  toRows(): Record<string, Cell>[] {
    return Array.from({ length: this.rowCount }, (_, row) => this.row(row));
  }

  /** The given rows, in the given order. Errors still name their rows in the original. */
  select(rows: ArrayLike<number>): Table {
    const pick = (column: Column): Column => {
      if (column instanceof Float64Array) return gather(column, rows);
      return encodeCategories(
        rows.length,
        (i) => (column.codes[rows[i]] < 0 ? undefined : column.codes[rows[i]]),
        (code) => column.levels[code],
      );
    };
    return new Table(
      Array.from(this.#columns, ([name, column]) => [name, pick(column)] as const),
      { ...this.source, rowNumbers: Int32Array.from(rows, (row) => this.rowNumber(row)) },
    );
  }

  /** A table with one column added or replaced. */
  with(name: string, column: Column): Table {
    return new Table([...this.#columns, [this.find(name) ?? name, column]], this.source);
  }

  /** The number by which the user knows a row. */
  rowNumber(row: number): number {
    return this.source.rowNumbers?.[row] ?? row + 1;
  }

  /** Where a cell is, for a {@link NextbestError}. */
  place(row: number, name: string): Place {
    const column = this.require(name);
    return {
      file: this.source.file,
      row: this.rowNumber(row),
      column,
      value: this.cell(row, name),
    };
  }

  #parse(
    name: string,
    { codes, levels }: Categories,
    code: string,
    parse: (levels: readonly string[], reject: RejectLevel) => Float64Array,
  ): Float64Array {
    const parsed = parse(levels, (level, problem) => {
      const place = this.place(codes.indexOf(level), name);
      throw new NextbestError(code, `${quote(levels[level])} ${problem}`, place);
    });
    const values = new Float64Array(codes.length);
    for (let row = 0; row < codes.length; row++) {
      values[row] = codes[row] < 0 ? Number.NaN : parsed[codes[row]];
    }
    return values;
  }
}
