import { type Checkpoint, createRandom, type DecisionLog, indices } from '@nextbest/core';
import type { Ledger, Limits } from '../budget/ledger.js';
import type { Action } from '../policy/action-catalogue.js';
import type { Exploration } from '../policy/policy.js';
import { type Choice, DECISIONS_PER_CHECKPOINT, type Shortlists } from './shortlists.js';

/** Whether a decision got the planned action, a random one, or was held back as a control. */
export type Arm = 'best' | 'explore' | 'control';

export interface Draw {
  readonly arm: Arm;
  /** The chance that the decision had of getting this action, through any arm. */
  readonly propensity: number;
}

/** Exploration's part of a budget: at most its rate of each limit. */
export interface Reserve {
  /** What is left for the planned actions. */
  readonly limits: Limits;
  /** The factor by which an action's chance is lowered, so that its part lasts the whole list. */
  scale(action: Action): number;
}

export async function reserveBudget(
  shortlists: Shortlists,
  { capacities, spend }: Limits,
  { rate = 0 }: Exploration,
  checkpoint: Checkpoint,
): Promise<Reserve> {
  const wanted = { places: capacities.map(() => 0), spend: 0 };
  await shortlists.forEach(checkpoint, ({ choices }) => {
    for (const { action } of choices) {
      if (action.capacity >= 0) wanted.places[action.capacity] += rate / choices.length;
      wanted.spend += (action.cost * rate) / choices.length;
    }
  });
  const granted = (want: number, limit: number): number =>
    want > 0 ? Math.min(want, rate * limit) : 0;
  const share = (want: number, limit: number): number =>
    want > 0 ? granted(want, limit) / want : 1;
  return {
    limits: {
      capacities: capacities.map((limit, at) =>
        Math.ceil(limit - granted(wanted.places[at], limit)),
      ),
      spend: spend - granted(wanted.spend, spend),
    },
    scale: ({ capacity, cost }) =>
      Math.min(
        capacity >= 0 ? share(wanted.places[capacity], capacities[capacity]) : 1,
        cost > 0 ? share(wanted.spend, spend) : 1,
      ),
  };
}

/** One seed must not give the same draws to every day's list, or to every call of a live app. */
export function seedForRows(seed: number, log: DecisionLog, rows: Int32Array): number {
  let mixed = seed | 0;
  for (const row of rows) {
    const key = `${log.clients.levels[log.clients.codes[row]]} ${log.positions[row]} ${log.times?.[row]}`;
    for (let at = 0; at < key.length; at++) {
      mixed = Math.imul(mixed ^ key.charCodeAt(at), 0x85ebca6b);
      mixed ^= mixed >>> 15;
    }
  }
  return mixed;
}

/**
 * Replaces some of `picks` at random, among each decision's allowed choices. Decisions are drawn
 * in turn, and an action that no longer fits the budget has no chance; so the budget always holds,
 * and each propensity is exact given the draws before it.
 */
export async function explore(
  shortlists: Shortlists,
  picks: (Choice | undefined)[],
  { rate = 0, control = 0 }: Exploration,
  { ledger, reserve, seed }: { ledger: Ledger; reserve: Reserve; seed: number },
  checkpoint: Checkpoint,
): Promise<Draw[]> {
  const random = createRandom(seed);
  const draws = new Array<Draw>(picks.length);
  for (const [turn, at] of random.shuffle(indices(picks.length)).entries()) {
    const { choices, idle } = shortlists.at(at);
    const planned = picks[at];
    const fits = ({ action }: Choice): boolean => !ledger.reasonAgainst(planned?.action, action);
    const outcomes = [...choices, idle, planned];
    const chances = choices.map((choice) =>
      fits(choice) ? (rate / choices.length) * reserve.scale(choice.action) : 0,
    );
    chances.push(idle && fits(idle) ? control : 0);
    chances.push(Math.max(1 - chances.reduce((sum, chance) => sum + chance), 0));

    const drawn = random.weighted(chances);
    const pick = outcomes[drawn];
    const propensity = chances.reduce(
      (sum, chance, other) => sum + (outcomes[other]?.action === pick?.action ? chance : 0),
      0,
    );
    const arm = drawn < choices.length ? 'explore' : drawn === choices.length ? 'control' : 'best';
    draws[at] = { arm, propensity: Math.min(propensity, 1) };
    picks[at] = pick;
    ledger.replace(planned?.action, pick?.action);
    if (turn % DECISIONS_PER_CHECKPOINT === 0) await checkpoint();
  }
  return draws;
}
