import { type DecimalMark, grow } from '@nextbest/core';
import { EXPORTED_BLANK } from '../spelled-numbers.js';
import type { Batch } from './batches.js';
import { Byte } from './byte.js';
import { exactDecimal } from './exact-decimal.js';

const EXPONENT = /^e[-+]?\d+$/i;
/** Every whole number of this many digits has a double of its own. */
const EXACT_DIGITS = 15;

/** Reads a column's bytes straight into numbers, for as long as nothing is lost by that. */
export class NumberColumn {
  #values = new Float64Array(0);
  /** The byte of the column's decimal mark, or 0 until one is met. */
  #mark = 0;
  /** Whether a value has shown that the mark does not stand between thousands. */
  #isProven = false;
  #hasNumbers = false;
  #hasWords = false;
  readonly #otherMark: number;

  /** Between commas, a quoted `1,2` is as likely a list, so the whole file must decide on it. */
  constructor(separator: string) {
    this.#otherMark = separator === ',' ? Byte.Point : Byte.Comma;
  }

  get isEmpty(): boolean {
    return !this.#hasNumbers && !this.#hasWords;
  }

  /** Whether the values are right, whatever the rest of the file holds. Only "NA" may be a name. */
  get isCertain(): boolean {
    return this.#hasNumbers ? this.#mark === 0 || this.#isProven : !this.#hasWords;
  }

  get mark(): DecimalMark | undefined {
    return this.#mark ? (String.fromCharCode(this.#mark) as DecimalMark) : undefined;
  }

  /** Takes one field of each row. Returns false at the first that must stay text. */
  add({ bytes, bounds, rows, offset, capacity }: Batch, field: number): boolean {
    this.#values = grow(this.#values, capacity);
    for (let row = 0; row < rows.length; row++) {
      let start = bounds[rows[row] + field] + 1;
      let end = bounds[rows[row] + field + 1];
      while (start < end && bytes[start] === Byte.Space) start++;
      while (start < end && bytes[end - 1] === Byte.Space) end--;
      if (bytes[start] === Byte.Quote && bytes[end - 1] === Byte.Quote && end - start > 1) {
        start++;
        end--;
      }
      if (start === end) {
        this.#values[offset + row] = Number.NaN;
      } else if (!this.#read(bytes, start, end, offset + row)) {
        if (!EXPORTED_BLANK.test(bytes.toString('latin1', start, end))) return false;
        this.#values[offset + row] = Number.NaN;
        this.#hasWords = true;
      }
    }
    return true;
  }

  finish(rowCount: number): Float64Array {
    return this.#values.subarray(0, rowCount);
  }

  #read(bytes: Buffer, start: number, end: number, row: number): boolean {
    const first = start + Number(bytes[start] === Byte.Minus);
    // A field is always followed by a byte that is no digit, which ends these loops.
    let at = first;
    let digit = bytes[at] - Byte.Zero;
    let head = 0;
    for (; digit >>> 0 <= 9; digit = bytes[++at] - Byte.Zero) head = head * 10 + digit;
    const whole = at - first;
    const mark = bytes[at] === Byte.Point || bytes[at] === this.#otherMark ? bytes[at++] : 0;
    const headEnd = Math.min(end, first + EXACT_DIGITS + 1);
    digit = bytes[at] - Byte.Zero;
    for (; at < headEnd && digit >>> 0 <= 9; digit = bytes[++at] - Byte.Zero)
      head = head * 10 + digit;
    const tailStart = at;
    let tail = 0;
    for (; digit >>> 0 <= 9; digit = bytes[++at] - Byte.Zero) tail = tail * 10 + digit;

    const decimals = mark ? at - first - whole - 1 : 0;
    const startsWithZero = bytes[first] === Byte.Zero;
    if (whole + decimals === 0 || whole > EXACT_DIGITS || (startsWithZero && whole > 1))
      return false;
    if (mark) {
      this.#mark ||= mark;
      if (this.#mark !== mark) return false;
      this.#isProven ||= decimals !== 3 || whole === 0 || whole > 3 || startsWithZero || at < end;
    }

    let value = at === end ? exactDecimal(head, tail, at - tailStart, decimals) : Number.NaN;
    if (Number.isNaN(value)) {
      if (at < end && !EXPONENT.test(bytes.toString('latin1', at, end))) return false;
      value = Number(bytes.toString('latin1', first, end).replace(',', '.'));
      if (value === Infinity || (value === 0 && head + tail > 0)) return false;
    }
    // Signs come in no order, so a branch on them would be mispredicted.
    this.#values[row] = value * (1 - 2 * (first - start));
    this.#hasNumbers = true;
    return true;
  }
}
