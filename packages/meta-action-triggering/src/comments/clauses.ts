import { wordList } from './opinion-words.js';
import { type Dictionary, WORD, type Word } from './words.js';

/** A stretch of a comment that makes one point. */
export interface Clause {
  /** Exactly as written. */
  readonly text: string;
  /** Where the text begins in the comment. */
  readonly start: number;
  readonly words: readonly Word[];
  /** Whether it opens with a word such as "but". */
  readonly contrasts: boolean;
}

const set = (words: string): ReadonlySet<string> => new Set(wordList(words));
const CONTRASTS = set('but however although though whereas yet except despite');
/** "Nothing but praise" and "even though" are not cut in two. */
const BINDS_CONTRAST = set('nothing anything everything even as');
const VERBS = set('is are was were am has have had do does did will would can cannot could should');
const SUBJECTS = set('i we you he she they it nobody everyone');
const ABBREVIATIONS = set('mr mrs ms dr st ave approx vs');
/** A comment without punctuation is read in pieces of this many words. */
const LONGEST_SENTENCE = 80;

/** What stands between a word and the one before it, from the weakest break to the strongest. */
enum Break {
  None,
  Comma,
  Clause,
  Sentence,
}

function breakBetween(before: string, gap: string, after: string): Break {
  if (gap === ' ') return Break.None;
  if (gap === '.' && !(before.length > 1 && /^\p{Lu}/u.test(after))) return Break.None;
  if (/^\. ?$/.test(gap) && (ABBREVIATIONS.has(before) || /^\p{L}$/u.test(before))) {
    return Break.None;
  }
  if (/[.!?…。！？\n]|\s{3}/.test(gap)) return Break.Sentence;
  if (/[;；，]/.test(gap)) return Break.Clause;
  return /[,:(—–] |, ?|--| - | \(|—/.test(gap) && !/^\d+,\d+$/.test(before + gap + after)
    ? Break.Comma
    : Break.None;
}

/** Whether words could stand alone: "the room was cold", "we left", or "rude staff". */
function makesAPoint(words: readonly Word[], from: number, to: number): boolean {
  let subject = false;
  let opinion = false;
  for (let i = from; i < to; i++) {
    const { text, valence, isFunction } = words[i];
    if (subject && VERBS.has(text)) return true;
    if (SUBJECTS.has(text) && i <= from + 1 && to - i > 2) return true;
    if (valence !== 0) opinion = true;
    else if (!isFunction) subject = true;
  }
  return subject && opinion;
}

/** A comment's sentences, each cut at contrasts and where a comma or "and" joins two points. */
export function splitClauses(comment: string, dictionary: Dictionary): Clause[][] {
  const words: Word[] = [];
  const starts: number[] = [];
  const breaks: Break[] = [];
  let end = 0;
  for (const { 0: spelling, index } of comment.matchAll(WORD)) {
    const before = words.at(-1)?.text ?? '';
    let kind = before ? breakBetween(before, comment.slice(end, index), spelling) : Break.None;
    for (const word of dictionary.lookUp(spelling)) {
      if (word.text === 'and' && kind === Break.None) kind = Break.Comma;
      if (opensContrast(word, before, kind)) kind = Math.max(kind, Break.Clause);
      words.push(word);
      starts.push(index);
      breaks.push(kind);
      kind = Break.None;
    }
    end = index + spelling.length;
  }

  const sentences: Clause[][] = [];
  let clauses: Clause[] = [];
  for (let sentenceStart = 0, from = 0, at = 1; at <= words.length; at++) {
    const kind = breaks[at] ?? Break.Sentence;
    let next = at + 1;
    if (kind === Break.Comma) while (breaks[next] === Break.None) next++;
    const ends = kind === Break.Sentence || at - sentenceStart >= LONGEST_SENTENCE;
    const cut =
      ends ||
      (kind === Break.Clause &&
        (at - from > 1 || words[from].valence !== 0) &&
        breaks[at + 1] < Break.Sentence) ||
      (kind === Break.Comma && makesAPoint(words, at, next) && makesAPoint(words, from, at));
    // The two halves of "wasn't" share a start, and stay together.
    if (!cut || starts[at] === starts[at - 1]) continue;
    const start = from === 0 ? 0 : starts[from];
    const text = trimEnd(comment.slice(start, starts[at]));
    const contrasts = CONTRASTS.has(words[from].text);
    clauses.push({ text, start, words: words.slice(from, at), contrasts });
    from = at;
    if (!ends) continue;
    sentences.push(clauses);
    clauses = [];
    sentenceStart = at;
  }
  return sentences;
}

function opensContrast({ text }: Word, before: string, kind: Break): boolean {
  if (text === 'yet') return kind === Break.Comma;
  return CONTRASTS.has(text) && !BINDS_CONTRAST.has(before);
}

function trimEnd(text: string): string {
  let end = text.length;
  while (/[\s,;:(—–-]/.test(text.charAt(end - 1))) end--;
  return text.slice(0, end);
}
