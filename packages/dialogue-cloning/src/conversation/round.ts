import type { Turn } from '../data/dialogues.js';
import type { Script } from '../data/scripts.js';
import { clipped, LONGEST_UTTERANCE, wordsOf } from '../data/words.js';
import type { RuleNumber, Scores } from '../models/ensemble.js';
import type { RankedPolicy } from '../models/two-stages.js';
import { type Agent, type Choice, type Doubt, noChoice } from './agent.js';
import { clear, passes } from './gate.js';
import { allHandOvers } from './guards.js';
import { handOverFinder } from './hand-over.js';
import type { ConversationState, Status } from './state.js';

export interface Reply {
  /** What to say: approved scripts with their slots filled. `null` when none may be said. */
  readonly text: string | null;
  readonly script: string | null;
  /** The IDs of the disclosures that `text` opens with. */
  readonly disclosures: readonly string[];
  /** One of the ensemble's five rules, or what took their place. */
  readonly rule: RuleNumber | 'flow' | 'fallback' | 'hand-over';
  /** Why the agent fell back or handed over. */
  readonly reason: string | null;
  readonly policies: readonly RankedPolicy[];
  /** Each script that was weighed. */
  readonly candidates: readonly (Scores & { readonly script: string })[];
  readonly status: Status;
}

const DEFAULTS = { repeats: 2, attempts: 3, mostRounds: 100 };

/** Why the last turn cannot be answered, whatever the model. */
export function unanswerable({ speaker, text }: Turn): Doubt | undefined {
  if (speaker !== 'customer') return undefined;
  if (text.length > LONGEST_UTTERANCE) return 'too-long';
  return wordsOf(text).length === 0 ? 'blank' : undefined;
}

/** Takes what was heard into the state, and returns the agent's reply. */
export type Round = (state: ConversationState, heard: readonly Turn[]) => Promise<Reply>;

export function createRound(agent: Agent): Round {
  const { guards } = agent;
  const {
    fallback = {},
    checks = [],
    closingPolicies = [],
    mostRounds = DEFAULTS.mostRounds,
  } = guards;
  const { repeats = DEFAULTS.repeats } = fallback;
  const scripts = new Map(agent.scripts.map((script) => [script.id, script]));
  const findHandOver = handOverFinder(allHandOvers(guards), agent.embedder);

  function say(
    state: ConversationState,
    id: string | undefined,
    why: Pick<Reply, 'rule' | 'reason'>,
    choice?: Choice,
  ): Reply {
    const script = id === undefined ? undefined : scripts.get(id);
    const lines = (script && clear(script, scripts, guards, state)) ?? [];
    const text = lines.length > 0 ? lines.map((line) => line.text).join(' ') : null;
    const ids = lines.map((line) => line.script.id);
    if (script && text !== null)
      state.turns.push({ speaker: 'agent', text, policies: [...script.policies] });
    state.said.push(...ids);
    state.rounds++;
    return {
      text,
      script: ids.at(-1) ?? null,
      disclosures: ids.slice(0, -1),
      ...why,
      policies: choice?.policies ?? [],
      candidates:
        choice?.candidates.map((candidate) => ({ ...candidate, script: candidate.script.id })) ??
        [],
      status: state.status,
    };
  }

  function handOver(state: ConversationState, reason: string, id?: string): Reply {
    state.status = 'handed-over';
    return say(state, id ?? (fallback.ending === 'close' ? undefined : fallback.endingScript), {
      rule: 'hand-over',
      reason,
    });
  }

  function giveUp(state: ConversationState, reason: string, choice?: Choice): Reply {
    state.status = fallback.ending === 'close' ? 'closed' : 'handed-over';
    return say(state, fallback.endingScript, { rule: 'fallback', reason }, choice);
  }

  /** Returns the fact whose check has now failed too often, if any. */
  function runChecks(state: ConversationState, utterance: string): string | undefined {
    const asked = state.turns.findLast(({ speaker }) => speaker === 'agent')?.policies ?? [];
    for (const check of checks) {
      const { fact, after, attempts = DEFAULTS.attempts } = check;
      if (!asked.includes(after) || state.facts.includes(fact)) continue;
      const passed = passes(check, utterance, state);
      (passed ? state.facts : state.failures).push(fact);
      const note = passed ? check.passed : check.failed;
      if (note) state.turns.push({ speaker: 'system', text: note });
      if (state.failures.filter((failed) => failed === fact).length >= attempts) return fact;
    }
    return undefined;
  }

  /** A model that is sure of itself can loop as well as one that is lost. */
  function wouldLoop(state: ConversationState, script: Script): boolean {
    const text = clear(script, scripts, guards, state)?.at(-1)?.text;
    const replies = state.turns.filter(({ speaker }) => speaker === 'agent').slice(-repeats - 1);
    return replies.length > repeats && replies.every((reply) => reply.text === text);
  }

  return async (state, heard) => {
    let doubt: Doubt | undefined;
    for (const turn of heard) {
      state.turns.push({ speaker: turn.speaker, text: clipped(turn.text) });
      if (turn.speaker !== 'customer') continue;
      const called = await findHandOver(turn.text);
      if (called) return handOver(state, called.reason, called.script);
      doubt = unanswerable(turn);
      const failed = doubt ? undefined : runChecks(state, turn.text);
      if (failed) return handOver(state, `not-${failed}`);
    }
    if (state.rounds >= mostRounds) return giveUp(state, 'too-many-rounds');

    const allowed = (script: Script): boolean =>
      clear(script, scripts, guards, state) !== undefined;
    const choice = doubt ? noChoice(doubt) : await agent.choose(state.turns, allowed);
    // Only the library's own copy of a script is trusted, whatever an agent hands back.
    const script = choice.script && scripts.get(choice.script.id);
    if (choice.script && script && allowed(script)) {
      if (wouldLoop(state, script)) return giveUp(state, 'repeating', choice);
      state.fallbacks = 0;
      if (script.policies.some((policy) => closingPolicies.includes(policy)))
        state.status = 'closed';
      return say(state, script.id, { rule: choice.rule, reason: null }, choice);
    }
    const reason = choice.script ? 'no-candidate' : choice.doubt;
    if (state.fallbacks++ >= repeats) return giveUp(state, reason, choice);
    return say(state, state.said.at(-1) ?? fallback.script, { rule: 'fallback', reason }, choice);
  };
}
