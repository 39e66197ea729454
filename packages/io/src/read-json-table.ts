import { grow, isRecord, NextbestError, quote, type Table } from '@nextbest/core';
import { checkLimit } from './limits.js';
import { parseJson } from './read-file.js';
import type { ReadOptions } from './read-options.js';
import { decodeText, type Source, textPieces } from './source.js';
import { ValueColumns } from './value-columns.js';

const ROWS_PER_CHECK = 4096;
const MAY_HOLD_LONG_ID = /[:,[]\s*-?\d{16}/;
const STRING_OR_NUMBER = /"[^"\\]*(?:\\.[^"\\]*)*"|-?\d[\d.eE+-]*/g;

/** JSON.parse would round a whole number of over 15 digits, so such an ID is put in quotes first. */
function parseExactly(text: string, row?: number): unknown {
  const value = parseJson(text, row);
  if (!MAY_HOLD_LONG_ID.test(text)) return value;
  return JSON.parse(
    text.replace(STRING_OR_NUMBER, (token) => (/^-?\d{16,}$/.test(token) ? `"${token}"` : token)),
  );
}

function addRecord(columns: ValueColumns, row: number, record: unknown, rowNumber: number): void {
  if (!isRecord(record)) {
    throw new NextbestError(
      'bad-table',
      `expected an object with one property for each column; got ${quote(JSON.stringify(record))}.`,
      { row: rowNumber },
    );
  }
  for (const name in record) columns.column(name).set(row, record[name]);
  if (row % ROWS_PER_CHECK === 0) columns.checkSize(row + 1);
}

/** Reads one object a line. Rows are numbered by their lines. */
export async function readJsonLines(source: Source, options: ReadOptions): Promise<Table> {
  const columns = new ValueColumns(options);
  let rowNumbers = new Int32Array(0);
  let rowCount = 0;
  let line = 1;
  for await (const piece of textPieces(source, '\n')) {
    const lines = piece.split(/\r\n?|\n/);
    rowNumbers = grow(rowNumbers, rowCount + lines.length);
    for (const [at, text] of lines.entries()) {
      if (text.trim() === '') continue;
      addRecord(columns, rowCount, parseExactly(text, line + at), line + at);
      rowNumbers[rowCount++] = line + at;
    }
    line += lines.length - 1;
    checkLimit('rows', line - 1);
  }
  return columns.toTable(source.path, rowCount, rowNumbers);
}

/** Reads an array of objects, which may be wrapped as in `{"data": [...]}`. */
export async function readJsonArray(source: Source, options: ReadOptions): Promise<Table> {
  const value = parseExactly(decodeText(await source.bytes('json')));
  const lists = isRecord(value)
    ? Object.values(value).filter((inner) => Array.isArray(inner) && isRecord(inner[0]))
    : [value];
  const [records] = lists;
  if (lists.length !== 1 || !Array.isArray(records)) {
    throw new NextbestError('bad-table', 'expected an array of objects, one for each row.');
  }
  const columns = new ValueColumns(options);
  for (const [row, record] of records.entries()) {
    addRecord(columns, row, record, row + 1);
    if (row % ROWS_PER_CHECK === 0) await source.checkpoint();
  }
  return columns.toTable(source.path, records.length);
}
