import { isMissingMark, type RejectLevel } from './number-format.js';

const ISO = /^(\d{4}-\d\d-\d\d)(?:[T ](\d\d:\d\d(?::\d\d(?:\.\d+)?)?)(Z|[-+]\d\d:\d\d)?)?$/;

/** Whether a cell could be read as a date or time. */
export function looksLikeTime(text: string): boolean {
  return ISO.test(text);
}

/** Reads the distinct texts of one column as milliseconds since 1970, NaN where missing. */
export function parseTimes(levels: readonly string[], reject: RejectLevel): Float64Array {
  return Float64Array.from(levels, (text, level) => {
    if (isMissingMark(text)) return Number.NaN;
    const [, date, clock = '00:00', zone = 'Z'] = ISO.exec(text) ?? [];
    const time = Date.parse(`${date}T${clock}${zone}`);
    return Number.isNaN(time) ? reject(level, 'is not a date.') : time;
  });
}
