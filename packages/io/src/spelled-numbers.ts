import {
  type Categories,
  type Column,
  type DecimalMark,
  NextbestError,
  parseNumbers,
  possibleMarks,
  quote,
  type Table,
} from '@nextbest/core';
import { type ReadOptions, textColumns } from './read-options.js';

/** What programs write for a missing number. "None" or "-" may be a choice, so they stay text. */
export const EXPORTED_BLANK = /^(NA|#?N\/A|<NA>|NULL|NaN|\\N)$/i;

/** A number whose value says all that its spelling does: no unit, plus, leading zero or 16th digit. */
const BARE_NUMBER = /^[-−]?(?!0\d|\d{16})\d[\d.,'’\s]*(e[-+]?\d+)?$/i;
const isBare = (text: string): boolean => BARE_NUMBER.test(text) && !/(\D\d{3}){5}/.test(text);

export interface NumberClues {
  /** The decimal marks that the file's columns of plain numbers have shown. */
  readonly marks?: Iterable<DecimalMark>;
  readonly separator?: string;
}

/**
 * Turns into numbers the text columns that hold nothing else, such as `1,234.5` or `12,5`.
 * A column that could be read in two ways follows the rest of the file.
 */
export function settleNumbers(table: Table, options: ReadOptions, clues: NumberClues = {}): Table {
  const isText = textColumns(options);
  const candidates = table.names.flatMap((name) => {
    const column = table.column(name);
    if (isText(name) || !holdsBareNumbers(column)) return [];
    return [{ name, column, marks: possibleMarks(column.levels) }];
  });
  const proven = new Set(clues.marks);
  for (const { marks } of candidates) if (marks.length === 1) proven.add(marks[0]);
  const fileMark = options.decimal ?? (proven.size === 1 ? [...proven][0] : undefined);

  let settled = table;
  for (const { name, column, marks } of candidates) {
    const { codes, levels } = column;
    const reject = (level: number, problem: string): never => {
      const place = table.place(codes.indexOf(level), name);
      throw new NextbestError('bad-number', `${quote(levels[level])} ${problem}`, place);
    };
    if (!fileMark && marks.length === 2) {
      const marked = levels.findIndex((level) => /[.,]/.test(level));
      // Left as text, such a column is refused only if it is used as numbers.
      if (levels[marked]?.includes(',') && clues.separator !== ',') continue;
      // Semicolons go with decimal commas, and so with points between thousands.
      if (marked >= 0 && clues.separator === ';') {
        reject(
          marked,
          'could have a decimal point or a thousands mark. Save the file without thousands marks, and with commas between the columns.',
        );
      }
    }
    const mark = fileMark ?? '.';
    if (!marks.includes(mark)) continue;
    const values = parseNumbers(levels, reject, mark);
    const numbers = new Float64Array(codes.length);
    for (let row = 0; row < codes.length; row++) {
      numbers[row] = codes[row] < 0 ? Number.NaN : values[codes[row]];
    }
    settled = settled.with(name, numbers);
  }
  return settled;
}

function holdsBareNumbers(column: Column): column is Categories {
  return (
    !(column instanceof Float64Array) &&
    column.levels.every((level) => isBare(level) || EXPORTED_BLANK.test(level)) &&
    column.levels.some((level) => isBare(level))
  );
}
