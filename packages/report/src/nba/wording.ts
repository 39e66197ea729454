const SIGNIFICANT = new Intl.NumberFormat('en', {
  minimumSignificantDigits: 3,
  maximumSignificantDigits: 3,
});
const WHOLE = new Intl.NumberFormat('en', { maximumFractionDigits: 0 });
const UNDEFINED = '–';

export const count = (value: number): string => WHOLE.format(value);

/** Three significant digits, or all of a large or whole number's. */
export function figure(value: number | null): string {
  if (value === null) return UNDEFINED;
  return (Math.abs(value) >= 100 || Number.isInteger(value) ? WHOLE : SIGNIFICANT)
    .format(value + 0)
    .replace('-', '−');
}

export const signed = (value: number): string => `${value > 0 ? '+' : ''}${figure(value)}`;

export const times = (lift: number | null): string =>
  lift === null ? UNDEFINED : `${lift.toFixed(2)}×`;

/** A share that is not zero never shows as zero. */
export function percent(share: number): string {
  if (share > 0 && share < 0.001) return '<0.1%';
  return `${Number((100 * share).toFixed(1))}%`;
}

const DAY = new Intl.DateTimeFormat('en-GB', { dateStyle: 'long', timeZone: 'UTC' });

export const day = (time: string): string => DAY.format(new Date(time));

export const sentence = (text: string): string =>
  `${text.charAt(0).toUpperCase()}${text.slice(1).replace(/\.$/, '')}.`;

const MODEL_NAMES = new Map([
  ['crn', 'coupled recurrent network'],
  ['boosted', 'gradient boosting'],
  ['marginal', 'marginal models'],
  ['auto', 'chosen on validation data'],
]);

export const modelName = (kind: string): string => MODEL_NAMES.get(kind) ?? kind;
