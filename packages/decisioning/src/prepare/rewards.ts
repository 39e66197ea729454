import type { Decisions } from './decisions.js';

export interface RewardRule {
  /** Actions after this moment have not had their whole window. */
  readonly lastComplete: number;
  readonly isAmount: boolean;
  /** For each decision, what its reward is a share of. */
  readonly whole?: Float64Array;
}

/**
 * Each decision's reward, NaN where there is none. A window that has not passed gives none even if
 * the client has paid already: knowing only the early payers would make recent actions look better.
 */
export function rewardsOf(
  { times, credit, creditedEvents }: Decisions,
  { lastComplete, isAmount, whole }: RewardRule,
): Float64Array {
  return times.map((time, at) => {
    // An action that another follows in the same moment has had no time of its own to work.
    if (time > lastComplete || times[at + 1] === time) return Number.NaN;
    if (!isAmount) return Math.min(creditedEvents[at], 1);
    if (!whole) return credit[at];
    return whole[at] > 0 ? Math.min(Math.max(credit[at] / whole[at], 0), 1) : Number.NaN;
  });
}
