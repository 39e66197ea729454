import type { Column } from '@nextbest/core';

/** A column's values in the given rows, with only the levels that they use. Row -1 has no value. */
export function pickRows(column: Column, rows: Int32Array): Column {
  if (column instanceof Float64Array) {
    const values = new Float64Array(rows.length);
    for (let at = 0; at < rows.length; at++) {
      values[at] = rows[at] < 0 ? Number.NaN : column[rows[at]];
    }
    return values;
  }
  const codes = new Int32Array(rows.length).fill(-1);
  const levels: string[] = [];
  const newCodes = new Int32Array(column.levels.length).fill(-1);
  for (let at = 0; at < rows.length; at++) {
    const code = rows[at] < 0 ? -1 : column.codes[rows[at]];
    if (code < 0) continue;
    if (newCodes[code] < 0) newCodes[code] = levels.push(column.levels[code]) - 1;
    codes[at] = newCodes[code];
  }
  return { codes, levels };
}
