import { type Checkpoint, NextbestError, quote } from '@nextbest/core';
import type { Action } from '../policy/action-catalogue.js';
import type { Choice, Shortlists } from '../recommend/shortlists.js';
import { allocate } from './allocate.js';
import { exceeds } from './allocation-problem.js';
import type { Limits } from './ledger.js';

const MOST_KINDS = 500;
const MOST_CELLS = 50_000_000;

/** Groups actions into the kinds of an allocation problem. One that can never fit has kind -1. */
async function sortIntoKinds(shortlists: Shortlists, limits: Limits, checkpoint: Checkpoint) {
  const kindOf = new Map<Action, number>();
  const kinds = new Map<string, { index: number; first: Action }>();
  const [costs, capacities] = [[0], [Infinity]];
  const classify = (action: Action): number => {
    const cost = limits.spend === Infinity ? 0 : action.cost;
    const capacity = limits.capacities[action.capacity] ?? Infinity;
    if (action.isFree) return 0;
    if (capacity === 0 || exceeds(cost, limits.spend)) return -1;
    const key = action.capacity >= 0 ? `capacity ${action.capacity}` : `cost ${cost}`;
    if (!kinds.has(key)) {
      kinds.set(key, { index: costs.push(cost) - 1, first: action });
      capacities.push(capacity);
    }
    const { index, first } = kinds.get(key) as { index: number; first: Action };
    if (costs[index] === cost) return index;
    throw new NextbestError(
      'bad-budget',
      `${quote(first.name)} and ${quote(action.name)} share a capacity but differ in cost, which cannot be combined with a spending limit. Give them one cost, or capacities of their own.`,
    );
  };
  await shortlists.forEach(checkpoint, ({ choices }) => {
    for (const { action } of choices) if (!kindOf.has(action)) kindOf.set(action, classify(action));
  });
  if (costs.length > MOST_KINDS || costs.length * shortlists.length > MOST_CELLS) {
    throw new NextbestError(
      'too-large',
      `the budget has ${costs.length} different costs and capacities for ${shortlists.length} decisions; the limits are ${MOST_KINDS}, and ${MOST_CELLS} for the product of the two. Round the costs, or split the list.`,
    );
  }
  return { costs, capacities, kindOf: ({ action }: Choice) => kindOf.get(action) as number };
}

/** Picks for each decision the choice, or none, that makes the most of the limits. */
export async function shareBudget(
  shortlists: Shortlists,
  limits: Limits,
  checkpoint: Checkpoint,
): Promise<{ picks: (Choice | undefined)[]; gap: number }> {
  const { costs, capacities, kindOf } = await sortIntoKinds(shortlists, limits, checkpoint);
  const values = new Float64Array(shortlists.length * costs.length).fill(-Infinity);
  const favourites = new Int32Array(shortlists.length);
  await shortlists.forEach(checkpoint, ({ choices, idle }, client) => {
    const start = client * costs.length;
    // Getting no action is a last resort, never worth more than the worst of the choices.
    values[start] = Math.min(idle?.value ?? 0, choices.at(-1)?.value ?? 0);
    for (let at = choices.length - 1; at >= 0; at--) {
      const kind = kindOf(choices[at]);
      if (kind < 0) continue;
      values[start + kind] = choices[at].value;
      favourites[client] = kind;
    }
  });
  const problem = { values, costs, capacities, spend: limits.spend };
  const { kindOf: given, gap } = await allocate(problem, favourites, checkpoint);
  const picks = await shortlists.map(checkpoint, ({ choices }, client) =>
    choices.find((choice) => kindOf(choice) === given[client]),
  );
  return { picks, gap };
}
