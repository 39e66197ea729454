import { checkNumber, type Random } from '@nextbest/core';

const LETTERS = 'abcdefghijklmnopqrstuvwxyz';

/**
 * Corrupts a share of a text's words, as speech recognition does: in equal parts a word is lost,
 * is heard as another word of `vocabulary`, or is heard with one letter wrong.
 */
export function mishear(
  text: string,
  rate: number,
  vocabulary: readonly string[],
  random: Random,
): string {
  checkNumber('rate', rate, { min: 0, max: 1 });
  const faults = [
    (): string => '',
    (): string => vocabulary[random.below(vocabulary.length)] ?? '',
    (word: string): string => {
      const at = random.below(word.length);
      const others = LETTERS.replace(word[at].toLowerCase(), '');
      return word.slice(0, at) + others[random.below(others.length)] + word.slice(at + 1);
    },
  ];
  return text
    .replace(/\S+/g, (word) =>
      random.uniform() < rate ? faults[random.below(faults.length)](word) : word,
    )
    .replace(/ {2,}/g, ' ')
    .trim();
}
