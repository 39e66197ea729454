import type { Batch } from './design.js';
import { type Forest, treeCount } from './forest.js';
import { checkSettings, defaultThreads } from './settings.js';
import { createExplainer, type Shares } from './tree-shap.js';
import { batchRows, createWorkspace, type Workspace } from './workspace.js';

/** Taking this many rows through a tree lasts about a fifth of a second, which repays threads. */
const WORK_FOR_THREADS = 2e8;
/** Binning a value costs about as much as taking a row through this many trees. */
const BINNING_WORK = 10;

/** Scores batches of rows. Write into `batch`, then call `score`, with no `await` in between. */
export class ForestScorer {
  /** The most rows in a batch, counting repeats. */
  readonly capacity: number;
  readonly #forest: Forest;
  readonly #features: number;
  readonly #threads: number;
  #opened: Workspace | undefined;
  #explain: ReturnType<typeof createExplainer> | undefined;

  constructor(forest: Forest, features: number, threads = 1) {
    this.capacity = batchRows(features);
    this.#forest = forest;
    this.#features = features;
    this.#threads = threads;
  }

  get batch(): Batch {
    return this.#workspace.batch;
  }

  get #workspace(): Workspace {
    if (this.#opened) return this.#opened;
    const forest = this.#forest;
    this.#opened = createWorkspace({
      bins: forest,
      features: this.#features,
      rows: this.capacity,
      trainRows: 0,
      trees: treeCount(forest),
      splits: forest.splitCuts.length,
      logistic: false,
      settings: checkSettings({ leaves: 256, threads: this.#threads }),
    });
    const names = [
      'treeStarts',
      'splitColumns',
      'splitCuts',
      'splitChildren',
      'binSets',
      'leafValues',
    ] as const;
    for (const name of names) this.#opened.arrays[name].set(forest[name]);
    return this.#opened;
  }

  /** Lends `work` this scorer or, if there are enough rows to share out, one with threads. */
  async lend<T>(rows: number, work: (scorer: ForestScorer) => Promise<T>): Promise<T> {
    const perRow = treeCount(this.#forest) + BINNING_WORK * this.#forest.binCounts.length;
    if (rows * perRow < WORK_FOR_THREADS) return work(this);
    const scorer = new ForestScorer(this.#forest, this.#features, defaultThreads());
    try {
      return await work(scorer);
    } finally {
      await scorer.#opened?.close();
    }
  }

  /**
   * The scores of the batch's first `rows` rows, valid until the next call. Each value of the first
   * `sharedFeatures` features stands for `repeats` rows running.
   */
  score(rows: number, sharedFeatures = 0, repeats = 1): Float64Array {
    const { arrays, team } = this.#workspace;
    team.kernels.postBinning(0, rows, sharedFeatures, repeats);
    team.finishShortJob();
    arrays.scores.fill(this.#forest.base[0], 0, rows);
    team.kernels.postScoring(rows, 0, treeCount(this.#forest));
    team.finishShortJob();
    return arrays.scores.subarray(0, rows);
  }

  /** What each feature adds to the score of the batch's first row. */
  explainFirstRow(): Shares {
    const { arrays, team } = this.#workspace;
    team.kernels.postBinning(0, 1, 0, 1);
    team.finishShortJob();
    const stride = arrays.binsByColumn.length / arrays.binCounts.length;
    this.#explain ??= createExplainer(this.#forest, this.#features);
    return this.#explain((column) => arrays.binsByColumn[column * stride]);
  }
}
