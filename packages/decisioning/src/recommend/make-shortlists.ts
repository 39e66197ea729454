import {
  createCheckpoint,
  NextbestError,
  type ScoredAction,
  type StateSupport,
  type TaskOptions,
} from '@nextbest/core';
import type { Action } from '../policy/action-catalogue.js';
import type { DecisionSetting } from './decision-setting.js';
import type { Exclusion } from './screen.js';
import { type Choice, DECISIONS_PER_CHECKPOINT, type Shortlist, Shortlists } from './shortlists.js';

export interface ShortlistOptions extends TaskOptions {
  /** A list ends once it has this many choices that no budget can take away. */
  readonly keep: number;
}

const MOST_SCORES_AT_ONCE = 1 << 23;
const MOST_RANKINGS_AT_ONCE = 1 << 12;
/** The most actions of one ranking that are examined, and the most exclusions that it lists. */
const RANKING = { examined: 5000, listed: 20 };

/** Among equals the cheaper comes first, and then the scorer's own order holds. */
const bestFirst = (a: Choice, b: Choice): number =>
  b.value - a.value || a.action.cost - b.action.cost;

/** Gathers one decision's actions as they are scored. */
class Draft {
  readonly choices: Choice[] = [];
  readonly excluded: Exclusion[] = [];
  idle: Shortlist['idle'];
  /** Whether a rule has been met that forbids everything but doing nothing. */
  isBarred = false;
  readonly #setting: DecisionSetting;
  readonly #row: number;
  readonly #verdictOn: ReturnType<DecisionSetting['screen']['at']>;
  #offered = 0;
  /** The last stage that any action but doing nothing reached. */
  #furthest = -1;

  constructor(setting: DecisionSetting, row: number) {
    this.#setting = setting;
    this.#row = row;
    this.#verdictOn = setting.screen.at(row);
    const { doNothing, assumedReward } = setting.catalogue;
    if (doNothing && assumedReward !== undefined) this.offer(doNothing, assumedReward);
  }

  /** Returns the action as a choice, if it is allowed. */
  offer(action: Action, reward: number): Choice | undefined {
    const { catalogue, screen } = this.#setting;
    if (!Number.isFinite(reward)) {
      this.excluded.push({ action: action.name, reason: 'the scorer gave it no value' });
      return undefined;
    }
    const verdict = this.#verdictOn(action);
    this.#offered++;
    if (action !== catalogue.doNothing) {
      this.#furthest = Math.max(this.#furthest, verdict?.stage ?? Infinity);
    } else if (!verdict || verdict.stage === screen.supportStage) {
      const value = catalogue.valueOf(action, reward, this.#row);
      this.idle = { action, value, isSupported: !verdict };
    }
    if (verdict) {
      screen.funnel.exclude(verdict.stage);
      this.isBarred ||= verdict.isBlanket === true;
      this.excluded.push(verdict.exclusion);
      return undefined;
    }
    const choice = { action, value: catalogue.valueOf(action, reward, this.#row) };
    this.choices.push(choice);
    return choice;
  }

  finish(keep: number, isCut = false): Shortlist {
    const { funnel } = this.#setting.screen;
    funnel.addDecision(this.#offered);
    if (this.#furthest >= 0 && this.#furthest < Infinity) funnel.empty(this.#furthest);
    const { choices, excluded, idle } = this;
    choices.sort(bestFirst);
    let end = 0;
    for (let free = 0; end < choices.length && free < keep; end++) {
      if (choices[end].action.isFree) free++;
    }
    return { choices, excluded, idle, isCut: choices.splice(end).length > 0 || isCut };
  }
}

type Lister = (rows: Int32Array) => Promise<(index: number) => Shortlist>;

function listByScores(setting: DecisionSetting, { keep, ...task }: ShortlistOptions): Lister {
  const { scorer, log, catalogue } = setting;
  const actions = scorer.actions.map(catalogue.get);
  return async (rows) => {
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
  };
}

/** Reads a ranking until nothing later in it can enter the list. */
function readRanking(
  setting: DecisionSetting,
  row: number,
  ranking: Iterable<ScoredAction>,
  keep: number,
): Shortlist {
  const { catalogue } = setting;
  const draft = new Draft(setting, row);
  const free: number[] = [];
  const limited = new Map<string, number>();
  let awaitsIdle = catalogue.doNothing !== undefined && catalogue.assumedReward === undefined;
  let examined = 0;
  let isCut = false;
  for (const { action: name, value: reward } of ranking) {
    if (draft.isBarred && !awaitsIdle) break;
    const isSettled = free.length >= keep && catalogue.bestValueOf(reward, row) <= free[keep - 1];
    isCut = (isSettled && !awaitsIdle) || examined++ === RANKING.examined;
    if (isCut) break;
    const action = catalogue.get(name);
    if (action === catalogue.doNothing) awaitsIdle = false;
    const choice = draft.offer(action, reward);
    if (choice && action.isFree) {
      free.push(choice.value);
      free.sort((a, b) => b - a).splice(keep);
    } else if (choice) {
      // Of the actions that a budget cannot tell apart, only the best few can be recommended.
      const kind = `${action.capacity} ${action.cost} ${action.worth}`;
      limited.set(kind, (limited.get(kind) ?? 0) + 1);
      if ((limited.get(kind) as number) > keep) draft.choices.pop();
    }
  }
  const unlisted = draft.excluded.splice(RANKING.listed).length;
  if (unlisted > 0) draft.excluded.push({ action: '…', reason: `${unlisted} more were left out` });
  if (examined > RANKING.examined) {
    const reason = `only the first ${RANKING.examined} actions of the ranking were examined`;
    draft.excluded.push({ action: '…', reason });
  }
  return draft.finish(keep, isCut);
}

function listByRank(setting: DecisionSetting, { keep, ...task }: ShortlistOptions): Lister {
  const { scorer, log, screen } = setting;
  const supportedOnly = screen.supportStage >= 0;
  const profile = supportedOnly ? scorer.profile : undefined;
  // The ranking skips what lacks support, so that is explained level by level.
  const explained = new Map<StateSupport, Exclusion[]>();
  const unsupportedAt = (row: number): Exclusion[] => {
    if (!profile) return [];
    const support = profile.supportAt(log, row);
    const exclusions =
      explained.get(support) ??
      profile.config.variables.flatMap(({ name, levels }, variable) =>
        levels.flatMap((level, code) => {
          const reason = support.reasonAgainstLevel(variable, code);
          return reason ? [{ action: `${name}=${level}`, reason }] : [];
        }),
      );
    explained.set(support, exclusions);
    return exclusions;
  };
  return async (rows) => {
    const rankings = (await scorer.rank?.(log, rows, { ...task, supportedOnly })) ?? [];
    return (index) => {
      const list = readRanking(setting, rows[index], rankings[index], keep);
      return { ...list, excluded: [...list.excluded, ...unsupportedAt(rows[index])] };
    };
  };
}

/** Whether a scorer's actions are read from its ranking, there being more than it lists. */
export function isRanked({ rank, profile }: DecisionSetting['scorer']): boolean {
  return rank !== undefined && profile?.config.variables.length !== 1;
}

/** Scores and screens the actions at each of `rows`. */
export async function makeShortlists(
  setting: DecisionSetting,
  rows: Int32Array,
  options: ShortlistOptions,
): Promise<Shortlists> {
  const { scorer } = setting;
  const ranked = isRanked(scorer);
  const batchSize = ranked
    ? MOST_RANKINGS_AT_ONCE
    : Math.ceil(MOST_SCORES_AT_ONCE / Math.max(scorer.actions.length, 1));
  // A bar that the scorer restarted for each batch would mislead.
  const onProgress = rows.length <= batchSize ? options.onProgress : undefined;
  const list = (ranked ? listByRank : listByScores)(setting, { ...options, onProgress });
  const checkpoint = createCheckpoint(options);
  const rowsPerCheckpoint = ranked ? 1 : DECISIONS_PER_CHECKPOINT;
  const shortlists = new Shortlists(setting.catalogue.doNothing);
  for (let start = 0; start < rows.length; start += batchSize) {
    const batch = rows.subarray(start, start + batchSize);
    const shortlistAt = await list(batch);
    for (let index = 0; index < batch.length; index++) {
      if (index % rowsPerCheckpoint === 0) {
        await checkpoint({ stage: 'choosing', done: start + index, total: rows.length });
      }
      shortlists.push(shortlistAt(index));
    }
  }
  return shortlists;
}
