import { binOf, type DecisionLog, type EncodedLog, MISSING } from '@nextbest/core';
import type { Signature } from '@nextbest/neural';
import { type Encoding, type FeatureEncoding, Slot, STEP } from './feature-encoding.js';

/** Marks a place in a batch that holds no row. */
export const PADDING = -1;

/**
 * What is known just before each of a batch's decisions, row-major. Each row of `answers` holds a
 * 1 for each response, a 1 for any unknown response, then the previous reward and a 1 if that is known.
 */
export type Events = {
  readonly fixedSlots: Int32Array;
  readonly fixedNumbers: Float32Array;
  readonly changingSlots: Int32Array;
  readonly changingNumbers: Float32Array;
  readonly previousAction: Int32Array;
  readonly answers: Float32Array;
  /** 1 where a client's history begins. */
  readonly first: Float32Array;
};

export const answerWidth = ({ responseCount }: Encoding): number => responseCount + 3;

export function eventSignature(encoding: Encoding, rows: number): Signature {
  const { fixed, changing, actionOffsets } = encoding;
  return {
    ...(fixed.length > 0 && {
      fixedSlots: { shape: [rows, fixed.length], type: 'int32' },
      fixedNumbers: { shape: [rows, fixed.length] },
    }),
    changingSlots: { shape: [rows, changing.length], type: 'int32' },
    changingNumbers: { shape: [rows, changing.length] },
    previousAction: { shape: [rows, actionOffsets.length], type: 'int32' },
    answers: { shape: [rows, answerWidth(encoding)] },
    first: { shape: [rows, 1] },
  };
}

/** Reads nothing of a row's own action or reward, and nothing of a later row. */
export function encodeEvents(
  encoding: Encoding,
  log: DecisionLog,
  encoded: EncodedLog,
  rows: Int32Array,
): Events {
  const [fixedSlots, fixedNumbers] = encodeFeatures(encoding.fixed, log, encoded, rows);
  const [changingSlots, changingNumbers] = encodeFeatures(encoding.changing, log, encoded, rows);
  const previous = rows.map((row) => (row === PADDING ? PADDING : log.previous[row]));
  const { responseCount, rewards, pastRewards } = encoding;
  const width = answerWidth(encoding);
  const answers = new Float32Array(rows.length * width);
  const first = new Float32Array(rows.length);
  for (let at = 0; at < rows.length; at++) {
    first[at] = Number(previous[at] < 0);
    const set = rows[at] === PADDING ? MISSING : log.responses.codes[rows[at]];
    if (set !== MISSING) {
      for (const response of encoded.responseSets[set]) {
        answers[at * width + (response < 0 ? responseCount : response)] = 1;
      }
    }
    if (pastRewards && previous[at] >= 0 && !Number.isNaN(log.rewards[previous[at]])) {
      answers[(at + 1) * width - 2] = Math.asinh(
        (log.rewards[previous[at]] - rewards.mean) / rewards.deviation,
      );
      answers[(at + 1) * width - 1] = 1;
    }
  }
  const previousAction = encodeActions(encoding, encoded.variables, previous);
  return {
    fixedSlots,
    fixedNumbers,
    changingSlots,
    changingNumbers,
    previousAction,
    answers,
    first,
  };
}

/** The rows of the action table for each of `rows`, given each decision variable's codes. */
export function encodeActions(
  { actionOffsets }: Encoding,
  variables: readonly Int32Array[],
  rows: Int32Array,
): Int32Array {
  const slots = new Int32Array(rows.length * variables.length);
  for (const [variable, codes] of variables.entries()) {
    for (let at = 0; at < rows.length; at++) {
      const code = rows[at] === PADDING ? MISSING : codes[rows[at]];
      slots[at * variables.length + variable] = actionOffsets[variable] + Math.max(code + 1, 0);
    }
  }
  return slots;
}

function encodeFeatures(
  group: readonly FeatureEncoding[],
  log: DecisionLog,
  encoded: EncodedLog,
  rows: Int32Array,
): [Int32Array, Float32Array] {
  const slots = new Int32Array(rows.length * group.length);
  const numbers = new Float32Array(slots.length);
  for (const [column, { feature, offset, size, hasMissing, quantity }] of group.entries()) {
    const values = feature === STEP ? log.positions : encoded.features[feature];
    const empty = hasMissing ? Slot.missing : Slot.unknown;
    for (let at = 0, cell = column; at < rows.length; at++, cell += group.length) {
      if (rows[at] === PADDING) continue;
      const value = values[rows[at]] + Number(feature === STEP);
      let slot: number = empty;
      if (!quantity) {
        if (value !== MISSING)
          slot = value >= 0 && Slot.first + value < size ? Slot.first + value : Slot.unknown;
      } else if (!Number.isNaN(value)) {
        slot = Slot.first + binOf(quantity.edges, value);
        numbers[cell] = Math.asinh((value - quantity.centre) / quantity.scale);
      }
      slots[cell] = offset + slot;
    }
  }
  return [slots, numbers];
}
