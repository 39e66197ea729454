import {
  ACTION_JOINER,
  type ActionScorer,
  type DecisionLog,
  levelFinder,
  NextbestError,
  quote,
  quoteList,
} from '@nextbest/core';
import { type ActionSelector, createActionSelector } from './action-selector.js';
import type { ByAction, Policy } from './policy.js';

/** An action with all that a policy says of it. */
export interface Action {
  readonly name: string;
  readonly cost: number;
  /** What one unit of its reward is worth. */
  readonly worth: number;
  /** The index of the capacity that it counts towards, or -1. */
  readonly capacity: number;
  /** Whether the budget has no hold on it. */
  readonly isFree: boolean;
}

export interface ActionCatalogue extends ActionSelector {
  /** The same object for the same name. */
  get(name: string): Action;
  readonly doNothing?: Action;
  /** Whether a name is that action's, in any spelling. */
  isDoNothing(name: string): boolean;
  /** The reward of a do-nothing action that the scorer does not know. */
  readonly assumedReward?: number;
  /** What `reward` earns from `action` at `row`, less the action's cost. */
  valueOf(action: Action, reward: number, row: number): number;
}

/** A scorer that ranks knows every combination of its levels, listed or not. */
function findCombination({ rank, profile }: ActionScorer, name: string): string | undefined {
  const parts = name.split(ACTION_JOINER);
  const variables = profile?.config.variables ?? [];
  if (!rank || parts.length !== variables.length) return undefined;
  const found = variables.map(({ levels }, at) => levels[levelFinder(levels)(parts[at])]);
  return found.every((level) => level !== undefined) ? found.join(ACTION_JOINER) : undefined;
}

/** The scorer's spelling of the do-nothing action, and its reward if that is assumed. */
function findDoNothing(scorer: ActionScorer, { doNothing }: Policy) {
  if (doNothing === undefined) return undefined;
  const name = typeof doNothing === 'string' ? doNothing : doNothing.action;
  const known = scorer.actions[levelFinder(scorer.actions)(name)] ?? findCombination(scorer, name);
  // Once the model has learned what doing nothing earns, that replaces the assumption.
  if (known !== undefined) return { name: known };
  if (typeof doNothing !== 'string') return { name, reward: doNothing.reward };
  throw new NextbestError(
    'unknown-action',
    `"doNothing" names the unknown action ${quote(name)}. The actions are ${quoteList(scorer.actions)}. If the log never tried it, state its reward: {"action": ${quote(name)}, "reward": 0}.`,
    { value: name },
  );
}

function readScales({ table }: DecisionLog, column: string): (row: number) => number {
  const scales = table.numbers(column);
  return (row) => {
    if (!Number.isNaN(scales[row])) return scales[row];
    throw new NextbestError(
      'missing-value',
      'the cell is empty, so the reward has no value. Fill it, or remove "valueColumn".',
      table.place(row, column),
    );
  };
}

export function createActionCatalogue(
  scorer: ActionScorer,
  log: DecisionLog,
  policy: Policy,
): ActionCatalogue {
  const { values = 1, budget } = policy;
  const idle = findDoNothing(scorer, policy);
  const { select, selections } = createActionSelector(scorer, log, idle ? [idle.name] : []);
  const isDoNothing = select(idle ? [idle.name] : [], '"doNothing"');
  const entries = (setting: string, amounts: ByAction = {}) =>
    Object.entries(amounts).map(([selector, amount], index) => ({
      index,
      selector,
      amount,
      covers: select([selector], quote(setting)),
    }));
  const costs = entries('costs', policy.costs);
  const worths = entries('values', typeof values === 'number' ? {} : values);
  const capacities = entries('budget.capacity', budget?.capacity);

  const describe = (name: string): Action => {
    const covering = (list: typeof costs) => list.filter(({ covers }) => covers(name));
    const only = (setting: string, list: typeof costs) => {
      const found = covering(list);
      if (found.length <= 1) return found.at(0);
      const selectors = quoteList(found.map(({ selector }) => selector));
      throw new NextbestError(
        'bad-rules',
        `${quote(setting)} may cover an action only once, but ${selectors} each cover ${quote(name)}.`,
      );
    };
    const worth = typeof values === 'number' ? values : only('values', worths)?.amount;
    if (worth === undefined) {
      throw new NextbestError(
        'bad-rules',
        `"values" has no entry for ${quote(name)}. Give one for every action, or a single number.`,
      );
    }
    const cost = covering(costs).reduce((sum, { amount }) => sum + amount, 0);
    const capacity = only('budget.capacity', capacities)?.index ?? -1;
    const isFree = capacity < 0 && (cost === 0 || budget?.spend === undefined);
    return { name, cost, worth, capacity, isFree };
  };

  const actions = new Map<string, Action>();
  const get = (name: string): Action => {
    if (!actions.has(name)) actions.set(name, describe(name));
    return actions.get(name) as Action;
  };
  const scaleAt = policy.valueColumn ? readScales(log, policy.valueColumn) : () => 1;
  return {
    get,
    select,
    selections,
    isDoNothing,
    doNothing: idle && get(idle.name),
    assumedReward: idle?.reward,
    valueOf: ({ worth, cost }, reward, row) => reward * worth * scaleAt(row) - cost,
  };
}
