const SIGNIFICANT = new Intl.NumberFormat('en', { maximumSignificantDigits: 4 });
const WHOLE = new Intl.NumberFormat('en', { maximumFractionDigits: 0 });

/** A number for people: four significant digits, or all of a large one's. A dash if undefined. */
export function figure(value: number | null): string {
  if (value === null) return '-';
  return (Math.abs(value) >= 1000 ? WHOLE : SIGNIFICANT).format(value);
}

export const percent = (share: number): string => `${(100 * share).toFixed(1)}%`;

type Row = readonly (string | number | null)[];

/** Aligned columns: the first to the left, the others to the right. */
export function columns(rows: readonly Row[]): string {
  const cells = rows.map((row) =>
    row.map((cell) => (typeof cell === 'string' ? cell : figure(cell))),
  );
  const widths = cells[0].map((_, at) =>
    cells.reduce((widest, row) => Math.max(widest, row[at].length), 0),
  );
  const align = (cell: string, at: number): string =>
    at === 0 ? cell.padEnd(widths[at]) : cell.padStart(widths[at]);
  return cells.map((row) => `  ${row.map(align).join('  ')}`).join('\n');
}

const MOST_ROWS = 50;

/** A table of rows that come in order of importance, with a count in place of a long tail. */
export function topRows(header: Row, rows: readonly Row[]): string {
  const tail = rows.length > MOST_ROWS ? `\n  and ${figure(rows.length - MOST_ROWS)} more` : '';
  return columns([header, ...rows.slice(0, MOST_ROWS)]) + tail;
}

/** Joins the parts that are there, with a blank line between them. */
export const paragraphs = (...parts: readonly (string | false | null | undefined)[]): string =>
  parts.filter(Boolean).join('\n\n');
