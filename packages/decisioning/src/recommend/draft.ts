import type { Action } from '../policy/action-catalogue.js';
import type { DecisionSetting } from './decision-setting.js';
import type { Exclusion, Verdict } from './screen.js';
import type { Choice, Shortlist } from './shortlists.js';

/** Among equals the cheaper comes first, and then the scorer's own order holds. */
const bestFirst = (a: Choice, b: Choice): number =>
  b.value - a.value || a.action.cost - b.action.cost;

/** Gathers one decision's shortlist as its actions are scored. */
export class Draft {
  readonly #setting: DecisionSetting;
  readonly #row: number;
  readonly #verdictOn: (action: Action) => Verdict | undefined;
  readonly #choices: Choice[] = [];
  readonly #excluded: Exclusion[] = [];
  #idle: Shortlist['idle'];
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

  /** Makes the action a choice, or returns the verdict against it. */
  offer(action: Action, reward: number): Verdict | undefined {
    const { catalogue, screen } = this.#setting;
    if (!Number.isFinite(reward)) {
      this.explain({ action: action.name, reason: 'the scorer gave it no value' });
      return undefined;
    }
    const verdict = this.#verdictOn(action);
    this.#offered++;
    if (action !== catalogue.doNothing) {
      this.#furthest = Math.max(this.#furthest, verdict?.stage ?? Infinity);
    } else if (!verdict || verdict.stage === screen.supportStage) {
      const value = catalogue.valueOf(action, reward, this.#row);
      this.#idle = { action, value, isSupported: !verdict };
    }
    if (verdict) {
      screen.funnel.exclude(verdict.stage);
      this.explain(verdict.exclusion);
    } else {
      this.#choices.push({ action, value: catalogue.valueOf(action, reward, this.#row) });
    }
    return verdict;
  }

  explain(exclusion: Exclusion): void {
    this.#excluded.push(exclusion);
  }

  /** The list ends once it has `keep` choices that no budget can take away. */
  finish(keep: number, isCut = false): Shortlist {
    const { funnel } = this.#setting.screen;
    funnel.addDecision(this.#offered);
    if (this.#furthest >= 0 && this.#furthest < Infinity) funnel.empty(this.#furthest);
    const choices = this.#choices.sort(bestFirst);
    let end = 0;
    for (let free = 0; end < choices.length && free < keep; end++) {
      if (choices[end].action.isFree) free++;
    }
    const dropped = choices.splice(end).length;
    return { choices, excluded: this.#excluded, idle: this.#idle, isCut: isCut || dropped > 0 };
  }
}
