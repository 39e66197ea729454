import type { Checkpoint } from '@nextbest/core';
import type { Action } from '../policy/action-catalogue.js';
import type { Exclusion } from './screen.js';

export interface Choice {
  readonly action: Action;
  readonly value: number;
}

/** What one decision may get, before any budget is shared out. */
export interface Shortlist {
  /** Best first. */
  readonly choices: readonly Choice[];
  readonly excluded: readonly Exclusion[];
  /** Doing nothing, unless a rule forbids it. It may lack support, and then is no choice. */
  readonly idle?: Choice & { readonly isSupported: boolean };
  /** Whether allowed actions were left off the end. */
  readonly isCut: boolean;
}

export const DECISIONS_PER_CHECKPOINT = 256;

/**
 * The shortlists of many decisions, laid end to end in a few arrays. That takes a quarter of the
 * memory of the objects, which are made afresh on each visit.
 */
export class Shortlists {
  readonly #doNothing: Action | undefined;
  /** Decision `d` has the choices from `choiceEnds[d]` up to `choiceEnds[d + 1]`; exclusions alike. */
  readonly #choiceEnds = [0];
  readonly #actions: Action[] = [];
  readonly #values: number[] = [];
  readonly #exclusionEnds = [0];
  readonly #exclusions: Exclusion[] = [];
  /** NaN where doing nothing is forbidden. */
  readonly #idleValues: number[] = [];
  readonly #idleSupport: boolean[] = [];
  readonly #cuts: boolean[] = [];

  constructor(doNothing: Action | undefined) {
    this.#doNothing = doNothing;
  }

  get length(): number {
    return this.#cuts.length;
  }

  push({ choices, excluded, idle, isCut }: Shortlist): void {
    for (const { action, value } of choices) {
      this.#actions.push(action);
      this.#values.push(value);
    }
    for (const exclusion of excluded) this.#exclusions.push(exclusion);
    this.#choiceEnds.push(this.#actions.length);
    this.#exclusionEnds.push(this.#exclusions.length);
    this.#idleValues.push(idle?.value ?? Number.NaN);
    this.#idleSupport.push(idle?.isSupported ?? false);
    this.#cuts.push(isCut);
  }

  at(decision: number): Shortlist {
    const choices: Choice[] = [];
    for (let at = this.#choiceEnds[decision]; at < this.#choiceEnds[decision + 1]; at++) {
      choices.push({ action: this.#actions[at], value: this.#values[at] });
    }
    const value = this.#idleValues[decision];
    const action = Number.isNaN(value) ? undefined : this.#doNothing;
    return {
      choices,
      excluded: this.#exclusions.slice(
        this.#exclusionEnds[decision],
        this.#exclusionEnds[decision + 1],
      ),
      idle: action && { action, value, isSupported: this.#idleSupport[decision] },
      isCut: this.#cuts[decision],
    };
  }

  /** Visits each shortlist in turn, and lets the event loop run now and then. */
  async forEach(checkpoint: Checkpoint, visit: (list: Shortlist, decision: number) => void) {
    for (let decision = 0; decision < this.length; decision++) {
      visit(this.at(decision), decision);
      if ((decision + 1) % DECISIONS_PER_CHECKPOINT === 0) await checkpoint();
    }
  }

  async map<T>(checkpoint: Checkpoint, read: (list: Shortlist, decision: number) => T) {
    const results: T[] = [];
    await this.forEach(checkpoint, (list, decision) => results.push(read(list, decision)));
    return results;
  }
}
