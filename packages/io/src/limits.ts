import { NextbestError, type Place } from '@nextbest/core';

/** The most that is read. Each is refused as soon as it is known to be passed. */
const LIMITS = {
  file: [10e9, 'the file holds more than 10 GB'],
  wholeFile: [1e9, 'a pipe, or a file that must be read whole, holds more than 1 GB'],
  wholeText: [500e6, 'a text file that must be read whole holds more than 500 MB'],
  json: [256e6, 'the JSON holds more than 256 MB (save a larger table as JSON Lines)'],
  workbook: [250e6, 'the workbook holds more than 250 MB unzipped (save a larger table as CSV)'],
  row: [16e6, 'the row is longer than 16 MB (is a quote left open?)'],
  rows: [16e6, 'there are more than 16 million rows'],
  columns: [16_384, 'there are more than 16,384 columns'],
  cells: [500e6, 'there are more than 500 million cells'],
  text: [1e9, 'the distinct texts take more than 1 GB'],
} as const;

export type Limit = keyof typeof LIMITS;

export function checkLimit(limit: Limit, amount: number, place?: Place): void {
  const [most, problem] = LIMITS[limit];
  if (amount > most) throw new NextbestError('too-large', `${problem}, which is the limit.`, place);
}

export function checkTableSize(rows: number, columns: number): void {
  checkLimit('rows', rows);
  checkLimit('columns', columns);
  checkLimit('cells', rows * columns);
}

/** The most rows that a table of this width may have. */
export function mostRows(columns: number): number {
  return Math.min(LIMITS.rows[0], Math.ceil(LIMITS.cells[0] / columns));
}
