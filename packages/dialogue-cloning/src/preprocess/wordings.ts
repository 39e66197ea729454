import type { Turn } from '../data/dialogues.js';
import type { Script } from '../data/scripts.js';
import { fixedParts, slotsOf } from '../data/slots.js';
import { spacedWords, wordsOf } from '../data/words.js';

/** Otherwise "Hello {name}" would claim every reply that opens with a greeting. */
const LEAST_FIXED_SHARE = 0.25;

/** Scripts with the same wording cannot be told apart, so a reply takes the policies of all. */
export interface Wording {
  readonly text: string;
  readonly parts: readonly string[];
  readonly fixedLength: number;
  readonly policies: readonly string[];
}

export function toWordings(scripts: readonly Script[]): Wording[] {
  const wordings = new Map<string, Wording>();
  for (const { text, policies } of scripts.filter((script) => script.policies.length > 0)) {
    const parts = fixedParts(text).map(spacedWords);
    const fixedLength = parts.join('').trim().length;
    const key = fixedLength > 0 ? parts.join('|') : text;
    const all = new Set([...(wordings.get(key)?.policies ?? []), ...policies]);
    wordings.set(key, { text, parts, fixedLength, policies: [...all] });
  }
  return [...wordings.values()].sort((a, b) => b.fixedLength - a.fixedLength);
}

/** Whether a reply's `spacedWords` are the wording with its slots filled. */
export function fillsIn({ parts, fixedLength }: Wording, words: string): boolean {
  if (parts.length === 1) return words === parts[0];
  if (fixedLength < LEAST_FIXED_SHARE * words.length) return false;
  if (!words.startsWith(parts[0]) || !words.endsWith(parts.at(-1) as string)) return false;
  let from = 0;
  return parts.every((part) => {
    const found = words.indexOf(part, from);
    from = found + part.length - 1;
    return found >= 0;
  });
}

const FIELD_NAME = /([\p{L}_]{1,80}) ?[=:]/gu;

/** A script that is only a slot is known by its value: a field of that name in a system turn. */
export function readsOut({ text }: Wording, reply: string, earlier: readonly Turn[]): boolean {
  const name = wordsOf(slotsOf(text).join(' '));
  const value = reply.trim().replace(/\.+$/, '');
  return earlier.some((turn) => {
    const at = value ? turn.text.indexOf(value) : -1;
    const field =
      at > 0 && [...turn.text.slice(0, at).matchAll(FIELD_NAME)].at(-1)?.[1].toLowerCase();
    return field && name.every((word) => field.includes(word));
  });
}
