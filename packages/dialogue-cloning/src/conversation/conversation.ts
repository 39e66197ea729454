import { NextbestError } from '@nextbest/core';
import { type Turn, toTurn } from '../data/dialogues.js';
import type { CaseData } from '../data/slots.js';
import type { Agent } from './agent.js';
import { createRound, type Reply, type Round } from './round.js';
import { type ConversationState, copyState, type Status } from './state.js';

export interface Knowledge {
  /** Fills the scripts' slots. A script with a slot that it lacks is never said. */
  readonly caseData?: CaseData;
  /** What your own systems have established, such as `verified`. */
  readonly facts?: readonly string[];
}

const rounds = new WeakMap<Agent, Round>();

const refuse = (code: string, problem: string): never => {
  throw new NextbestError(code, problem);
};

/** One call. Its methods take effect in the order in which they were called, each whole or not at all. */
export class Conversation {
  readonly #round: Round;
  #state: ConversationState;
  #queue: Promise<unknown> = Promise.resolve();

  constructor(agent: Agent, state: unknown) {
    if (agent.scripts.length === 0)
      refuse('no-scripts', 'the agent has no scripts, so it has nothing that it may say.');
    if (!rounds.has(agent)) rounds.set(agent, createRound(agent));
    this.#round = rounds.get(agent) as Round;
    this.#state = copyState(state);
  }

  get status(): Status {
    return this.#state.status;
  }

  /** The agent's first line, for a call in which it speaks first. */
  open(): Promise<Reply> {
    return this.respond([]);
  }

  /** Replies to an utterance, or to customer and system turns. */
  respond(heard: string | readonly Turn[]): Promise<Reply> {
    return this.#change((state) => {
      const given = Array.isArray(heard) ? heard : [{ speaker: 'customer', text: heard }];
      const turns = given.map((turn, at) => toTurn(turn, at, refuse));
      if (turns.some(({ speaker }) => speaker === 'agent'))
        refuse('bad-turn', "the agent's turns are the conversation's own.");
      if (state.status !== 'open')
        refuse('conversation-over', `the conversation is ${state.status.replace('-', ' ')}.`);
      return this.#round(state, turns);
    });
  }

  /** Adds case data and facts. */
  learn({ caseData, facts = [] }: Knowledge): Promise<void> {
    return this.#change(async (state) => {
      const added = copyState({ ...state, caseData: caseData ?? {}, facts });
      state.caseData = { ...state.caseData, ...added.caseData };
      state.facts = [...new Set([...state.facts, ...added.facts])];
    });
  }

  /** The state after the last finished call, as plain JSON for `resumeConversation`. */
  save(): ConversationState {
    return copyState(this.#state);
  }

  #change<T>(work: (draft: ConversationState) => Promise<T>): Promise<T> {
    const done = this.#queue.then(async () => {
      const draft = this.save();
      const result = await work(draft);
      this.#state = draft;
      return result;
    });
    this.#queue = done.catch(() => {});
    return done;
  }
}

/**
 * Starts a call. Any number can share one agent.
 *
 * @example
 * const call = startConversation(model, { caseData: { name: 'Ms Li', amount: '$240' } });
 * const { text } = await call.respond('Who is this?');
 */
export function startConversation(
  agent: Agent,
  { caseData = {}, facts = [] }: Knowledge = {},
): Conversation {
  const empty = {
    version: 1,
    status: 'open',
    turns: [],
    said: [],
    failures: [],
    rounds: 0,
    fallbacks: 0,
  };
  return new Conversation(agent, { ...empty, caseData, facts });
}

/** Takes up a saved call, in any process, and with changed scripts if need be. */
export const resumeConversation = (agent: Agent, state: ConversationState): Conversation =>
  new Conversation(agent, state);
