import { type Checkpoint, createRandom, mean } from '@nextbest/core';
import { agentTurns, type Dialogue } from '../data/dialogues.js';
import type { Engine } from '../models/engine.js';
import { fakeResponse, toPairs } from '../preprocess/pairs.js';

/** Ranks from 1. Whatever ties with the right answer counts as ahead of it. */
export interface Ranks {
  /** Of the best of each labelled reply's policies. */
  readonly policies: readonly number[];
  /** Of each true reply, by the binary model, among `CHOICES`. */
  readonly replies: readonly number[];
}

const CHOICES = 10;

export const shareWithin = (ranks: readonly number[], top: number): number | null =>
  ranks.length > 0 ? mean(ranks.map((rank) => Number(rank <= top))) : null;

/** One figure for choosing among checkpoints. Reciprocal ranks are less noisy than accuracies. */
export const meanReciprocalRank = ({ policies, replies }: Ranks): number =>
  mean(
    [policies, replies]
      .filter((ranks) => ranks.length > 0)
      .map((ranks) => mean(ranks.map((rank) => 1 / rank))),
  );

export async function rankAnswers(
  engine: Engine,
  dialogues: readonly Dialogue[],
  checkpoint: Checkpoint,
  stage: string,
): Promise<Ranks> {
  const random = createRandom();
  const pool = toPairs(dialogues);
  const ranks = { policies: [] as number[], replies: [] as number[] };
  for (const [done, { turns }] of dialogues.entries()) {
    await checkpoint({ stage, done, total: dialogues.length });
    const places = agentTurns(turns);
    const reading = await engine.read(turns, places);
    for (const [at, probabilities] of reading.policies.entries()) {
      const { policies } = turns[places[at]];
      if (!policies) continue;
      const right = engine.policies.map((name) => policies.includes(name));
      const best = Math.max(...probabilities.filter((_, code) => right[code]));
      const ahead = probabilities.filter(
        (probability, code) => !right[code] && !(probability < best),
      ).length;
      ranks.policies.push(right.includes(true) ? ahead + 1 : Infinity);
    }
    const choices = places.map((at) => {
      const fakes = Array.from(
        { length: CHOICES - 1 },
        () => fakeResponse({ turns, at }, pool, random)?.text,
      );
      return fakes.includes(undefined) ? [] : [turns[at].text, ...(fakes as string[])];
    });
    for (const scores of await reading.score(choices)) {
      if (scores.length > 0)
        ranks.replies.push(scores.filter(({ p }) => !(p < scores[0].p)).length);
    }
  }
  return ranks;
}
