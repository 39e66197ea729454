import type { Checkpoint } from '@nextbest/core';
import type { Dataset } from '../data/dataset.js';
import { type Permits, permittedTransitions } from '../data/transitions.js';
import type { Settings } from '../options.js';
import { Role, RowMasks } from './row-masks.js';

/** A dataset and a pair of classes: all that a search needs but its thresholds. */
export interface Problem {
  readonly dataset: Dataset;
  readonly settings: Settings;
  readonly from: string;
  readonly to: string;
  readonly rows: RowMasks;
  /** Rows by {@link Role}. Under `compat`, those of a third class have none. */
  readonly sizes: readonly number[];
  /** By attribute, then side, then level: the rows of that side's class. */
  readonly supports: readonly (readonly [Int32Array, Int32Array])[];
  readonly permits: readonly (Permits | undefined)[];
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
  const roleOf = classes.levels.map((_, level) => {
    if (level === classes.levelOf(from)) return Role.undesired;
    if (level === classes.levelOf(to)) return Role.desired;
    return settings.compat ? Role.none : Role.other;
  });
  const rows = new RowMasks(classes, roleOf, settings.memoryLimit);
  const supports: [Int32Array, Int32Array][] = [];
  for (const attribute of dataset.attributes) {
    supports.push(rows.supports(attribute));
    await checkpoint();
  }
  return { dataset, settings, from, to, rows, sizes: rows.sizes, supports, permits };
}
