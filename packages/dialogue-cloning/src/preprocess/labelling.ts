// Section 4.1: a reply takes the policies of the script that it is most like, if it is like enough.
import { checkNumber, createCheckpoint, type TaskOptions, type TextEmbedder } from '@nextbest/core';
import type { Dialogue, Turn } from '../data/dialogues.js';
import type { Script } from '../data/scripts.js';
import { fixedParts, slotsOf, spokenForm } from '../data/slots.js';
import { nearest } from '../data/vectors.js';
import { spacedWords, wordsOf } from '../data/words.js';

export interface LabellingOptions extends TaskOptions {
  /** The paper's τ: the least cosine at which a reply takes a script's policies. Default 0.7. */
  readonly threshold?: number;
}

export interface LabellingReport {
  readonly replies: number;
  /** Replies that came with policies. */
  readonly given: number;
  /** Replies that are a script word for word, with its slots filled. */
  readonly verbatim: number;
  /** Replies that are like enough to a script. */
  readonly similar: number;
  /** Replies that teach the policy model nothing. The script models still learn from them. */
  readonly dropped: number;
  readonly threshold: number;
  /** The commonest dropped replies, which may be scripts that the library lacks. */
  readonly commonestDropped: readonly { readonly text: string; readonly count: number }[];
}

export const DEFAULT_THRESHOLD = 0.7;
/** Otherwise "Hello {name}" would claim every reply that opens with a greeting. */
const LEAST_FIXED_SHARE = 0.25;
const LISTED = 10;

/** Scripts with the same wording cannot be told apart, so a reply takes the policies of all. */
interface Wording {
  readonly text: string;
  readonly parts: readonly string[];
  readonly fixedLength: number;
  readonly policies: readonly string[];
}

function toWordings(scripts: readonly Script[]): Wording[] {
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

function fillsIn({ parts, fixedLength }: Wording, words: string): boolean {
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
const LOOK_UPS_READ = 3;

/** A script that is only a slot is known by its value: a field of that name in a system turn. */
function readsOut({ text }: Wording, reply: string, earlier: readonly Turn[]): boolean {
  const name = wordsOf(slotsOf(text).join(' '));
  const value = reply.trim().replace(/\.+$/, '');
  return earlier.some((turn) => {
    const at = value ? turn.text.indexOf(value) : -1;
    const field =
      at > 0 && [...turn.text.slice(0, at).matchAll(FIELD_NAME)].at(-1)?.[1].toLowerCase();
    return field && name.every((word) => field.includes(word));
  });
}

export interface ScriptMatch {
  readonly policies: readonly string[];
  /** 1 for a script said word for word. */
  readonly similarity: number;
  readonly verbatim: boolean;
}

/** The script that each reply is most like, however unlike. */
export async function matchScripts(
  replies: readonly string[],
  scripts: readonly Script[],
  embedder: TextEmbedder,
  options: TaskOptions = {},
): Promise<ScriptMatch[]> {
  const checkpoint = createCheckpoint(options);
  const wordings = toWordings(scripts).filter(({ fixedLength }) => fixedLength > 0);
  if (wordings.length === 0)
    return replies.map(() => ({ policies: [], similarity: -1, verbatim: false }));
  const known = await embedder.embed(
    wordings.map(({ text }) => spokenForm(text)),
    options,
  );
  const matches: ScriptMatch[] = [];
  for (const reply of replies) {
    const words = spacedWords(reply);
    const said = wordings.find((wording) => fillsIn(wording, words));
    const { at, similarity } = said
      ? { at: -1, similarity: 1 }
      : nearest((await embedder.embed([reply]))[0], known);
    matches.push({
      policies: (said ?? wordings[at]).policies,
      similarity,
      verbatim: said !== undefined,
    });
    await checkpoint({ stage: 'labelling', done: matches.length, total: replies.length });
  }
  return matches;
}

/** Gives policies to the agent's turns that have none, from the scripts that they match. */
export async function labelDialogues(
  dialogues: readonly Dialogue[],
  scripts: readonly Script[],
  embedder: TextEmbedder,
  options: LabellingOptions = {},
): Promise<{ dialogues: Dialogue[]; report: LabellingReport }> {
  const threshold = checkNumber('threshold', options.threshold ?? DEFAULT_THRESHOLD, {
    min: 0,
    max: 1,
  });
  const isOpen = (turn: Turn): boolean => turn.speaker === 'agent' && !turn.policies?.length;
  const texts = [
    ...new Set(dialogues.flatMap(({ turns }) => turns.filter(isOpen).map(({ text }) => text))),
  ];
  const found = await matchScripts(texts, scripts, embedder, options);
  const matches = new Map(texts.map((text, at) => [text, found[at]]));
  const bareSlots = toWordings(scripts).filter(
    ({ parts, fixedLength }) => fixedLength === 0 && parts.length > 1,
  );

  const counts = { replies: 0, given: 0, verbatim: 0, similar: 0, dropped: 0 };
  const dropped = new Map<string, number>();
  const label = (turn: Turn, lookUps: readonly Turn[]): Turn => {
    const match = matches.get(turn.text) as ScriptMatch;
    const said = match.verbatim
      ? match
      : bareSlots.find((wording) => readsOut(wording, turn.text, lookUps));
    const kind = said ? 'verbatim' : match.similarity >= threshold ? 'similar' : 'dropped';
    counts[kind]++;
    if (kind !== 'dropped') return { ...turn, policies: (said ?? match).policies };
    dropped.set(turn.text, (dropped.get(turn.text) ?? 0) + 1);
    return turn;
  };
  const labelled = dialogues.map(({ id, turns }) => {
    let lookUps: Turn[] = [];
    const labelledTurns = turns.map((turn) => {
      if (turn.speaker === 'system') lookUps = [turn, ...lookUps].slice(0, LOOK_UPS_READ);
      if (turn.speaker !== 'agent') return turn;
      counts.replies++;
      if (isOpen(turn)) return label(turn, lookUps);
      counts.given++;
      return turn;
    });
    return { id, turns: labelledTurns };
  });
  const commonestDropped = Array.from(dropped, ([text, count]) => ({ text, count }))
    .filter(({ count }) => count > 1)
    .sort((a, b) => b.count - a.count)
    .slice(0, LISTED);
  return { dialogues: labelled, report: { ...counts, threshold, commonestDropped } };
}
