const IDEOGRAPH = '\\p{sc=Han}\\p{sc=Hiragana}\\p{sc=Katakana}\\p{sc=Thai}';
/** Scripts that are written without spaces give a word for each character. */
const WORD = `[${IDEOGRAPH}]|(?:(?![${IDEOGRAPH}])[\\p{L}\\p{M}\\p{N}])+`;
const WORDS = new RegExp(WORD, 'gu');
const WORDS_AND_MARKS = new RegExp(`${WORD}|\\S`, 'gu');

/** Apostrophes go, so that "don't", "don’t" and a recogniser's "dont" are one word. */
const folded = (text: string): string =>
  text
    .normalize('NFKC')
    .toLowerCase()
    .replace(/['’‘`]/g, '');

export const wordsOf = (text: string): string[] => folded(text).match(WORDS) ?? [];
export const wordsAndMarksOf = (text: string): string[] =>
  folded(text).match(WORDS_AND_MARKS) ?? [];

/** A text's words between spaces, so that `includes` finds only whole words. */
export const spacedWords = (text: string): string =>
  ` ${wordsOf(text).join(' ')} `.replace('  ', ' ');

/** An utterance longer than this is not something that a caller said in one turn. */
export const LONGEST_UTTERANCE = 2000;

/** The opening and the end of a sequence that is too long: a turn's point is in one or the other. */
export function bothEnds<T extends { length: number; slice(from: number, to?: number): T }>(
  items: T,
  longest: number,
): T[] {
  if (items.length <= longest) return [items];
  const opening = Math.floor(longest / 2);
  return [items.slice(0, opening), items.slice(items.length - longest + opening)];
}

export const clipped = (text: string): string => bothEnds(text, LONGEST_UTTERANCE).join(' ');
