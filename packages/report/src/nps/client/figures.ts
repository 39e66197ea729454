/** With a true minus sign, and never as −0. */
export const whole = (value: number): string =>
  (Math.round(value) || 0).toLocaleString('en').replace('-', '−');

export const tenths = (value: number): string => value.toFixed(1);

export const percent = (share: number): string => `${Math.round(share * 100)}%`;

/** For a label in a chart; the whole text is always beside it or in its tooltip. */
export function abridge(text: string, longest: number): string {
  const characters = [...text];
  return characters.length > longest ? `${characters.slice(0, longest - 1).join('')}…` : text;
}
