import { checkNumber } from '@nextbest/core';

/** The steps of one subgraph search. A step tries one vertex or one arc. */
const DEFAULT_BUDGET = 200_000;

export const checkBudget = (steps: number = DEFAULT_BUDGET): number =>
  checkNumber('budget', steps, { min: 1, integer: true });

/** Bounds a search by steps, not by time, so that it gives the same result on any machine. */
export class Budget {
  spent = 0;

  constructor(readonly steps: number) {}

  /** Pays for some steps, and tells whether the search may go on. */
  spend(steps = 1): boolean {
    this.spent += steps;
    return this.spent <= this.steps;
  }

  get reached(): boolean {
    return this.spent > this.steps;
  }
}
