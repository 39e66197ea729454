import { type BudgetUse, quote } from '@nextbest/core';
import type { Action } from '../policy/action-catalogue.js';
import type { Budget } from '../policy/policy.js';
import { exceeds } from './allocation-problem.js';

/** A budget in numbers. `capacities` is indexed as `Action.capacity`. */
export interface Limits {
  readonly capacities: readonly number[];
  readonly spend: number;
}

/** What the first recommendations use of a budget. */
export class Ledger {
  readonly limits: Limits;
  readonly #names: readonly string[];
  readonly #used: number[];
  readonly #full: readonly string[];
  readonly #overspent: string;
  /** How many decisions incur each cost. */
  readonly #counts = new Map<number, number>();
  #spent: number | undefined;

  constructor({ capacity = {}, spend = Infinity }: Budget = {}) {
    this.limits = { capacities: Object.values(capacity), spend };
    this.#names = Object.keys(capacity);
    this.#used = this.#names.map(() => 0);
    this.#full = Object.entries(capacity).map(
      ([name, limit]) => `the capacity of ${limit} for ${quote(name)} is used up`,
    );
    this.#overspent = `the spending limit of ${spend} leaves too little for it`;
  }

  /** Summed afresh from the counts, so that rounding errors do not build up. */
  get spent(): number {
    this.#spent ??= [...this.#counts].reduce((sum, [cost, count]) => sum + cost * count, 0);
    return this.#spent;
  }

  /** Records that a decision gets `next` in place of `current`. */
  replace(current: Action | undefined, next: Action | undefined): void {
    if (current === next) return;
    if (current) this.#count(current, -1);
    if (next) this.#count(next, 1);
  }

  /** Why there is no room for that change, if there is none. */
  reasonAgainst(current: Action | undefined, { capacity, cost, isFree }: Action) {
    if (isFree) return undefined;
    const takesPlace = capacity >= 0 && capacity !== current?.capacity;
    if (takesPlace && this.#used[capacity] >= this.limits.capacities[capacity]) {
      return this.#full[capacity];
    }
    const spent = this.spent + cost - (current?.cost ?? 0);
    return exceeds(spent, this.limits.spend) ? this.#overspent : undefined;
  }

  summarise(): BudgetUse['limits'] {
    const { capacities, spend } = this.limits;
    const limits = this.#names.map((name, at) => ({
      name,
      limit: capacities[at],
      used: this.#used[at],
    }));
    const used = Math.min(this.spent, spend);
    return spend === Infinity ? limits : [...limits, { name: 'spend', limit: spend, used }];
  }

  #count(action: Action, change: number): void {
    if (action.capacity >= 0) this.#used[action.capacity] += change;
    if (action.cost === 0) return;
    this.#counts.set(action.cost, (this.#counts.get(action.cost) ?? 0) + change);
    this.#spent = undefined;
  }
}
