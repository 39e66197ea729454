import {
  isMissingMark,
  looksLikeNumber,
  looksLikeTime,
  NextbestError,
  quote,
} from '@nextbest/core';

/** The header is sought among this many rows. */
export const HEADER_SAMPLE = 50;

type Cells = readonly string[];

const filled = (cells: Cells): number => cells.filter(Boolean).length;
const isValue = (cell = ''): boolean => looksLikeNumber(cell) || looksLikeTime(cell);
const isName = (cell: string): boolean =>
  /^((19|20)\d\d)?$/.test(cell) || !(isValue(cell) || isMissingMark(cell));

/** How many cells a row has, without the empty ones at its end. */
export const widthOf = (cells: Cells): number => cells.findLastIndex(Boolean) + 1;

/**
 * The index of the header among a sheet's first rows. It is the first row that is not empty, unless
 * that is a title, a note or a row of group names: a sparser row above a row of names.
 */
export function findHeader(rows: readonly Cells[]): number {
  const used = [...rows.keys()].filter((row) => filled(rows[row]) > 0);
  if (used.length === 0) throw new NextbestError('empty-file', 'the file is empty.');
  const widths = used.slice(used.length >> 1).map((row) => widthOf(rows[row]));
  const width = widths.sort((a, b) => a - b)[widths.length >> 1];

  let header = used[0];
  for (const [at, row] of used.entries()) {
    if (at === 0) continue;
    const cells = rows[row];
    const isSparse = 2 * filled(rows[header]) <= width;
    if (!cells.every(isName)) {
      // A well-filled row of values is data, and no header comes after data. A short one may be a note.
      if (2 * filled(cells) > width && filled(cells) >= Math.min(width, 3)) break;
      continue;
    }
    // Names replace the row above if that is half empty, or if numbers or dates stand beneath them.
    const gain = filled(cells) - filled(rows[header]);
    const isSetApart = gain === 0 && used[at - 1] < row - 1;
    const below = rows[used[at + 1]] ?? [];
    const headsValues = cells.some(
      (cell, column) => cell && !isValue(cell) && isValue(below[column]),
    );
    if ((isSparse && gain > 0) || (headsValues && (gain > 0 || isSetApart))) header = row;
    else if (!isSparse && gain >= 0 && !isSetApart && filled(cells) >= width) break;
  }
  return header;
}

/** Refuses a name that is used twice, since nobody could say which column is meant. */
export function checkNames(names: Cells, row?: number): void {
  const places = new Map<string, number>();
  for (const [at, name] of names.entries()) {
    const earlier = places.get(name);
    if (name && earlier !== undefined) {
      throw new NextbestError(
        'repeated-column',
        `columns ${earlier + 1} and ${at + 1} are both named ${quote(name)}. Rename or remove one.`,
        { row, value: name },
      );
    }
    places.set(name, at);
  }
}
