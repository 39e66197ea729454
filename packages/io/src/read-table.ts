import { type Column, encodeCategories, labelKey, Table, type TaskOptions } from '@nextbest/core';
import Papa from 'papaparse';
import { readBytes } from './read-file.js';

export interface ReadOptions extends TaskOptions {
  /** Columns to keep as they are spelled, even if they hold only numbers. */
  readonly text?: readonly string[];
}

export async function readTable(path: string, options: ReadOptions = {}): Promise<Table> {
  const content = new TextDecoder().decode(await readBytes(path));
  const [header = [], ...rows] = Papa.parse<string[]>(content, { skipEmptyLines: true }).data;
  const text = new Set(options.text?.map(labelKey));
  const columns = header.map((name, at): [string, Column] => {
    const cells = encodeCategories(rows.length, (row) => rows[row][at]?.trim() || undefined);
    const numbers = cells.levels.map((level) => (/^0\d/.test(level) ? Number.NaN : Number(level)));
    if (text.has(labelKey(name)) || numbers.some(Number.isNaN)) return [name.trim(), cells];
    return [name.trim(), Float64Array.from(cells.codes, (code) => numbers[code] ?? Number.NaN)];
  });
  return new Table(columns, { file: path, rowNumbers: Int32Array.from(rows, (_, row) => row + 2) });
}
