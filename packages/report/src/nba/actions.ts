import type { Evaluation } from '@nextbest/core';
import { html, type Markup } from '../page.js';
import { bar, card, table } from './layout.js';
import { legend } from './palette.js';
import { count, figure, percent, times } from './wording.js';

const LOGGED = '#9aa4b2';

export function mixCard({ actions, rows }: Evaluation): Markup {
  const withoutAction = actions.reduce((rest, { recommended }) => rest - recommended, rows);
  const mix = [
    ...actions.toSorted((a, b) => b.logged + b.recommended - a.logged - a.recommended),
    ...(withoutAction > 0
      ? [{ action: html`<em>No action allowed</em>`, logged: 0, recommended: withoutAction }]
      : []),
  ];
  const most = mix.reduce((top, { logged, recommended }) => Math.max(top, logged, recommended), 1);
  const key = legend([
    [LOGGED, 'Done'],
    ['var(--accent)', 'Recommended'],
  ]);
  return card(
    'mix',
    'What would change',
    'How often each action was taken, and how often it would have been the first recommendation.',
    table(mix, [
      { title: 'Action', cell: ({ action }) => action },
      {
        title: key,
        kind: 'chart',
        cell: ({ logged, recommended }) => [
          bar(logged / most, percent(logged / rows), LOGGED),
          bar(recommended / most, percent(recommended / rows)),
        ],
      },
    ]),
  );
}

export function liftCard({ actions }: Evaluation): Markup {
  const taken = actions.filter(({ logged }) => logged > 0);
  const most = taken.reduce((top, { rewardLift }) => Math.max(top, rewardLift ?? 0), 1);
  return card(
    'lift',
    'Lift by action',
    'Among those who got an action, what the highest-rated tenth earned, over the average. 1× is no better than chance.',
    table(taken, [
      { title: 'Action', cell: ({ action }) => action },
      {
        title: 'Lift',
        kind: 'chart',
        cell: ({ rewardLift }) => bar((rewardLift ?? 0) / most, times(rewardLift)),
      },
      { title: 'Taken', cell: ({ logged }) => count(logged) },
      { title: 'Earned', cell: ({ meanReward }) => figure(meanReward) },
      { title: 'Predicted', cell: ({ meanPredicted }) => figure(meanPredicted) },
    ]),
  );
}
