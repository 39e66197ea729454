import { type Categories, encodeCategories, NextbestError, quote } from '@nextbest/core';

const LABELS = {
  year: () => '',
  half: (month: number) => `-H${Math.floor(month / 6) + 1}`,
  quarter: (month: number) => `-Q${Math.floor(month / 3) + 1}`,
  month: (month: number) => `-${String(month + 1).padStart(2, '0')}`,
};
type Length = keyof typeof LABELS;

const ONE_PERIOD: Record<Length, RegExp> = {
  year: /^\d{4}$/,
  half: /^\d{4}-H[12]$/,
  quarter: /^\d{4}-Q[1-4]$/,
  month: /^\d{4}-(0[1-9]|1[0-2])$/,
};

/** Reads `quarter` as a length of period, and `2016-Q1` as that length and the only one to keep. */
export function parsePeriod(period: string): { length: Length; only?: string } {
  for (const length of Object.keys(LABELS) as Length[]) {
    if (period.toLowerCase() === length) return { length };
    if (ONE_PERIOD[length].test(period.toUpperCase()))
      return { length, only: period.toUpperCase() };
  }
  throw new NextbestError(
    'bad-option',
    `period must be year, half, quarter or month, or one period such as 2016, 2016-H1, 2016-Q1 or 2016-03; got ${quote(period)}.`,
    { value: period },
  );
}

/** Each time's calendar period, in UTC. */
export function toPeriods(times: Float64Array, length: Length): Categories {
  return encodeCategories(times.length, (row) => {
    if (Number.isNaN(times[row])) return undefined;
    const date = new Date(times[row]);
    return date.getUTCFullYear() + LABELS[length](date.getUTCMonth());
  });
}
