import { type DecisionLog, type EncodedLog, Split } from '@nextbest/core';
import { PADDING } from './events.js';
import type { Encoding } from './feature-encoding.js';

/**
 * The targets of a second task, which is not in the paper: predicting the responses that an action
 * draws. They say more about a client than the reward does, so the memory is learned from fewer rows.
 */
export type NextResponses = {
  readonly nextResponses: Float32Array;
  /** 0 where what followed is not known. */
  readonly nextWeights: Float32Array;
};

const MOST_FORESEEN = 16;

/** How many of the commonest responses are predicted. */
export const foreseenResponses = ({ responseCount }: Encoding): number =>
  Math.min(responseCount, MOST_FORESEEN);

export function createNextResponses(
  log: DecisionLog,
  encoded: EncodedLog,
  encoding: Encoding,
  isTraining: Uint8Array,
): (rows: Int32Array) => NextResponses {
  const following = new Int32Array(log.rowCount).fill(PADDING);
  log.previous.forEach((before, row) => {
    // Any other row is held out, or may be.
    const isOpen = log.actions.codes[row] < 0 && log.splits?.[row] !== Split.test;
    if (before >= 0 && (isTraining[row] || isOpen)) following[before] = row;
  });
  const width = foreseenResponses(encoding);
  return (rows) => {
    const nextResponses = new Float32Array(rows.length * width);
    const nextWeights = new Float32Array(rows.length);
    for (let at = 0; at < rows.length; at++) {
      const after = rows[at] === PADDING ? PADDING : following[rows[at]];
      if (after === PADDING) continue;
      nextWeights[at] = 1 / rows.length;
      if (log.responses.codes[after] < 0) continue;
      for (const response of encoded.responseSets[log.responses.codes[after]]) {
        if (response >= 0 && response < width) nextResponses[at * width + response] = 1;
      }
    }
    return { nextResponses, nextWeights };
  };
}
