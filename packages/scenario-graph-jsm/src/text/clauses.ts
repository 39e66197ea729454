import { COMPANIES, CUSTOMERS, wordSet } from '../actions/lexicon.js';
import type { Word } from './sentences.js';

export type Party = 'customer' | 'company';
export const otherParty = (party: Party): Party => (party === 'customer' ? 'company' : 'customer');

/** What the words before a verb say of it. Without a parser, these are rules of thumb. */
export interface Clause {
  /** The place of its first word. */
  readonly start: number;
  /** Its grammatical subject, which is empty where an earlier one is understood. */
  readonly subject: readonly Word[];
  readonly isNegated: boolean;
  readonly isPassive: boolean;
  /** False for what is only wished, foretold, supposed or ordered. */
  readonly happened: boolean;
}

const NEGATIONS = wordSet('not never neither nor');
const NOBODIES = wordSet('no nobody none nothing');
const MODALS = wordSet('will would can could shall should may might must');
const CONDITIONS = wordSet('if unless whether');
/** Verbs after which "to ask" means that one did ask. */
const DOING_VERBS = wordSet(
  'call phone write email go have continue proceed decide start begin visit',
);
const NOUN_PHRASE = wordSet('NOUN PROPN ADJ DET NUM');
const POSSESSIVES = wordSet("my our their his her your its 's");
const PRONOUNS = wordSet('i we you he she it they');
const FILLERS = wordSet('then also even still just only again finally repeatedly all');
/** How many words a phrase is followed for. It keeps a text without punctuation in linear time. */
const REACH = 8;

export const isNoun = ({ tag }: Word): boolean => tag === 'NOUN' || tag === 'PROPN';
const isBe = ({ lemma }: Word): boolean => lemma === 'be' || lemma === 'get';
const isHelper = (word: Word): boolean =>
  word.tag === 'AUX' ||
  word.tag === 'ADV' ||
  isBe(word) ||
  ['have', 'do', 'keep'].includes(word.lemma) ||
  NEGATIONS.has(word.text) ||
  FILLERS.has(word.text);

/** Where the noun phrase that ends before `end` begins, taking in "the manager at the branch". */
function phraseStart(words: readonly Word[], end: number): number {
  if (end > 0 && PRONOUNS.has(words[end - 1].text)) return end - 1;
  let start = end;
  while (start > Math.max(end - REACH, 0)) {
    const { text, tag } = words[start - 1];
    const joins = tag === 'ADP' && start < end && start > 1 && isNoun(words[start - 2]);
    if (
      !(NOUN_PHRASE.has(tag) || POSSESSIVES.has(text) || NOBODIES.has(text) || joins) &&
      !(tag === 'PRON' && start === end)
    )
      break;
    start--;
  }
  return start;
}

export function readClause(words: readonly Word[], verb: number, reach = REACH): Clause {
  let first = verb;
  while (first > Math.max(verb - REACH, 0) && isHelper(words[first - 1])) first--;
  const helpers = words.slice(first, verb);
  const isGerund = words[verb].text.endsWith('ing');
  const isBare = words[verb].text === words[verb].lemma;
  const isPassive = !isGerund && !isBare && helpers.some(isBe);
  const denies = helpers.some(({ text }) => NEGATIONS.has(text));

  if (first > 1 && words[first - 1].text === 'to' && reach > 0) {
    const governor = readClause(words, first - 2, reach - 1);
    const { lemma } = words[first - 2];
    const fails =
      lemma === 'fail' || lemma === 'unable' || (lemma === 'bother' && governor.isNegated);
    const happened =
      governor.happened && (fails || (DOING_VERBS.has(lemma) && !governor.isNegated));
    return { ...governor, isPassive, isNegated: fails, happened };
  }
  const start = phraseStart(words, first);
  const subject = words.slice(start, first);
  const isNegated =
    denies ||
    subject.some(({ text }) => NOBODIES.has(text)) ||
    words[first - 1]?.text === 'without';
  // "They would not explain" reports a refusal, but "they would explain" reports nothing yet.
  const isForetold =
    !isNegated && helpers.some(({ text, lemma }) => MODALS.has(text) || MODALS.has(lemma));
  const isSupposed = CONDITIONS.has(words[start - 1]?.text);
  const isOrder =
    isBare &&
    subject.length === 0 &&
    !helpers.some(({ text }) => text === 'did' || MODALS.has(text));
  return { start, subject, isNegated, isPassive, happened: !isForetold && !isSupposed && !isOrder };
}

/** The party that a noun phrase names, or nothing if it names a thing. */
export function partyOf(phrase: readonly Word[]): Party | undefined {
  const end = phrase.findIndex(({ tag }) => tag === 'ADP');
  const head = phrase.slice(0, end < 0 ? phrase.length : end).at(-1);
  if (!head) return undefined;
  if (CUSTOMERS.has(head.text) || head.lemma === 'customer') return 'customer';
  return COMPANIES.has(head.text) || COMPANIES.has(head.lemma) || head.tag === 'PROPN'
    ? 'company'
    : undefined;
}

/** Who acts in a passive clause: whoever follows "by", or else the party that is not acted on. */
export function passiveAgent(patient: readonly Word[], after: readonly Word[]): Party {
  if (after[0]?.text !== 'by') return otherParty(partyOf(patient) ?? 'customer');
  return after.slice(1, 3).some(({ text }) => CUSTOMERS.has(text)) ? 'customer' : 'company';
}
