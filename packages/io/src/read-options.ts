import { type DecimalMark, labelKey, type TaskOptions } from '@nextbest/core';

export interface ReadOptions extends TaskOptions {
  /** Columns to keep as they are spelled, even if they hold only numbers. They need not exist. */
  readonly text?: readonly string[];
  /** Settles values such as `1.234` in a file whose other numbers do not. */
  readonly decimal?: DecimalMark;
  /** The sheet of a workbook to read. By default, the first that holds a table. */
  readonly sheet?: string;
}

/** Tells whether a column was asked for as text. */
export function textColumns({ text = [] }: ReadOptions): (name: string) => boolean {
  const keys = new Set(text.map(labelKey));
  return (name) => keys.has(labelKey(name));
}
