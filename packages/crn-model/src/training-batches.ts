import type { Random, TrainingSet } from '@nextbest/core';
import { answerWidth, type Events, encodeActions, encodeEvents, PADDING } from './events.js';
import { type Encoding, type FeatureEncoding, Slot } from './feature-encoding.js';
import { drawHistories, type Imbalance, type Objective } from './imbalance.js';
import { type Grid, historiesUpTo, packLanes } from './lanes.js';
import { createNextResponses, type NextResponses } from './next-responses.js';

/** Gradients reach back this many steps at most. The memory itself goes on through any history. */
const LONGEST_UNROLLING = 32;
const WHOLE_HISTORIES = 0.99;
/** With long histories, fewer lanes would fill batch after batch with the same few clients. */
const FEWEST_LANES = 8;
/** The share of inputs hidden in training, so that the model learns what to make of unknown ones. */
const HIDDEN = { slots: 0.02, actions: 0.005, rewards: 0.05 };

export type TrainingBatch = Events &
  NextResponses & {
    readonly action: Int32Array;
    readonly targets: Float32Array;
    readonly weights: Float32Array;
    readonly shares: Float32Array;
  };

export interface Batches {
  readonly grid: Grid;
  /** The next batch, and the training row at each of its places, or `PADDING`. */
  next(): { feeds: TrainingBatch; rows: Int32Array };
}

/** Batches of about `batchSize` rows, without end. */
export function createBatches(
  { log, encoded, trainRows }: TrainingSet,
  encoding: Encoding,
  objective: Objective,
  { batchSize, imbalance }: { batchSize: number; imbalance: Imbalance },
  random: Random,
): Batches {
  const histories = historiesUpTo(log, trainRows);
  const lengths = Int32Array.from(histories, ({ length }) => length).sort();
  const steps = Math.min(lengths[Math.floor(WHOLE_HISTORIES * lengths.length)], LONGEST_UNROLLING);
  const grid = { steps, lanes: Math.max(Math.ceil(batchSize / steps), FEWEST_LANES) };
  const packed = packLanes(drawHistories(histories, imbalance, random), grid);
  const isTraining = new Uint8Array(log.rowCount);
  for (const row of trainRows) isTraining[row] = 1;
  const nextResponses = createNextResponses(log, encoded, encoding, isTraining);

  const next: Batches['next'] = () => {
    const placed = packed.next().value as Int32Array;
    // Other rows of a training client are history only.
    const rows = placed.map((row) => (row !== PADDING && isTraining[row] ? row : PADDING));
    const [targets, weights, shares] = [0, 1, 2].map(() => new Float32Array(rows.length));
    const filled = placed.reduce((count, row) => count + Number(row !== PADDING), 0);
    for (let at = 0; at < rows.length; at++) {
      if (placed[at] !== PADDING) shares[at] = 1 / filled;
      if (rows[at] === PADDING) continue;
      targets[at] = objective.targets[rows[at]];
      weights[at] = objective.weights[rows[at]] / rows.length;
    }
    const action = encodeActions(encoding, encoded.variables, rows);
    const feeds = {
      ...encodeEvents(encoding, log, encoded, placed),
      action,
      targets,
      weights,
      shares,
      ...nextResponses(rows),
    };
    hideSome(feeds, encoding, random);
    return { feeds, rows };
  };
  return { grid, next };
}

function hideSome(batch: TrainingBatch, encoding: Encoding, random: Random): void {
  const some = (cells: number, share: number, hide: (cell: number) => void): void => {
    for (let left = Math.floor(cells * share + random.uniform()); left > 0; left--)
      hide(random.below(cells));
  };
  const hideFeatures = (
    group: readonly FeatureEncoding[],
    slots: Int32Array,
    numbers: Float32Array,
  ): void =>
    some(slots.length, HIDDEN.slots, (cell) => {
      slots[cell] = group[cell % group.length].offset + Slot.unknown;
      numbers[cell] = 0;
    });
  hideFeatures(encoding.fixed, batch.fixedSlots, batch.fixedNumbers);
  hideFeatures(encoding.changing, batch.changingSlots, batch.changingNumbers);

  const { actionOffsets } = encoding;
  for (const slots of [batch.action, batch.previousAction]) {
    some(slots.length, HIDDEN.actions, (cell) => {
      slots[cell] = actionOffsets[cell % actionOffsets.length];
    });
  }
  const width = answerWidth(encoding);
  some(batch.first.length, HIDDEN.rewards, (row) =>
    batch.answers.fill(0, (row + 1) * width - 2, (row + 1) * width),
  );
}
