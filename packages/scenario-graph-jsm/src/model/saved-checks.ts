import {
  type Check,
  isNumber,
  isRecord,
  isText,
  listOf,
  objectOf,
  oneOf,
  optional,
  recordOf,
  wholeIn,
} from '@nextbest/core';
import { linkOf, type ShapeData } from '../search/shape.js';
import type { Rule, SavedModel } from './scenario-model.js';

const hasMembers = objectOf({
  summary: objectOf({ settings: isRecord, validation: optional(isRecord) }),
  budget: isNumber,
  alphabet: objectOf({
    labels: listOf(objectOf({ family: isText, agent: isText, values: Array.isArray }), 1),
    arcKinds: listOf(isText, 1),
  }),
  ids: listOf(isText),
  classes: listOf(oneOf([-1, 0, 1])),
});

function ruleChecks({ alphabet, ids }: SavedModel): Record<Rule['kind'], Check> {
  const labels = listOf(wholeIn(0, alphabet.labels.length));
  const isLink = wholeIn(0, linkOf(alphabet.arcKinds.length, true));
  const isShape: Check = (shape) => {
    if (!objectOf({ labels })(shape)) return false;
    const isVertex = wholeIn(0, (shape as ShapeData).labels.length);
    const isArc: Check = (arc) =>
      Array.isArray(arc) && isVertex(arc[0]) && isVertex(arc[1]) && isLink(arc[2]);
    return objectOf({ arcs: listOf(isArc) })(shape);
  };
  const cases = listOf(wholeIn(0, ids.length));
  const hypothesis = { shapes: listOf(isShape), sign: oneOf([-1, 1]), cases };
  const caution = objectOf({ slope: isNumber, offset: isNumber });
  const banned = objectOf({ hypotheses: listOf(objectOf(hypothesis)) });
  const isCounted = objectOf({ cases, counts: listOf(isNumber) });
  return {
    banned,
    strict: banned,
    weighted: objectOf({
      hypotheses: listOf(objectOf({ ...hypothesis, weights: recordOf(isNumber), usual: isNumber })),
      baseline: isNumber,
      caution,
    }),
    'scored-neighbour': objectOf({
      fragments: listOf((fragment) => isShape(fragment) && isCounted(fragment)),
      neighbours: wholeIn(1, Infinity),
      caution,
    }),
    'strict-neighbour': objectOf({ examples: listOf(isShape, ids.length) }),
  };
}

/** Whether what a file holds is whole, with every label, vertex and case in range. */
export function isSavedModel(saved: SavedModel): boolean {
  if (!hasMembers(saved) || saved.ids.length !== saved.classes.length) return false;
  return saved.rule === null || ruleChecks(saved)[saved.rule.kind](saved.rule);
}
