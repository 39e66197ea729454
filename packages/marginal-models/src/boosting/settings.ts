import { availableParallelism } from 'node:os';
import { checkNumber, withDefaults } from '@nextbest/core';

export interface BoostingSettings {
  /** The most trees to grow. */
  readonly trees: number;
  /** The most leaves in a tree, up to 256. */
  readonly leaves: number;
  readonly learningRate: number;
  /** The fewest rows in a leaf, judged by their share of the hessian as in LightGBM. */
  readonly minLeafRows: number;
  /** The penalty on a leaf's squared value, in units of the hessian. */
  readonly l2: number;
  /** The share of the rows that each tree is fitted to. */
  readonly rowShare: number;
  /** The share of the features that each split chooses from. */
  readonly featureShare: number;
  /** With validation rows, stop after this many trees that do not improve on the best. */
  readonly patience: number;
  /** The most threads to use. The result does not depend on it. */
  readonly threads: number;
}

const MOST_THREADS = 32;
/** Beyond this, merging the threads' histograms costs about what they save. */
const USEFUL_THREADS = 8;

export const defaultThreads = (): number => Math.min(availableParallelism(), USEFUL_THREADS);

/** LightGBM's defaults, where it has the setting. */
const PLAIN_SETTINGS: Omit<BoostingSettings, 'threads'> = {
  trees: 100,
  leaves: 31,
  learningRate: 0.1,
  minLeafRows: 20,
  l2: 0,
  rowShare: 1,
  featureShare: 1,
  patience: 20,
};

export function checkSettings(
  options: Partial<BoostingSettings>,
  defaults: Omit<BoostingSettings, 'threads'> = PLAIN_SETTINGS,
): BoostingSettings {
  const settings = withDefaults({ ...defaults, threads: defaultThreads() }, options);
  checkNumber('trees', settings.trees, { min: 1, max: 20_000, integer: true });
  checkNumber('leaves', settings.leaves, { min: 2, max: 256, integer: true });
  checkNumber('learningRate', settings.learningRate, { min: 1e-6, max: 1 });
  checkNumber('minLeafRows', settings.minLeafRows, { min: 1, integer: true });
  checkNumber('l2', settings.l2, { min: 0 });
  checkNumber('rowShare', settings.rowShare, { min: 0.01, max: 1 });
  checkNumber('featureShare', settings.featureShare, { min: 0.01, max: 1 });
  checkNumber('patience', settings.patience, { min: 1, integer: true });
  checkNumber('threads', settings.threads, { min: 1, integer: true });
  return { ...settings, threads: Math.min(settings.threads, MOST_THREADS) };
}
