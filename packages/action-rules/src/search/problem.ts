import type { Checkpoint } from '@nextbest/core';
import { type Dataset, Role, rolesOf } from '../data/dataset.js';
import { type Permits, permittedTransitions } from '../data/transitions.js';
import type { Settings } from '../options.js';

/** A dataset and a pair of classes: all that a search needs but its thresholds. */
export interface Problem {
  readonly dataset: Dataset;
  readonly settings: Settings;
  readonly from: string;
  readonly to: string;
  /** Each row's {@link Role}. Under `compat`, rows of a third class have none. */
  readonly roles: Int32Array;
  /** Rows by role. */
  readonly sizes: readonly [number, number, number];
  /** By attribute, then side, then level: the rows of that side's class. */
  readonly supports: readonly (readonly [Int32Array, Int32Array])[];
  readonly permits: readonly (Permits | undefined)[];
}

function countBySide(
  codes: Int32Array,
  levels: number,
  roles: Int32Array,
): [Int32Array, Int32Array] {
  // Slot 0 of each axis takes the rows that have no value or no role, which spares a branch.
  const stride = levels + 1;
  const counts = new Int32Array(4 * stride);
  for (let row = 0; row < codes.length; row++) counts[(roles[row] + 1) * stride + codes[row] + 1]++;
  return [counts.subarray(stride + 1, 2 * stride), counts.subarray(2 * stride + 1, 3 * stride)];
}

/** `from` and `to` are labels of the target. Either may have no row. */
export async function poseProblem(
  dataset: Dataset,
  settings: Settings,
  [from, to]: readonly [string, string],
  checkpoint: Checkpoint,
): Promise<Problem> {
  const { classes } = dataset;
  const permits = permittedTransitions(dataset, settings);
  const roles = rolesOf(classes, classes.levelOf(from), classes.levelOf(to));
  const sizes = countRoles(roles, settings.compat);
  const supports: [Int32Array, Int32Array][] = [];
  for (const { codes, levels } of dataset.attributes) {
    supports.push(countBySide(codes, levels.length, roles));
    await checkpoint();
  }
  return { dataset, settings, from, to, roles, sizes, supports, permits };
}

function countRoles(roles: Int32Array, dropOthers: boolean): [number, number, number] {
  const sizes = new Int32Array(4);
  for (let row = 0; row < roles.length; row++) {
    if (dropOthers && roles[row] === Role.other) roles[row] = -1;
    sizes[roles[row] + 1]++;
  }
  return [sizes[1], sizes[2], sizes[3]];
}
