import {
  type Check,
  isNumber,
  isRecord,
  isText,
  listOf,
  objectOf,
  oneOf,
  optional,
  wholeIn,
} from '../json-checks.js';
import { listFacts } from './state-questions.js';
import type { ProfileConfig } from './training-profile.js';

const isNames = listOf(isText);
const isRole = (name: unknown): boolean => name === undefined || isText(name);

export const isSavedFeature: Check = objectOf({
  name: isText,
  levels: (levels) => levels === undefined || isNames(levels),
});

export const isSavedTraining: Check = objectOf({
  validMse: optional(isNumber),
  curve: listOf(objectOf({ round: isNumber })),
  roundName: isText,
  bestRound: isNumber,
});

const hasMembers = objectOf({
  features: listOf(isSavedFeature),
  variables: listOf(objectOf({ name: isText, levels: listOf(isText, 1) }), 1),
  actions: listOf(isText, 1),
  responses: isNames,
  columns: (columns) =>
    isRecord(columns) &&
    listOf(isText, 1)(columns.action) &&
    Object.values({ ...columns, action: undefined }).every(isRole),
  leftOut: listOf(objectOf({ column: isText, reason: isText })),
  rewardKind: oneOf(['binary', 'fraction', 'amount']),
  counts: objectOf({ clients: isNumber, train: isNumber, valid: isNumber, test: isNumber }),
  support: Array.isArray,
});

/** Whether a profile from a file is whole, with every index in range. */
export function isSavedProfile(config: ProfileConfig): boolean {
  if (!hasMembers(config)) return false;
  const { variables, columns, support } = config;
  const fact = wholeIn(0, listFacts(config).length);
  const isTree = (tree: unknown, variable: number): boolean => {
    const isNode: Check = objectOf({
      tried: listOf(isNumber, variables[variable].levels.length),
      split: (split) => split === undefined || objectOf({ fact, yes: isNode, no: isNode })(split),
    });
    return isNode(tree);
  };
  return (
    columns.action.length === variables.length &&
    support.length === variables.length &&
    support.every(isTree)
  );
}
