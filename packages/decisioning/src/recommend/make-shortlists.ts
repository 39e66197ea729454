import { createCheckpoint, NextbestError, type TaskOptions } from '@nextbest/core';
import type { DecisionSetting } from './decision-setting.js';
import { Draft } from './draft.js';
import { isRanked, listByRank } from './ranked-shortlists.js';
import { DECISIONS_PER_CHECKPOINT, type Shortlist, Shortlists } from './shortlists.js';

export interface ShortlistOptions extends TaskOptions {
  /** A list ends once it has this many choices that no budget can take away. */
  readonly keep: number;
}

const MOST_SCORES_AT_ONCE = 1 << 23;
const MOST_RANKINGS_AT_ONCE = 1 << 11;

async function listByScores(
  setting: DecisionSetting,
  rows: Int32Array,
  { keep, ...task }: ShortlistOptions,
): Promise<(index: number) => Shortlist> {
  const { scorer, log, catalogue } = setting;
  const actions = scorer.actions.map(catalogue.get);
  const scores = await scorer.score(log, rows, task);
  if (scores?.length !== rows.length * actions.length) {
    throw new NextbestError(
      'bad-scorer',
      `the scorer gave ${scores?.length} scores for ${rows.length} rows and ${actions.length} actions; it must give one for each pair.`,
    );
  }
  return (index) => {
    const draft = new Draft(setting, rows[index]);
    for (let a = 0; a < actions.length; a++) {
      draft.offer(actions[a], scores[index * actions.length + a]);
    }
    return draft.finish(keep);
  };
}

/** Scores and screens the actions at each of `rows`. */
export async function makeShortlists(
  setting: DecisionSetting,
  rows: Int32Array,
  options: ShortlistOptions,
): Promise<Shortlists> {
  const { scorer, catalogue } = setting;
  const [list, batchSize] = isRanked(scorer)
    ? [listByRank, MOST_RANKINGS_AT_ONCE]
    : [listByScores, Math.ceil(MOST_SCORES_AT_ONCE / Math.max(scorer.actions.length, 1))];
  // A bar that the scorer restarted for each batch would mislead.
  const onProgress = rows.length <= batchSize ? options.onProgress : undefined;
  const checkpoint = createCheckpoint(options);
  const shortlists = new Shortlists(catalogue.doNothing);
  for (let start = 0; start < rows.length; start += batchSize) {
    const batch = rows.subarray(start, start + batchSize);
    const shortlistAt = await list(setting, batch, { ...options, onProgress }, checkpoint);
    for (let index = 0; index < batch.length; index++) {
      if (index % DECISIONS_PER_CHECKPOINT === 0) {
        await checkpoint({ stage: 'choosing', done: start + index, total: rows.length });
      }
      shortlists.push(shortlistAt(index));
    }
  }
  return shortlists;
}
