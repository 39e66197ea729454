// The policy model is confident from the context alone, whatever the customer says. To know an
// utterance that is off topic, a model keeps the centres of what its training customers said.
import type { Checkpoint } from '@nextbest/core';
import { gatherAround, nearest, unit } from '../data/vectors.js';

const MOST_TOPICS = 128;
const UTTERANCES_PER_TOPIC = 4;
const ROUNDS = 2;

/** Spherical k-means, started from the first of the vectors, which should be in random order. */
export async function findTopics(
  vectors: readonly Float32Array[],
  checkpoint: Checkpoint,
): Promise<Float32Array[]> {
  let centres = vectors.slice(
    0,
    Math.min(MOST_TOPICS, Math.ceil(vectors.length / UTTERANCES_PER_TOPIC)),
  );
  for (let round = 0; round < ROUNDS; round++) {
    centres = (await gatherAround(centres, vectors, checkpoint)).map(({ sum }) => unit(sum));
  }
  return centres;
}

export const familiarity = (vector: Float32Array, topics: readonly Float32Array[]): number =>
  topics.length > 0 ? nearest(vector, topics).similarity : 1;
