import type { Breakdown } from '@nextbest/core';
import { html, type Markup } from '../page.js';
import { card, length, list, table } from './layout.js';
import type { Choice, Palette } from './palette.js';
import { count, figure, percent } from './wording.js';

/** A narrower part of a bar has no room for its figure. */
const LABELLED_SHARE = 0.09;

function stack(parts: readonly (readonly [Choice, number])[], palette: Palette): Markup {
  const segments = parts
    .toSorted(([a], [b]) => palette.rankOf(a) - palette.rankOf(b))
    .map(
      ([choice, share]) =>
        share > 0 &&
        html`<i style="width:${length(share)};background:${palette.colourOf(choice)}" title="${choice ?? 'No action'}: ${percent(share)}">${share >= LABELLED_SHARE && html`<span>${percent(share)}</span>`}</i>`,
    );
  return html`<div class="stack">${segments}</div>`;
}

export function breakdownCard(id: string, breakdown: Breakdown, palette: Palette): Markup {
  const { column, actions, groups, disparities } = breakdown;
  const choices = groups.some(({ withoutAction }) => withoutAction > 0)
    ? [...actions, null]
    : actions;
  const shareOf = (name: string, action: string): string =>
    percent(groups.find(({ group }) => group === name)?.shares[actions.indexOf(action)] ?? 0);
  const gaps = disparities.map(
    ({ action, least, most }) =>
      html`<b>${action}</b> goes to ${shareOf(least, action)} of “${least}”, but ${shareOf(most, action)} of “${most}”.`,
  );
  return card(
    id,
    `Who gets what, by ${column}`,
    'A group is flagged when it gets an action at under four fifths of another’s rate, by more than chance.',
    gaps.length > 0
      ? html`<div class="notice"><b>Unequal treatment.</b> Check that it is justified.${list(gaps)}</div>`
      : html`<p>No group is flagged.</p>`,
    table(groups, [
      { title: column, cell: ({ group }) => group },
      { title: 'Decisions', cell: ({ decisions }) => count(decisions) },
      { title: 'Mean value', cell: ({ meanValue }) => figure(meanValue) },
      {
        title: palette.legendOf(choices),
        kind: 'chart',
        cell: ({ shares, withoutAction }) =>
          stack(
            choices.map((choice, at) => [choice, shares[at] ?? withoutAction]),
            palette,
          ),
      },
    ]),
  );
}
