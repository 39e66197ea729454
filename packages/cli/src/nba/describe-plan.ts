import {
  type Breakdown,
  type BudgetUse,
  counted,
  type FunnelStage,
  type PlanSummary,
  quote,
} from '@nextbest/core';
import type { Recommendation, RecommendedAction } from '@nextbest/decisioning';
import { columns, figure, paragraphs, percent, topRows } from '../wording.js';
import { describeUnseen } from './describe-model.js';

const describeAction = ({ action, value, uplift }: RecommendedAction): string =>
  `${action} ${figure(value)}${typeof uplift === 'number' ? ` (uplift ${figure(uplift)})` : ''}`;

export function describeRecommendation(decision: Recommendation): string {
  const { client, actions, excluded, margin, tie, arm, propensity } = decision;
  const remarks = [
    tie ? 'tie' : margin !== null && `margin ${figure(margin)}`,
    propensity !== undefined && `${arm}, propensity ${figure(propensity)}`,
  ].filter(Boolean);
  const advice = actions.map(describeAction).join(', ') || 'no action';
  return [
    `${client}: ${advice}${remarks.length > 0 ? ` [${remarks.join('; ')}]` : ''}`,
    ...excluded.map(({ action, reason }) => `  not ${action}: ${reason}`),
  ].join('\n');
}

/** Nothing, where no stage dropped anything. */
export function describeFunnel(funnel: readonly FunnelStage[]): string | false {
  const rows = funnel.map((at) => [at.stage, at.excluded, at.remaining, at.decisions]);
  return (
    funnel.some(({ excluded }) => excluded > 0) &&
    columns([['Funnel', 'actions dropped', 'actions left', 'decisions with one'], ...rows])
  );
}

export function describeBreakdown({ column, actions, groups, disparities }: Breakdown): string {
  const rows = groups.map(({ group, decisions, shares, withoutAction, meanValue }) => [
    group,
    decisions,
    ...[...shares, withoutAction].map(percent),
    meanValue,
  ]);
  return [
    columns([[column, 'decisions', ...actions, 'no action', 'mean value'], ...rows]),
    ...disparities.map(
      ({ action, least, most, ratio }) =>
        `  ${quote(least)} gets ${quote(action)} at ${percent(ratio)} of the rate of ${quote(most)}.`,
    ),
  ].join('\n');
}

function describeBudget({ limits, gap }: BudgetUse): string {
  return [
    columns([
      ['Budget', 'used', 'limit'],
      ...limits.map(({ name, used, limit }) => [name, used, limit]),
    ]),
    gap > 0
      ? `  No allocation is better by more than ${figure(gap)}.`
      : '  No allocation is better.',
  ].join('\n');
}

export function describePlan(plan: PlanSummary): string {
  const { decisions, withoutAction, ties, value, cost, mix, budget, exploration } = plan;
  const costs = cost > 0 ? `, after costs of ${figure(cost)}` : '';
  const shares = mix.map(({ action, count }) => [action, count, percent(count / decisions)]);
  return paragraphs(
    `\n${counted(decisions, 'open decision')}: ${figure(withoutAction)} without an action, ${figure(ties)} tied. Predicted value ${figure(value)}${costs}.`,
    mix.length > 0 && topRows(['First action', 'decisions', 'share'], shares),
    plan.at && `The rules were checked for ${plan.at}.`,
    describeFunnel(plan.funnel),
    budget && describeBudget(budget),
    exploration &&
      `Drawn with seed ${exploration.seed}: ${figure(exploration.explored)} for exploration, ${figure(exploration.control)} for the control group. Log each propensity with its action.`,
    ...plan.breakdowns.map(describeBreakdown),
    describeUnseen(plan.unseen).join('\n'),
  );
}
