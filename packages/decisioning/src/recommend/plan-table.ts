import { type Column, encodeCategories, Table } from '@nextbest/core';
import type { Plan } from './recommend.js';
import type { Recommendation } from './recommendation.js';

/**
 * A plan as a work list, with one row for each decision: its first action, then the runners-up as
 * `action_2` and so on. Only a decision without an action has its `reasons` spelled out.
 */
export function planTable({ recommendations, exploration }: Plan): Table {
  const text = (read: (decision: Recommendation) => string | undefined): Column =>
    encodeCategories(recommendations.length, (row) => read(recommendations[row]) || undefined);
  const numbers = (read: (decision: Recommendation) => number | null | undefined): Column =>
    new Float64Array(recommendations.length).map(
      (_, row) => read(recommendations[row]) ?? Number.NaN,
    );
  const actionAt = (place: number, suffix: string): [string, Column][] => [
    [`action${suffix}`, text(({ actions }) => actions[place]?.action)],
    [`value${suffix}`, numbers(({ actions }) => actions[place]?.value)],
  ];

  const columns = new Map([['client', text(({ client }) => client)], ...actionAt(0, '')]);
  if (recommendations.some(({ actions }) => actions[0]?.uplift !== undefined)) {
    columns.set(
      'uplift',
      numbers(({ actions }) => actions[0]?.uplift),
    );
  }
  columns.set(
    'margin',
    numbers(({ margin }) => margin),
  );
  columns.set(
    'tie',
    text(({ tie }) => String(tie)),
  );
  if (exploration) {
    columns.set(
      'arm',
      text(({ arm }) => arm),
    );
    columns.set(
      'propensity',
      numbers(({ propensity }) => propensity),
    );
  }
  const longest = recommendations.reduce((most, { actions }) => Math.max(most, actions.length), 0);
  for (let place = 1; place < longest; place++) {
    for (const [name, column] of actionAt(place, `_${place + 1}`)) columns.set(name, column);
  }
  const reasons = ({ actions, excluded }: Recommendation): string =>
    actions.length > 0
      ? ''
      : excluded.map(({ action, reason }) => `${action} (${reason})`).join('; ');
  return new Table(columns.set('reasons', text(reasons)));
}
