import type { RuleThresholds } from '@nextbest/core';
import type { Problem } from './search/problem.js';

/**
 * Tried in turn until one gives a rule. A support is a `share` of its class, and at least `rows`
 * where the class is large enough. A confidence closes `gap` of the way from its class's share to 1.
 */
const ATTEMPTS = [
  { share: 0.02, rows: 10, gap: 0.25 },
  { share: 0.005, rows: 5, gap: 0.1 },
];

/** Rules longer than this are hard to act on. */
const USABLE_LENGTH = 4;
const MOST_ATTRIBUTE_SETS = 250_000;

/** The longest usable rule that keeps the number of attribute sets in hand. */
function usableLength({ dataset, settings }: Problem): number {
  const attributes = dataset.attributes.length;
  let length = 1;
  for (let sets = attributes; length < USABLE_LENGTH; length++) {
    sets *= (attributes - length) / (length + 1);
    if (sets > MOST_ATTRIBUTE_SETS) break;
  }
  return Math.max(length, settings.minStable + settings.minFlexible + 1);
}

const roundUp = (share: number): number => Math.ceil(share * 100 - 1e-9) / 100;

/** The thresholds to try, in order: just one, when the user gave both supports and confidences. */
export function thresholdsToTry(problem: Problem): RuleThresholds[] {
  const { sizes, settings } = problem;
  const { minSupport, minConfidence, maxLength, minUplift } = settings.given;
  const known = Math.max(1, sizes[0] + sizes[1] + sizes[2]);
  const longest = maxLength ?? (minSupport ? undefined : usableLength(problem));
  // Among three classes, two modest confidences can still make the desired one less likely.
  const least = minUplift ?? (minConfidence ? undefined : 0);
  return ATTEMPTS.slice(0, minSupport && minConfidence ? 1 : undefined).map(
    ({ share, rows, gap }) => {
      const support = (size: number): number =>
        Math.max(2, Math.ceil(size * share), Math.min(rows, Math.ceil(size / 4)));
      const confidence = (size: number): number => roundUp(size / known + gap * (1 - size / known));
      return {
        minSupport: minSupport ?? [support(sizes[0]), support(sizes[1])],
        minConfidence: minConfidence ?? [confidence(sizes[0]), confidence(sizes[1])],
        ...(longest === undefined ? {} : { maxLength: longest }),
        ...(least === undefined ? {} : { minUplift: least }),
      };
    },
  );
}
