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

/** Turns names in a policy into a test of actions. `owner` says, in errors, whose names they are. */
export type SelectActions = (selectors: readonly string[], owner: string) => ActionTest;

const holds = (labels: readonly string[], label: string): boolean => {
  const key = labelKey(label);
  return labels.includes(label) || labels.some((other) => labelKey(other) === key);
};

/** A selector is an action that the scorer or the log knows, or `variable=level`. */
export function createActionSelector(
  scorer: ActionScorer,
  log: DecisionLog,
  assumed: readonly string[],
): SelectActions {
  const variables = scorer.profile?.config.variables ?? [];

  const isAction = (name: string): boolean => {
    if ([scorer.actions, assumed, log.actions.levels].some((known) => holds(known, name))) {
      return true;
    }
    const parts = name.split(ACTION_JOINER);
    return (
      parts.length === variables.length &&
      variables.every(({ levels }, index) => holds(levels, parts[index]))
    );
  };

  const compile = (selector: string, owner: string): ActionTest => {
    if (isAction(selector)) {
      const key = labelKey(selector);
      return (action) => action === selector || labelKey(action) === key;
    }
    const [name, ...rest] = selector.split('=');
    const level = labelKey(rest.join('='));
    const index = variables.findIndex((variable) => labelKey(variable.name) === labelKey(name));
    if (index >= 0 && holds(variables[index].levels, level)) {
      return (action) => labelKey(action.split(ACTION_JOINER)[index] ?? '') === level;
    }
    const known =
      variables.length > 1
        ? `Name a whole action, or one of ${quoteList(variables.flatMap(({ name, levels }) => levels.map((level) => `${name}=${level}`)))}`
        : `The actions are ${quoteList(scorer.actions)}`;
    throw new NextbestError(
      'unknown-action',
      `${owner} names the unknown action ${quote(selector)}. ${known}.`,
      { value: selector },
    );
  };

  return (selectors, owner) => {
    const tests = selectors.map((selector) => compile(selector, owner));
    return (action) => tests.some((test) => test(action));
  };
}
