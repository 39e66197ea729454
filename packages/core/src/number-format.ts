/** Throws an error that places `problem` at the first row holding `levels[level]`. */
export type RejectLevel = (level: number, problem: string) => never;

const MISSING = /^(|na|n\/a|#n\/a|nan|null|none|-|\?)$/i;
const DECIMAL = /^[-+]?(\d+\.?\d*|\.\d+)(e[-+]?\d+)?$/i;

/** Whether a cell in a column of numbers or times says that there is no value. */
export function isMissingMark(text: string): boolean {
  return MISSING.test(text);
}

/** Whether a cell could be read as a number. */
export function looksLikeNumber(text: string): boolean {
  return DECIMAL.test(text);
}

/** Reads the distinct texts of one column as numbers, NaN where missing. */
export function parseNumbers(levels: readonly string[], reject: RejectLevel): Float64Array {
  return Float64Array.from(levels, (text, level) => {
    if (isMissingMark(text)) return Number.NaN;
    if (/^(true|false)$/i.test(text)) return Number(text.length === 4);
    return looksLikeNumber(text) ? Number(text) : reject(level, 'is not a number.');
  });
}
