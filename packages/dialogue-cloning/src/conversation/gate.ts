import type { Script } from '../data/scripts.js';
import { fillSlots, slotValue } from '../data/slots.js';
import { spacedWords, wordsOf } from '../data/words.js';
import { type Check, type Guards, selects } from './guards.js';
import type { ConversationState } from './state.js';

/**
 * What has to be said in order to say a script: any disclosures that are still due, then the
 * script. `undefined` if a precondition or an unfilled slot rules out any of them. Every word that
 * a conversation says has passed through here.
 */
export function clear(
  script: Script,
  scripts: ReadonlyMap<string, Script>,
  { preconditions = [], disclosures = [] }: Guards,
  { facts, said, caseData }: ConversationState,
): { script: Script; text: string }[] | undefined {
  const lines: Script[] = [];
  const met = new Set(said);
  const add = (next: Script): void => {
    met.add(next.id);
    for (const { script: id, before } of disclosures) {
      if (!met.has(id) && selects(before, next)) add(scripts.get(id) as Script);
    }
    lines.push(next);
  };
  add(script);
  const cleared = lines.flatMap((line) => {
    const text = fillSlots(line.text, caseData);
    const early = preconditions.some(
      (guard) => !facts.includes(guard.requires) && selects(guard, line),
    );
    return text === undefined || early ? [] : [{ script: line, text }];
  });
  return cleared.length === lines.length ? cleared : undefined;
}

const isNumber = (word: string): boolean => /^\d+$/.test(word);
/** Room for "sure, it is" and the like, but not for a list of guesses. */
const SPARE_WORDS = 12;

/** Whether an utterance gives a check's answer, and no rival number beside it. */
export function passes(
  { answer }: Check,
  utterance: string,
  { caseData }: ConversationState,
): boolean {
  const value = slotValue(caseData, answer) ?? '';
  const [expected, heard] = [wordsOf(value), wordsOf(utterance)];
  const isRival = (word: string): boolean =>
    isNumber(word) &&
    !expected.includes(word) &&
    expected.some((part) => isNumber(part) && part.length === word.length);
  return (
    expected.length > 0 &&
    heard.length <= expected.length + SPARE_WORDS &&
    spacedWords(utterance).includes(spacedWords(value)) &&
    !heard.some(isRival)
  );
}
