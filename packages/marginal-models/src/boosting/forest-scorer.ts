import type { Batch } from './design.js';
import { type Forest, treeCount } from './forest.js';
import { checkSettings, defaultThreads } from './settings.js';
import { batchRows, createWorkspace, type Workspace } from './workspace.js';

/** Scoring this many rows through one tree takes about a fifth of a second, and repays threads. */
const WORK_FOR_THREADS = 2e8;

/** Scores batches of rows. Write into `batch`, then call `score`, with no `await` in between. */
export class ForestScorer {
  readonly batch: Batch;
  /** The most rows in a batch, counting repeats. */
  readonly capacity: number;
  readonly #forest: Forest;
  readonly #features: number;
  readonly #workspace: Workspace;

  constructor(forest: Forest, features: number, threads = 1) {
    this.capacity = batchRows(features);
    this.#forest = forest;
    this.#features = features;
    this.#workspace = createWorkspace({
      bins: forest,
      features,
      rows: this.capacity,
      trainRows: 0,
      trees: treeCount(forest),
      splits: forest.splitCuts.length,
      logistic: false,
      settings: checkSettings({ leaves: 256, threads }),
    });
    const { arrays, stagingStride } = this.#workspace;
    const { treeStarts, splitColumns, splitCuts, splitChildren, binSets, leafValues } = forest;
    const trees = { treeStarts, splitColumns, splitCuts, splitChildren, binSets, leafValues };
    for (const [name, array] of Object.entries(trees))
      arrays[name as keyof typeof trees].set(array);
    this.batch = { values: arrays.staging, stride: stagingStride };
  }

  /** Lends `work` this scorer or, if there are enough rows to share out, one with threads. */
  async lend<T>(rows: number, work: (scorer: ForestScorer) => Promise<T>): Promise<T> {
    if (rows * treeCount(this.#forest) < WORK_FOR_THREADS) return work(this);
    const scorer = new ForestScorer(this.#forest, this.#features, defaultThreads());
    try {
      return await work(scorer);
    } finally {
      scorer.#workspace.team.kernels.dismiss();
    }
  }

  /**
   * Bins the first `rows` rows of the batch. Each value of the first `sharedFeatures` features
   * stands for `repeats` rows running. Returns the bin of a row in a column.
   */
  bin(rows: number, sharedFeatures = 0, repeats = 1): (row: number, column: number) => number {
    const { arrays, team } = this.#workspace;
    team.kernels.postBinning(0, rows, sharedFeatures, repeats);
    team.finishShortJob();
    const stride = arrays.binsByColumn.length / arrays.binCounts.length;
    return (row, column) => arrays.binsByColumn[column * stride + row];
  }

  /** The scores of those rows, valid until the next call. */
  score(rows: number, sharedFeatures = 0, repeats = 1): Float64Array {
    const { arrays, team } = this.#workspace;
    this.bin(rows, sharedFeatures, repeats);
    arrays.scores.fill(this.#forest.base[0], 0, rows);
    team.kernels.postScoring(rows, 0, treeCount(this.#forest));
    team.finishShortJob();
    return arrays.scores.subarray(0, rows);
  }
}
