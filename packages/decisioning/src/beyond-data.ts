import { NextbestError } from '@nextbest/core';

const CODES = ['too-little-data', 'one-class', 'too-large'];

/** Whether a learner failed because the data does not suit it, and not for a fault of the caller's. */
export function isBeyondData(error: unknown): error is NextbestError {
  return error instanceof NextbestError && CODES.includes(error.code);
}
