import type { NbaReportData } from '@nextbest/core';
import { html, type Markup } from '../page.js';

/** Okabe and Ito's colours, which readers with colour blindness can tell apart. */
const COLOURS = ['#0072b2', '#e69f00', '#009e73', '#cc79a7', '#56b4e9', '#d55e00', '#332288'];
const OTHER = '#8d96a3';
const NONE = '#d9dee5';

/** An action, or `null` for none. */
export type Choice = string | null;

/** One colour for each of the commonest actions, the same in every chart. */
export interface Palette {
  colourOf(choice: Choice): string;
  /** The place of its colour in the legend. */
  rankOf(choice: Choice): number;
  legendOf(choices: Iterable<Choice>): Markup;
}

export function legend(entries: Iterable<readonly [colour: string, label: string]>): Markup {
  const items = Array.from(
    entries,
    ([colour, label]) => html`<li><i style="background:${colour}"></i>${label}</li>`,
  );
  return html`<ul class="legend">${items}</ul>`;
}

export function createPalette({ evaluation, plan }: NbaReportData): Palette {
  const shares = new Map<string, number>();
  const add = (action: string, share: number): void =>
    void shares.set(action, (shares.get(action) ?? 0) + share);
  for (const { action, logged, recommended } of evaluation.actions)
    add(action, (logged + recommended) / evaluation.rows);
  if (plan) for (const { action, count } of plan.mix) add(action, count / plan.decisions);
  const commonest = [...shares].sort(([, a], [, b]) => b - a).slice(0, COLOURS.length);
  const colours = new Map<Choice, string>([
    ...commonest.map(([action], at) => [action, COLOURS[at]] as const),
    [null, NONE],
  ]);
  const colourOf = (choice: Choice): string => colours.get(choice) ?? OTHER;
  return {
    colourOf,
    rankOf: (choice) => [...COLOURS, OTHER, NONE].indexOf(colourOf(choice)),
    legendOf(choices) {
      const used = new Set(Array.from(choices, colourOf));
      const entries = [
        ...commonest.map(([action]) => [colourOf(action), action] as const),
        [OTHER, 'Other actions'] as const,
        [NONE, 'No action'] as const,
      ];
      return legend(entries.filter(([colour]) => used.has(colour)));
    },
  };
}
