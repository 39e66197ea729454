import { type Column, DAY_MS, encodeCategories, formatTime } from '@nextbest/core';
import type { Decisions } from './decisions.js';
import type { Events } from './events.js';
import { numbersOn } from './export-columns.js';
import type { Export } from './features.js';
import { pickRows } from './pick-rows.js';

/** The standard columns of a decision log, and the three features that every history gives. */
export function logColumns(
  { table, times, kinds, asOf }: Events,
  { timeline: { order, starts } }: Export,
  decisions: Decisions,
  names: readonly string[],
  rewards: Float64Array,
): [string, Column][] {
  const { clients, rows, steps, responses, earned } = decisions;
  const moments = decisions.times.map((time) => Math.min(time, asOf));
  const daysSince = (at: number, time: number): number =>
    Math.round((moments[at] - time) / (DAY_MS / 1000)) / 1000;
  const firstTime = (client: number): number =>
    starts[client] < starts[client + 1] ? times[order[starts[client]]] : asOf;
  const columns: [string, Column][] = [
    ['client', { codes: clients, levels: names }],
    ['step', steps],
    ['time', encodeCategories(rows.length, (at) => moments[at], formatTime)],
    ['action', pickRows(kinds, rows)],
    ['responses', encodeCategories(rows.length, (at) => responses[at] || undefined)],
    ['reward', rewards],
  ];
  if (table.find('propensity')) {
    const chances = numbersOn(
      table,
      'propensity',
      rows.filter((row) => row >= 0),
    );
    columns.push(['propensity', pickRows(chances, rows)]);
  }
  return [
    ...columns,
    ['days_since_first', moments.map((_, at) => daysSince(at, firstTime(clients[at])))],
    [
      'days_since_action',
      moments.map((_, at) => (steps[at] > 1 ? daysSince(at, moments[at - 1]) : Number.NaN)),
    ],
    ['earned', earned],
  ];
}
