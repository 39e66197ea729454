import {
  ACTION_JOINER,
  type ActionScorer,
  type DecisionLog,
  labelKey,
  NextbestError,
  quote,
  quoteList,
} from '@nextbest/core';

export type ActionTest = (action: string) => boolean;

/** One whole action or, with `variable`, every action that has a level. `key` is its `labelKey`. */
export interface Selector {
  readonly key: string;
  readonly variable?: number;
}

export interface ActionSelector {
  /** Turns names in a policy into a test of actions. `owner` says, in errors, whose names they are. */
  select(names: readonly string[], owner: string): ActionTest;
  /** Every list selected so far. A policy tells actions apart by nothing else. */
  readonly selections: readonly (readonly Selector[])[];
}

const holds = (labels: readonly string[], label: string): boolean => {
  const key = labelKey(label);
  return labels.includes(label) || labels.some((other) => labelKey(other) === key);
};

/** A name is an action that the scorer or the log knows, one of `assumed`, or `variable=level`. */
export function createActionSelector(
  scorer: ActionScorer,
  log: DecisionLog,
  assumed: readonly string[],
): ActionSelector {
  const variables = scorer.profile?.config.variables ?? [];

  const isAction = (name: string): boolean => {
    const parts = name.split(ACTION_JOINER);
    if (variables.length > 1) {
      const hasLevel = (part: string, index: number): boolean =>
        holds(variables[index].levels, part) || holds(log.variables[index]?.levels ?? [], part);
      return holds(assumed, name) || (parts.length === variables.length && parts.every(hasLevel));
    }
    return [scorer.actions, assumed, log.actions.levels].some((known) => holds(known, name));
  };

  const parse = (name: string, owner: string): Selector => {
    if (isAction(name)) return { key: labelKey(name) };
    const [column, ...rest] = name.split('=');
    const key = labelKey(rest.join('='));
    const variable = variables.findIndex((other) => labelKey(other.name) === labelKey(column));
    if (variable >= 0 && holds(variables[variable].levels, key)) return { key, variable };
    const known =
      variables.length > 1
        ? `Name a whole action, or one of ${quoteList(variables.flatMap(({ name, levels }) => levels.map((level) => `${name}=${level}`)))}`
        : `The actions are ${quoteList(scorer.actions)}`;
    throw new NextbestError(
      'unknown-action',
      `${owner} names the unknown action ${quote(name)}. ${known}.`,
      { value: name },
    );
  };

  const keys = new Map<string, string>();
  const keyOf = (label = ''): string => {
    if (!keys.has(label)) keys.set(label, labelKey(label));
    return keys.get(label) as string;
  };
  const selections: Selector[][] = [];
  return {
    selections,
    select(names, owner) {
      const selectors = names.map((name) => parse(name, owner));
      selections.push(selectors);
      return (action) =>
        selectors.some(
          ({ key, variable }) =>
            key === keyOf(variable === undefined ? action : action.split(ACTION_JOINER)[variable]),
        );
    },
  };
}
