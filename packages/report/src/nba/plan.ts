import { type BudgetUse, counted, type PlanSummary } from '@nextbest/core';
import { html, type Markup } from '../page.js';
import { breakdownCard } from './breakdown.js';
import { funnelCard } from './funnel.js';
import { bar, card, sideBySide, table } from './layout.js';
import type { Palette } from './palette.js';
import { count, figure, percent } from './wording.js';

function listCard(plan: PlanSummary, palette: Palette): Markup {
  const { decisions, withoutAction, ties, value, cost, exploration } = plan;
  const mix = [...plan.mix, ...(withoutAction > 0 ? [{ action: null, count: withoutAction }] : [])];
  const most = mix.reduce((top, { count }) => Math.max(top, count), 1);
  return card(
    'plan',
    'First recommendations',
    [
      `The model predicts ${figure(value)} in all${cost > 0 ? `, after costs of ${figure(cost)}` : ''}. That is its own forecast, not a measurement.`,
      ties > 0 && ` Two actions tie in ${counted(ties, 'decision')}.`,
    ],
    table(mix, [
      { title: 'Action', cell: ({ action }) => action ?? html`<em>No action</em>` },
      { title: 'Decisions', cell: (row) => count(row.count) },
      {
        title: 'Share',
        kind: 'chart',
        cell: ({ action, count }) =>
          bar(count / most, percent(count / decisions), palette.colourOf(action)),
      },
    ]),
    exploration &&
      html`<p class="muted">Drawn at random with seed ${exploration.seed}, so that the next log can be evaluated: ${count(exploration.explored)} for exploration${exploration.control > 0 && ` and ${count(exploration.control)} for the control group`}.</p>`,
  );
}

function budgetCard({ limits, gap }: BudgetUse): Markup {
  return card(
    'budget',
    'Budgets',
    gap > 0
      ? `No other way to share them out is predicted to earn over ${figure(gap)} more.`
      : 'No other way to share them out is predicted to earn more.',
    table(limits, [
      { title: 'Budget', cell: ({ name }) => (name === 'spend' ? 'Spending' : name) },
      { title: 'Used', cell: ({ used }) => figure(used) },
      { title: 'Limit', cell: ({ limit }) => figure(limit) },
      {
        title: 'Share used',
        kind: 'chart',
        cell: ({ used, limit }) => limit > 0 && bar(used / limit, percent(used / limit)),
      },
    ]),
  );
}

export function planPart(plan: PlanSummary, palette: Palette): Markup {
  return html`<h2 class="part">The list for ${counted(plan.decisions, 'open decision')}</h2>
${sideBySide(listCard(plan, palette), plan.budget && budgetCard(plan.budget))}
${funnelCard('plan-funnel', plan.funnel)}
${plan.breakdowns.map((breakdown, at) => breakdownCard(`plan-groups-${at}`, breakdown, palette))}`;
}
