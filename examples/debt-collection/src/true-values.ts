import { mean } from '@nextbest/core';
import { ACTIONS, type Action } from './debtors.js';
import type { Truth } from './portfolio.js';

/** The true chance of a payment at the open decisions, under each policy. */
export interface TrueValues {
  readonly loggedRules: number;
  readonly bestConstant: { readonly action: Action; readonly value: number };
  readonly recommended: number;
  readonly bestPossible: number;
  /** How much of the way from the best constant action to the best possible policy was gone. */
  readonly gapClosed: number;
}

const indexOfLargest = (values: readonly number[]): number => values.indexOf(Math.max(...values));

/** Values the first action of each recommendation. An account left alone earns nothing. */
export function trueValues(
  truth: ReadonlyMap<string, Truth>,
  recommendations: readonly { client: string; actions: readonly { action: string }[] }[],
): TrueValues {
  const accounts = recommendations.map(({ client }) => truth.get(client) as Truth);
  const constants = ACTIONS.map((_, action) => mean(accounts.map(({ values }) => values[action])));
  const best = indexOfLargest(constants);
  const chosen = recommendations.map(({ actions }) =>
    ACTIONS.indexOf(actions[0]?.action as Action),
  );
  const recommended = mean(accounts.map(({ values }, at) => values[chosen[at]] ?? 0));
  const bestPossible = mean(
    accounts.map(({ values, knowable }) => values[indexOfLargest(knowable)]),
  );
  return {
    loggedRules: mean(
      accounts.map(({ values, logged }) =>
        logged.reduce((sum, chance, at) => sum + chance * values[at], 0),
      ),
    ),
    bestConstant: { action: ACTIONS[best], value: constants[best] },
    recommended,
    bestPossible,
    gapClosed: (recommended - constants[best]) / (bestPossible - constants[best]),
  };
}
