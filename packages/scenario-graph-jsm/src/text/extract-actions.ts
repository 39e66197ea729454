import { COMMUNICATIVE_ACTIONS } from '../actions/communicative-actions.js';
import {
  COMPANIES,
  CUSTOMERS,
  EVERYDAY_VERBS,
  MESSAGES,
  negate,
  RECEIVING_VERBS,
  SENDING_VERBS,
  wordSet,
} from '../actions/lexicon.js';
import type { VerbTable } from '../actions/verb-table.js';
import type { Action } from '../graph/scenario-graph.js';
import {
  type Clause,
  isNoun,
  otherParty,
  type Party,
  partyOf,
  passiveAgent,
  readClause,
} from './clauses.js';
import { readSentences, type Word } from './sentences.js';

/** An action found in a text, with the verb as it was written. */
export interface ExtractedAction extends Action {
  readonly word: string;
  readonly negated: boolean;
  readonly passive: boolean;
  readonly attacks: readonly number[];
  readonly text: string;
  readonly span: readonly [number, number];
}

/** A communicative verb at its place in a sentence. */
interface Mention extends Clause {
  readonly at: number;
  readonly verb: string;
  readonly agent: Party;
}

const CONTRASTS = wordSet('but however yet nevertheless');
const OPENERS = wordSet('that about with for to of on by at up back me us them him her');
const CLOSERS = wordSet('and or so then that when who which');
const NOTHINGS = wordSet('no nothing');
const OBJECT_REACH = 4;
/** How many actions back a cause is looked for. */
const CAUSE_REACH = 20;

const isBreak = ({ text }: Word): boolean =>
  text === 'because' || text === ';' || CONTRASTS.has(text);
const isParty = (word: Word): boolean => COMPANIES.has(word.lemma) || CUSTOMERS.has(word.lemma);
const topicsOf = (words: readonly Word[], withParties = false): string[] =>
  words.filter((word) => isNoun(word) && (withParties || !isParty(word))).map(({ lemma }) => lemma);

function lookUp(words: readonly Word[], at: number, table: VerbTable): string | undefined {
  const { lemma, tag } = words[at];
  if (tag !== 'VERB') return undefined;
  if (table.has(lemma)) return table.require(lemma);
  const object = words.slice(at + 1, at + 1 + OBJECT_REACH);
  if (lemma === 'hang' && object[0]?.text === 'up') return 'ignore';
  if (!SENDING_VERBS.has(lemma) && !RECEIVING_VERBS.has(lemma)) return EVERYDAY_VERBS.get(lemma);
  // "Heard back" is a message, and "got my money back" is not.
  const message = object.find(
    (word) => MESSAGES.has(word.lemma) && (isNoun(word) || lemma === 'hear'),
  );
  return message && MESSAGES.get(message.lemma);
}

function findMentions(words: readonly Word[], table: VerbTable): Mention[] {
  const mentions: Mention[] = [];
  let understood: readonly Word[] = [];
  for (const [at, word] of words.entries()) {
    if (word.tag !== 'VERB') continue;
    const clause = readClause(words, at);
    // In "I sent a letter asking why", the words before "asking" are no subject.
    const hasOwn =
      clause.subject.length > 0 &&
      !(
        word.text.endsWith('ing') &&
        words[at - 1] === clause.subject.at(-1) &&
        mentions.length > 0
      );
    if (hasOwn) understood = clause.subject;
    const meant = lookUp(words, at, table);
    if (!meant || !clause.happened) continue;

    const after = words.slice(at + 1, at + 1 + OBJECT_REACH);
    // A complaint that drops its subject, as in "Called twice", is in the first person.
    let agent = understood.length > 0 ? (partyOf(understood) ?? 'company') : 'customer';
    if (clause.isPassive) agent = passiveAgent(understood, after);
    else if (RECEIVING_VERBS.has(word.lemma)) agent = otherParty(agent);
    else if (!hasOwn && word.text.endsWith('ing')) agent = mentions.at(-1)?.agent ?? agent;
    const isNegated = clause.isNegated || NOTHINGS.has(after[0]?.text);
    const verb = isNegated ? negate(meant, agent) : meant;
    const start = hasOwn ? clause.start : clause.start + clause.subject.length;
    if (verb && table.has(verb)) mentions.push({ ...clause, start, isNegated, at, verb, agent });
  }
  return mentions;
}

/** The words from `from` up to the next break or `limit`, without loose ends. */
function stretch(words: readonly Word[], from: number, limit: number): Word[] {
  let end = from;
  while (end < limit && !isBreak(words[end])) end++;
  while (end > from && (words[end - 1].tag === 'PUNCT' || CLOSERS.has(words[end - 1].text))) end--;
  return words.slice(from, end);
}

/** What an action is about: what follows its verb, or the thing that a passive puts first. */
function matterOf({ isPassive, subject }: Mention, rest: readonly Word[]): readonly Word[] {
  if (isPassive && subject.length > 0 && !partyOf(subject)) return subject;
  const skips = (word: Word, i: number): boolean =>
    OPENERS.has(word.text) ||
    (isParty(word) && isNoun(word)) ||
    (word.tag === 'DET' && rest.slice(i + 1, i + 2).some(isParty));
  const start = rest.findIndex((word, i) => rest[i - 1]?.text === 'about' || !skips(word, i));
  return start < 0 ? [] : rest.slice(start);
}

/**
 * Finds the communicative actions of an English complaint, in the order of the text.
 *
 * An action keeps the subject of the one before if they share a noun, or if it names none. It attacks
 * the one before if "but" or "because" stands between them, and the latest whose subject its cause
 * speaks of.
 */
export async function extractActions(
  text: string,
  { verbs = COMMUNICATIVE_ACTIONS }: { readonly verbs?: VerbTable } = {},
): Promise<ExtractedAction[]> {
  const quoteWords = (words: readonly Word[]): string | undefined =>
    words.length > 0 ? text.slice(words[0].start, words[words.length - 1].end) : undefined;
  const actions: ExtractedAction[] = [];
  const topics: (readonly string[])[] = [];
  for (const { words } of await readSentences(text)) {
    const mentions = findMentions(words, verbs);
    for (const [i, mention] of mentions.entries()) {
      const { at, start, verb, agent } = mention;
      const rest = stretch(words, at + 1, Math.max(mentions[i + 1]?.start ?? words.length, at + 1));
      const matter = matterOf(mention, rest);
      const because = words
        .slice(at + 1 + rest.length, at + 3 + rest.length)
        .findIndex((word) => word.text === 'because');
      const cause = because < 0 ? [] : stretch(words, at + 2 + rest.length + because, words.length);

      const last = actions.length - 1;
      // One may complain about the manager, but mostly the parties are only spoken to.
      const isAbout = rest[rest.indexOf(matter[0]) - 1]?.text === 'about';
      const own = topicsOf(matter, isAbout);
      const continues =
        last >= 0 && (own.length === 0 || own.some((topic) => topics[last].includes(topic)));
      const between = words.slice(i > 0 ? mentions[i - 1].at : 0, at);
      const isLinked = between.some(
        (word) => CONTRASTS.has(word.text) || (i > 0 && word.text === 'because'),
      );
      const causes = topicsOf(cause);
      const disputed = topics
        .slice(-CAUSE_REACH)
        .findLast((known) => known.some((topic) => causes.includes(topic)));
      const attacks = new Set([isLinked ? last : -1, disputed ? topics.lastIndexOf(disputed) : -1]);

      topics.push(continues ? [...new Set([...topics[last], ...own])] : own);
      actions.push({
        verb,
        agent,
        subject: (continues && actions[last].subject) || quoteWords(matter),
        cause: quoteWords(cause),
        attacks: [...attacks].filter((target) => target >= 0),
        word: quoteWords([words[at]]) as string,
        negated: mention.isNegated,
        passive: mention.isPassive,
        text: quoteWords(words) as string,
        span: [words[start].start, (rest.at(-1) ?? words[at]).end],
      });
    }
  }
  return actions;
}
