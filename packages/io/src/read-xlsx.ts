import { labelKey, NextbestError, quote, quoteList, type Table } from '@nextbest/core';
import { unzipSync } from 'fflate';
import readWorkbook from 'read-excel-file/node';
import { readingFormat } from './file-faults.js';
import { checkNames, findHeader, HEADER_SAMPLE } from './header.js';
import { checkLimit, checkTableSize } from './limits.js';
import { type ReadOptions, textColumns } from './read-options.js';
import { sheetTable } from './sheet-table.js';
import type { Source } from './source.js';
import { settleNumbers } from './spelled-numbers.js';
import { ValueColumn, valueText } from './value-columns.js';

type Row = readonly unknown[];

const texts = (row: Row): string[] => row.map((value) => valueText(value) ?? '');
const isFilled = (row: Row): boolean => row.some((value) => valueText(value) !== undefined);

/** A workbook holds times as fractions of a day, which come out a millisecond short as often as not. */
function exactValue(value: unknown): unknown {
  return value instanceof Date && (+value + 1) % 1000 === 0 ? new Date(+value + 1) : value;
}

async function readSheet(source: Source, wanted: string | undefined): Promise<readonly Row[]> {
  const bytes = await source.bytes('workbook');
  const sheets = await readingFormat('an xlsx workbook', () => {
    let size = 0;
    const measure = ({ originalSize }: { originalSize: number }): boolean => {
      size += originalSize;
      return false;
    };
    unzipSync(bytes, { filter: measure });
    checkLimit('workbook', size);
    return readWorkbook(bytes);
  });
  if (wanted === undefined) {
    // A cover sheet or a page of notes has a single column.
    const isTable = (rows: readonly Row[]): boolean =>
      rows.slice(0, HEADER_SAMPLE).filter((row) => texts(row).filter(Boolean).length > 1).length >
      1;
    const sheet =
      sheets.find(({ data }) => isTable(data)) ?? sheets.find(({ data }) => data.length > 0);
    return sheet?.data ?? [];
  }
  const sheet = sheets.find(({ sheet }) => labelKey(sheet) === labelKey(wanted));
  if (sheet) return sheet.data;
  throw new NextbestError(
    'missing-sheet',
    `there is no sheet ${quote(wanted)}. The sheets are ${quoteList(sheets.map(({ sheet }) => sheet))}.`,
  );
}

export async function readXlsx(source: Source, options: ReadOptions): Promise<Table> {
  const rows = await readSheet(source, options.sheet);
  const header = findHeader(rows.slice(0, HEADER_SAMPLE).map(texts));
  const names = texts(rows[header]);
  checkNames(names, header + 1);
  checkTableSize(rows.length, names.length);

  const data = [...rows.keys()].filter((row) => row > header && isFilled(rows[row]));
  const isText = textColumns(options);
  const columns = [];
  for (const [at, name] of names.entries()) {
    const column = new ValueColumn(isText(name), data.length);
    for (const [row, from] of data.entries()) column.set(row, exactValue(rows[from][at]));
    columns.push(column.finish(data.length));
    await source.checkpoint();
  }
  const rowNumbers = Int32Array.from(data, (row) => row + 1);
  return settleNumbers(sheetTable(source.path, names, columns, rowNumbers), options);
}
