/** What is known of the customer's case, by slot name. */
export type CaseData = Readonly<Record<string, string | number | null | undefined>>;

const SLOT = /\{([\p{L}\p{N}_.-]+)\}/gu;

export const slotsOf = (text: string): string[] =>
  Array.from(text.matchAll(SLOT), ([, name]) => name);

export const hasStrayBrace = (text: string): boolean => /[{}]/.test(text.replace(SLOT, ''));

/** The text between the slots. */
export const fixedParts = (text: string): string[] =>
  text.split(SLOT).filter((_, at) => at % 2 === 0);

/** A script as an encoder reads it, with each slot's name as plain words. */
export const spokenForm = (text: string): string =>
  text.replace(SLOT, (_, name: string) => name.replace(/[_.-]/g, ' '));

/** A slot's value, or `undefined` if it is missing or blank. */
export function slotValue(data: CaseData, name: string): string | undefined {
  const value = Object.hasOwn(data, name) ? data[name] : undefined;
  if (typeof value === 'number') return Number.isFinite(value) ? String(value) : undefined;
  return (typeof value === 'string' && value.trim()) || undefined;
}

/** The text with its slots filled, or `undefined` if one cannot be. Braces in a value stay as they are. */
export function fillSlots(text: string, data: CaseData): string | undefined {
  if (slotsOf(text).some((name) => slotValue(data, name) === undefined)) return undefined;
  return text.replace(SLOT, (_, name: string) => slotValue(data, name) as string);
}
