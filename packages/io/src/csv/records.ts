// Splits RFC 4180 text where it lies, as bytes. A general parser makes a string of every cell, and
// that alone takes several times as long as this package's whole reading.
import { grow, NextbestError } from '@nextbest/core';
import { Byte } from './byte.js';
import { unguardFormula } from './formula-guard.js';

/** The text that a field stands for. */
export function fieldText(field: string): string {
  let text = field.trim();
  if (text.length > 1 && text.startsWith('"') && text.endsWith('"')) {
    const inner = text.slice(1, -1);
    // A lone quote inside shows that the outer ones belong to the text.
    if (!inner.replaceAll('""', '').includes('"')) text = inner.replaceAll('""', '"').trim();
  }
  return unguardFormula(text);
}

/**
 * The complete records in a stretch of bytes. Record `r` owns the bounds from `firsts[r]` up to
 * `firsts[r + 1]`, and each of its fields, quotes and all, lies strictly between two of them.
 */
export class Records {
  bytes: Buffer = Buffer.alloc(0);
  bounds = new Int32Array(0);
  firsts = new Int32Array(0);
  count = 0;
  /** How many of the bytes the records take. The rest begin a record that is not yet complete. */
  length = 0;
  /** The row number of record 0, as a spreadsheet would show it. */
  firstRow = 1;
  readonly separator: number;

  constructor(separator: string) {
    this.separator = separator.charCodeAt(0);
  }

  /** Replaces the records by the next ones. `bytes` must end with a line end. */
  split(bytes: Buffer): void {
    this.firstRow += this.count;
    this.bytes = bytes;
    this.bounds = grow(this.bounds, 2 * bytes.length);
    this.firsts = grow(this.firsts, bytes.length + 1);
    this.count = 0;
    this.length = 0;
    while (this.length < bytes.length && this.#splitRecord()) this.count++;
  }

  #splitRecord(): boolean {
    const { bytes, bounds, separator } = this;
    let bound = this.firsts[this.count];
    let at = this.length - 1;
    let byte: number;
    bounds[bound++] = at;
    do {
      byte = bytes[++at];
      while (byte === Byte.Space) byte = bytes[++at];
      if (byte === Byte.Quote) {
        at = this.#skipQuoted(at);
        if (at < 0) return false;
        byte = bytes[at];
      }
      while (byte !== separator && (byte > Byte.Cr || (byte !== Byte.Lf && byte !== Byte.Cr)))
        byte = bytes[++at];
      bounds[bound++] = at;
    } while (byte === separator);
    this.firsts[this.count + 1] = bound;
    this.length =
      at + (byte === Byte.Cr && at + 1 < bytes.length && bytes[at + 1] === Byte.Lf ? 2 : 1);
    return true;
  }

  /** Where to go on after an opening quote; -1 if the closing one has not come yet. */
  #skipQuoted(opening: number): number {
    const { bytes } = this;
    let at = opening + 1;
    for (; ; at += 2) {
      while (at < bytes.length && bytes[at] !== Byte.Quote) at++;
      if (at >= bytes.length) return -1;
      if (bytes[at + 1] !== Byte.Quote) break;
    }
    do at++;
    while (bytes[at] === Byte.Space);
    if (bytes[at] === this.separator || bytes[at] === Byte.Lf || bytes[at] === Byte.Cr) return at;
    // Text goes on after the quotes, as in `"Great" hotel`, so they only belong to it.
    if (/[\r\n]/.test(bytes.toString('latin1', opening, at))) throw this.openQuote();
    return opening;
  }

  /** The fault of the record that follows the complete ones. */
  openQuote(): NextbestError {
    return new NextbestError(
      'bad-csv',
      'a quote opens a cell and is never closed. Close it, or write a quote inside a cell as two.',
      { row: this.firstRow + this.count },
    );
  }

  width(record: number): number {
    return this.firsts[record + 1] - this.firsts[record] - 1;
  }

  /** A record's bytes, without its line end. */
  raw(record: number): Buffer {
    const { bytes, bounds, firsts } = this;
    return bytes.subarray(bounds[firsts[record]] + 1, bounds[firsts[record + 1] - 1]);
  }

  cells(record: number, from = 0): string[] {
    const { bytes, bounds, firsts } = this;
    const cells: string[] = [];
    for (let bound = firsts[record] + from; bound < firsts[record + 1] - 1; bound++) {
      cells.push(fieldText(bytes.toString('utf8', bounds[bound] + 1, bounds[bound + 1])));
    }
    return cells;
  }

  isBlank(record: number): boolean {
    const { bytes, bounds, firsts } = this;
    const start = bounds[firsts[record]] + 1;
    const end = bounds[firsts[record + 1] - 1];
    let needsDecoding = false;
    for (let at = start; at < end; at++) {
      const byte = bytes[at];
      if (byte === Byte.Quote || byte > 0x7f) needsDecoding = true;
      else if (byte > Byte.Space && byte !== this.separator) return false;
    }
    return !needsDecoding || !this.cells(record).some(Boolean);
  }
}
