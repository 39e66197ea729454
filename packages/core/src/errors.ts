/** Where in the user's input a fault lies. */
export interface Place {
  readonly file?: string;
  /** The row as the user sees it: in a file, counting the header; in an array, counting from 1. */
  readonly row?: number;
  readonly column?: string;
  readonly value?: unknown;
}

/** Every failure that the caller can put right. Anything else that is thrown is a bug. */
export class NextbestError extends Error {
  override readonly name: string = 'NextbestError';
  /** A stable kebab-case name for the kind of fault, such as `missing-column`. */
  readonly code: string;
  readonly place: Place;

  /** The message is prefixed with the file, row and column; `problem` should quote the value. */
  constructor(code: string, problem: string, place: Place = {}, options?: ErrorOptions) {
    const where = [
      place.file,
      place.row === undefined ? undefined : `row ${place.row}`,
      place.column === undefined ? undefined : `column ${quote(place.column)}`,
    ].filter(Boolean);
    super(where.length > 0 ? `${where.join(', ')}: ${problem}` : problem, options);
    this.code = code;
    this.place = place;
  }
}

const LONGEST_QUOTE = 80;
const LONGEST_LIST = 20;

/** A value as it appears in a message: quoted, on one line, and shortened if long. */
export function quote(value: unknown): string {
  const text = String(value);
  return JSON.stringify(text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text);
}

/** Values as they appear in a message, with a count in place of a long tail. */
export function quoteList(values: Iterable<unknown>): string {
  const all = [...values];
  const shown = all.slice(0, LONGEST_LIST).map(quote).join(', ');
  return all.length > LONGEST_LIST ? `${shown} and ${all.length - LONGEST_LIST} more` : shown;
}

/** A count with its noun, as in a message: `1 row`, `1,200 rows`. */
export const counted = (count: number, noun: string): string =>
  `${Math.round(count).toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`;
