import { type Checkpoint, indices } from '@nextbest/core';
import { type AllocationProblem, Assignment } from './allocation-problem.js';
import { closeGap } from './close-gap.js';
import { ExchangeGraph } from './exchange-graph.js';

export interface Allocation {
  readonly kindOf: Int32Array;
  /** The most by which another allocation could be better; 0 when this one is the best. */
  readonly gap: number;
}

const STEPS_PER_CHECKPOINT = 256;

/** The cheapest way out of `source`, where a unit of spending is worth `rate`. */
function findExit(graph: ExchangeGraph, assignment: Assignment, source: number, rate: number) {
  const { costs } = assignment.problem;
  graph.search(source);
  let best = { end: 0, loss: Infinity };
  for (let end = 0; end < costs.length; end++) {
    const loss = graph.distances[end] - rate * (costs[source] - costs[end]);
    if (assignment.room(end) > 0 && loss < best.loss) best = { end, loss };
  }
  return best;
}

/** The chain of moves that loses the least value for each unit of spending that it saves. */
function findSaving(graph: ExchangeGraph, assignment: Assignment) {
  const { costs } = assignment.problem;
  let best = { source: -1, end: 0, rate: Infinity };
  for (let source = 1; source < costs.length; source++) {
    if (costs[source] === 0 || assignment.counts[source] === 0) continue;
    graph.search(source);
    for (let end = 0; end < costs.length; end++) {
      if (costs[end] >= costs[source] || assignment.room(end) <= 0) continue;
      const rate = graph.distances[end] / (costs[source] - costs[end]);
      if (rate < best.rate) best = { source, end, rate };
    }
  }
  return best;
}

/**
 * Starts from each client's favourite kind and gives up the least value that meets the limits.
 * Capacities alone are met exactly. A spending limit makes this a knapsack: its linear relaxation
 * is followed to the last whole move, and what that leaves unspent is then searched.
 * Each move takes O(kinds² + kinds × log clients) time while few kinds are full.
 */
export async function allocate(
  problem: AllocationProblem,
  favourites: Int32Array,
  checkpoint: Checkpoint,
): Promise<Allocation> {
  const assignment = new Assignment(problem, favourites.slice());
  const { kindOf } = assignment;
  if (assignment.isFeasible) return { kindOf, gap: 0 };

  let steps = 0;
  const isDue = (): boolean => ++steps % STEPS_PER_CHECKPOINT === 0;
  const pause = (): Promise<void> => checkpoint({ stage: 'budgeting', done: steps });
  const graph = new ExchangeGraph(assignment);
  for (let client = 0; client < kindOf.length; client++) {
    graph.add(client);
    if (isDue()) await pause();
  }

  const kinds = indices(problem.costs.length);
  for (const kind of kinds) {
    while (assignment.room(kind) < 0) {
      graph.shift(findExit(graph, assignment, kind, 0).end);
      if (isDue()) await pause();
    }
  }
  if (!assignment.isOverspent) return { kindOf, gap: 0 };

  let rate = 0;
  while (assignment.isOverspent) {
    const saving = findSaving(graph, assignment);
    graph.search(saving.source);
    graph.shift(saving.end);
    rate = Math.max(saving.rate, 0);
    if (isDue()) await pause();
  }
  const places = Array.from(kinds, (kind) =>
    assignment.room(kind) > 0 || assignment.counts[kind] === 0
      ? 0
      : Math.max(findExit(graph, assignment, kind, rate).loss, 0),
  );
  return { kindOf, gap: await closeGap(assignment, { rate, places }, checkpoint) };
}
