import { OPINION_WORDS, wordList } from './opinion-words.js';
import type { Word } from './words.js';

const NEGATIONS = new Set(
  wordList('not no never cannot nobody none nothing neither nor without hardly rarely barely'),
);
/** How many words a negation reaches. */
const REACH = 5;
/** "Could have been cleaner" and "I wish it were quiet" are complaints. */
const WISHES = new Set(wordList('could should wish need needs needed'));
const LONGEST_PHRASE = 4;
const PHRASE_OPENINGS = new Set(
  [...OPINION_WORDS.keys()].flatMap((phrase) => /^\w+ \w+/.exec(phrase) ?? []),
);
const FIRST_WORDS = new Set([...PHRASE_OPENINGS].map((opening) => opening.split(' ')[0]));

function phraseAt(words: readonly Word[], at: number): [valence: number, length: number] | null {
  const first = words[at].text;
  if (!FIRST_WORDS.has(first) || !PHRASE_OPENINGS.has(`${first} ${words[at + 1]?.text}`)) {
    return null;
  }
  for (let length = Math.min(LONGEST_PHRASE, words.length - at); length > 1; length--) {
    const phrase = words.slice(at, at + length).map((word) => word.text);
    const valence = OPINION_WORDS.get(phrase.join(' '));
    if (valence !== undefined) return [valence, length];
  }
  return null;
}

export interface Opinion {
  /** Above 0 for praise, below for a complaint; a plain "good" is 2. */
  readonly score: number;
  /** For each word, whether it is within reach of a negation. */
  readonly negated: readonly boolean[];
}

/** What a clause's opinion words add up to, once negation, excess and wishes are allowed for. */
export function readOpinion(words: readonly Word[]): Opinion {
  const negated: boolean[] = [];
  let score = 0;
  let negation = -Infinity;
  let unanswered = false;
  let wish = -Infinity;
  for (let at = 0; at < words.length; ) {
    const { text } = words[at];
    const phrase = phraseAt(words, at);
    let [valence, length] = phrase ?? [words[at].valence, 1];
    const inReach = at - negation <= REACH;
    const before = words[at - 1]?.text;

    if (!phrase && NEGATIONS.has(text)) {
      negation = at;
      unanswered = true;
    } else if (WISHES.has(text) || isUnreal(text, words[at + 1]?.text)) {
      wish = at;
    } else if (before === 'too' && !words[at].isFunction && valence < 2) valence = -2;
    else if (before === 'too' && (text === 'much' || text === 'many')) valence = -1;

    if (valence !== 0) {
      const comparative = before === 'more' || text.endsWith('er');
      const extreme = comparative || before === 'so' || before === 'such' || text === 'worse';
      // "Could not have been nicer" and "never been treated so rudely" mean what they say, and more.
      if (inReach && extreme && isSuperlative(words, negation)) valence = 3 * Math.sign(valence);
      else if (inReach) valence = valence > 0 ? -2 : Math.min(2, -0.75 * valence);
      else if (at - wish <= REACH && valence > 0 && (comparative || words[wish].text !== 'could')) {
        valence = -1;
      }
      if (inReach) unanswered = false;
      score += valence;
    }
    for (; length > 0; length--, at++) negated.push(inReach);
  }
  // A negation of something plain is usually a complaint too: "they never rang".
  return { score: unanswered ? score - 1 : score, negated };
}

/** "It used to be good" and "it would have been nice" say that it is not. */
function isUnreal(text: string, next?: string): boolean {
  return (text === 'used' && next === 'to') || (text === 'would' && next === 'have');
}

function isSuperlative(words: readonly Word[], negation: number): boolean {
  const { text } = words[negation];
  return text === 'never' || text === 'cannot' || words[negation - 1]?.text === 'could';
}
