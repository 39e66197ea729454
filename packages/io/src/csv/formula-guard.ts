/**
 * A spreadsheet runs a cell that starts with one of these as a formula, unless an apostrophe comes
 * first. Text that already has apostrophes there gets one more, so that reading can undo it.
 */
const FORMULA = /^'*[-+=@－＋＝＠]/;
const NEGATIVE_NUMBER = /^-\d+(\.\d+)?$/;

export function guardFormula(text: string): string {
  return FORMULA.test(text) && !NEGATIVE_NUMBER.test(text) ? `'${text}` : text;
}

export function unguardFormula(text: string): string {
  return text.startsWith("'") && FORMULA.test(text) ? text.slice(1) : text;
}
