// A sentence vector blurs exact words: "confirmed" against "failed", or the name of a hotel. So
// each turn is also read as TF-IDF weights of its words and pairs of words.
import { clipped, wordsAndMarksOf } from '../../data/words.js';

/** The commonest terms of the training turns, with their inverse document frequencies. */
export interface Lexicon {
  readonly terms: readonly string[];
  readonly weights: readonly number[];
  /** The weight of any other term. */
  readonly rareWeight: number;
}

/** A vector of length 1. A key from 0 up is a place in the lexicon; any other is a hash. */
export interface Terms {
  readonly keys: Int32Array;
  readonly weights: Float32Array;
}

const MOST_TERMS = 2048;
/** A saved model holds its terms, so they must not be one customer's name or number. */
const FEWEST_TEXTS = 4;

function termsOf(text: string): Set<string> {
  const words = wordsAndMarksOf(clipped(text));
  const terms = new Set(words);
  for (let at = 1; at < words.length; at++) terms.add(`${words[at - 1]} ${words[at]}`);
  return terms;
}

export async function fitLexicon(
  texts: readonly string[],
  checkpoint: () => Promise<void>,
): Promise<Lexicon> {
  const counts = new Map<string, number>();
  for (const text of texts) {
    for (const term of termsOf(text)) counts.set(term, (counts.get(term) ?? 0) + 1);
    await checkpoint();
  }
  const common = [...counts]
    .filter(([term, count]) => count >= FEWEST_TEXTS && !/\d{3}/.test(term))
    .sort((a, b) => b[1] - a[1])
    .slice(0, MOST_TERMS);
  const weightOf = (count: number): number =>
    Math.fround(1 + Math.log((1 + texts.length) / (1 + count)));
  return {
    terms: common.map(([term]) => term),
    weights: common.map(([, count]) => weightOf(count)),
    rareWeight: weightOf(FEWEST_TEXTS),
  };
}

/** FNV-1a, made negative and kept to 30 bits, which a Map holds without boxing. */
function hash(term: string): number {
  let value = 0x811c9dc5;
  for (let at = 0; at < term.length; at++)
    value = Math.imul(value ^ term.charCodeAt(at), 0x01000193);
  return -1 - (value >>> 2);
}

export function termReader(lexicon: Lexicon): (text: string) => Terms {
  const places = new Map(lexicon.terms.map((term, place) => [term, place]));
  return (text) => {
    const keys = Int32Array.from(termsOf(text), (term) => places.get(term) ?? hash(term));
    const weights = Float32Array.from(keys, (key) =>
      key < 0 ? lexicon.rareWeight : lexicon.weights[key],
    );
    const length = Math.hypot(...weights);
    return { keys, weights: weights.map((weight) => weight / length) };
  };
}

/** Writes the cosine of each of `rows` with each of `columns` into a matrix of `width` columns. */
export function writeOverlaps(
  rows: readonly Terms[],
  columns: readonly (Terms | undefined)[],
  matrix: Float32Array,
  width: number,
): void {
  // For each key: the start of a row that has it, its weight there, and so on.
  const postings = new Map<number, number[]>();
  for (const [row, { keys, weights }] of rows.entries()) {
    for (let at = 0; at < keys.length; at++) {
      const entries = postings.get(keys[at]);
      if (entries) entries.push(row * width, weights[at]);
      else postings.set(keys[at], [row * width, weights[at]]);
    }
  }
  for (const [column, terms] of columns.entries()) {
    for (let at = 0; terms && at < terms.keys.length; at++) {
      const entries = postings.get(terms.keys[at]);
      for (let i = 0; entries && i < entries.length; i += 2)
        matrix[entries[i] + column] += entries[i + 1] * terms.weights[at];
    }
  }
}
