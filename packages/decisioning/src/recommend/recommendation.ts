import type { Ledger } from '../budget/ledger.js';
import type { Action } from '../policy/action-catalogue.js';
import type { Arm, Draw } from './exploration.js';
import type { Funnel } from './funnel.js';
import type { Exclusion } from './screen.js';
import type { Choice, Shortlist } from './shortlists.js';

export interface RecommendedAction {
  readonly action: string;
  /** The expected reward, or with costs and values, the expected net value. */
  readonly value: number;
  /** With `doNothing`: the value over doing nothing; null where the log cannot say. */
  readonly uplift?: number | null;
}

/** The answer to one open decision. */
export interface Recommendation {
  readonly client: string;
  /** Best first. Empty when no action is allowed. */
  readonly actions: readonly RecommendedAction[];
  readonly excluded: readonly Exclusion[];
  /** The first action's value less the second best's; null when there is no second. */
  readonly margin: number | null;
  /** Whether the first two actions have the same value, so that their order means nothing. */
  readonly tie: boolean;
  /** With exploration: how the first action was chosen. */
  readonly arm?: Arm;
  /** With exploration: the chance that the first action had. Log it with the action. */
  readonly propensity?: number;
  /** The row's columns whose values training never saw, and that scored as unknown. */
  readonly unseen?: readonly string[];
}

/** Models compute in 32 bits, so values closer than this, relative to their size, are equal. */
const TIE = 1e-7;

const PASSED_OVER: Record<Arm, string> = {
  best: 'the budget goes to decisions that gain more from it',
  explore: 'another action was drawn for exploration',
  control: 'the decision was drawn for the control group',
};

export interface Presentation {
  readonly top: number;
  readonly doNothing?: Action;
  readonly ledger: Ledger;
  readonly funnel: Funnel;
  /** The funnel's stage for the budget, if there is one. */
  readonly budgetStage?: number;
}

/** Returns the function that words a decision's answer, once its first action is settled. */
export function createPresenter({ top, doNothing, ledger, funnel, budgetStage }: Presentation) {
  const shared = new Map<Action, Map<string, Exclusion>>();
  const exclusion = (action: Action, reason: string): Exclusion => {
    const byReason = shared.get(action) ?? new Map<string, Exclusion>();
    if (!byReason.has(reason)) {
      shared.set(action, byReason.set(reason, { action: action.name, reason }));
    }
    return byReason.get(reason) as Exclusion;
  };

  return (client: string, list: Shortlist, pick?: Choice, draw?: Draw): Recommendation => {
    const { choices, idle } = list;
    const arm = draw?.arm ?? 'best';
    const kept = pick ? [pick] : [];
    const dropped: Exclusion[] = [];
    let isAbovePick = true;
    let isEmptied = true;
    let hadContact = false;
    for (const choice of choices) {
      const { action, value } = choice;
      const isPick = action === pick?.action;
      isAbovePick &&= !isPick && !(pick && value < pick.value);
      const noRoom = isPick ? undefined : ledger.reasonAgainst(pick?.action, action);
      const reason = noRoom ?? (isAbovePick ? PASSED_OVER[arm] : undefined);
      const isOverBudget = noRoom !== undefined || (reason !== undefined && arm === 'best');
      if (reason) dropped.push(exclusion(action, reason));
      else if (!isPick) kept.push(choice);
      if (isOverBudget && budgetStage !== undefined) funnel.exclude(budgetStage);
      hadContact ||= action !== doNothing;
      isEmptied &&= action === doNothing || isOverBudget;
    }
    if (hadContact && isEmptied && budgetStage !== undefined) funnel.empty(budgetStage);

    // A control does nothing even where the log has not yet tried that.
    const overridesSupport = idle?.isSupported === false && pick?.action === idle.action;
    const screened = overridesSupport
      ? list.excluded.filter(({ action }) => action !== idle.action.name)
      : list.excluded;
    const margin = kept.length > 1 ? kept[0].value - kept[1].value : null;
    return {
      client,
      actions: kept.slice(0, top).map(({ action: { name }, value }) => {
        if (!doNothing) return { action: name, value };
        return { action: name, value, uplift: idle?.isSupported ? value - idle.value : null };
      }),
      excluded: dropped.length > 0 ? screened.concat(dropped) : screened,
      margin,
      tie: margin !== null && margin <= TIE * Math.abs(kept[0].value),
      ...(pick && draw),
    };
  };
}
