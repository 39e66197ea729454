import {
  isNumber,
  isText,
  listOf,
  objectOf,
  oneOf,
  type ProfileConfig,
  wholeIn,
} from '@nextbest/core';
import { ARCHITECTURES } from './architectures.js';
import type { Blueprint } from './blueprint.js';
import { type FeatureEncoding, Slot, STEP } from './feature-encoding.js';
import { DEEPEST, WIDEST } from './options.js';

const isSize = wholeIn(0, 2 ** 31);
const isQuantity = objectOf({ edges: Array.isArray, centre: isNumber, scale: isNumber });
const isFeature = objectOf({ offset: isSize, size: wholeIn(Slot.first, 2 ** 31) });

export const isLayout = listOf(objectOf({ name: isText, shape: listOf(isSize) }));

const hasMembers = objectOf({
  architecture: oneOf(Object.keys(ARCHITECTURES)),
  hiddenSize: wholeIn(1, WIDEST + 1),
  actionSize: wholeIn(1, WIDEST + 1),
  depth: wholeIn(1, DEEPEST + 1),
  batchNorm: oneOf([true, false]),
  encoding: objectOf({
    fixed: listOf(isFeature),
    changing: listOf(isFeature, 1),
    slotCount: isSize,
    actionOffsets: listOf(isSize),
    actionSlotCount: isSize,
    rewards: objectOf({ low: isNumber, high: isNumber, mean: isNumber, deviation: isNumber }),
  }),
});

/** Whether a blueprint from a file is whole, and keeps every slot within its table. */
export function isSavedBlueprint(blueprint: Blueprint, profile: ProfileConfig): boolean {
  if (!hasMembers(blueprint)) return false;
  const { fixed, changing, slotCount, actionOffsets, actionSlotCount, responseCount } =
    blueprint.encoding;
  const fits = ({ feature, offset, size, quantity }: FeatureEncoding): boolean =>
    wholeIn(STEP, profile.features.length)(feature) &&
    offset + size <= slotCount &&
    (quantity
      ? isQuantity(quantity) && Slot.first + quantity.edges.length < size
      : profile.features[feature]?.levels !== undefined);
  return (
    [...fixed, ...changing].every(fits) &&
    responseCount === profile.responses.length &&
    actionOffsets.length === profile.variables.length &&
    profile.variables.every(({ levels }, at) => actionOffsets[at] + levels.length < actionSlotCount)
  );
}
