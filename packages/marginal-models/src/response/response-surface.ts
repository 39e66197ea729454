import {
  type Checkpoint,
  type DecisionLog,
  NextbestError,
  type TrainingProfile,
} from '@nextbest/core';
import type { Forest } from '../boosting/forest.js';
import { ForestScorer } from '../boosting/forest-scorer.js';
import type { NamedShares } from '../explanation.js';
import { nameOf } from './history-features.js';
import { type Choices, inHistoryOrder, LogDesign, type SurfaceInputs } from './log-design.js';
import { checkRows } from './requests.js';

/** 2 GB of them. */
const MOST_SCORES = 2 ** 28;

/** Room for the score of every choice in every row. */
export function allocateScores(rows: number, choices: number): Float64Array {
  if (rows * choices <= MOST_SCORES) return new Float64Array(rows * choices);
  throw new NextbestError(
    'too-large',
    `${choices} actions in each of ${rows} rows are over ${MOST_SCORES} scores. Score fewer rows at a time, or rank them with a marginal model.`,
  );
}

/** Boosted trees over a client, its history and a choice. Its scores are on the loss's scale. */
export class ResponseSurface {
  readonly profile: TrainingProfile;
  readonly inputs: SurfaceInputs;
  readonly forest: Forest;
  readonly #scorer: ForestScorer;

  constructor(profile: TrainingProfile, inputs: SurfaceInputs, forest: Forest) {
    this.profile = profile;
    this.inputs = inputs;
    this.forest = forest;
    this.#scorer = new ForestScorer(forest, inputs.client.length + inputs.choice.length);
  }

  /** The score of choice `c` in `rows[i]`, at `i * choices.count + c`; by default, of the logged one. */
  score(
    log: DecisionLog,
    rows: Int32Array,
    checkpoint: Checkpoint,
    choices?: Choices,
  ): Promise<Float64Array> {
    checkRows(log, rows);
    const count = choices?.count ?? 1;
    const scores = allocateScores(rows.length, count);
    const design = new LogDesign(log, this.profile, this.inputs);
    const order = inHistoryOrder(log, rows);
    return this.#scorer.lend(scores.length, async (scorer) => {
      const width = Math.min(count, scorer.capacity);
      const height = Math.floor(scorer.capacity / width);
      for (let done = 0; done < rows.length; done += height) {
        const places = order.subarray(done, done + height);
        const batch = places.map((i) => rows[i]);
        for (let first = 0; first < count; first += width) {
          const taken = Math.min(width, count - first);
          await checkpoint({ stage: 'scoring', done, total: rows.length });
          design.write(batch, scorer.batch, choices && sliceChoices(choices, first, taken));
          const found = scorer.score(batch.length * taken, this.inputs.client.length, taken);
          for (let i = 0, at = 0; i < places.length; i++) {
            for (let c = 0; c < taken; c++) scores[places[i] * count + first + c] = found[at++];
          }
        }
      }
      return scores;
    });
  }

  /** What each input adds to the score of one choice in one row. */
  explain(log: DecisionLog, row: number, choice: Choices): NamedShares {
    const { profile, inputs } = this;
    new LogDesign(log, profile, inputs).write(Int32Array.of(row), this.#scorer.batch, choice);
    const names = [...inputs.client, ...inputs.choice].map((input) =>
      nameOf(input, profile.config),
    );
    return { names, ...this.#scorer.explainFirstRow() };
  }
}

function sliceChoices({ levels }: Choices, first: number, count: number): Choices {
  return { count, levels: levels.map((codes) => codes?.subarray(first, first + count)) };
}
