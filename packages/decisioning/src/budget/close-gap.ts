import type { Checkpoint } from '@nextbest/core';
import FlatQueue from 'flatqueue';
import type { Assignment } from './allocation-problem.js';

/** Lagrange multipliers: the worth of a unit of spending, and of a place in each kind. */
export interface Prices {
  readonly rate: number;
  readonly places: readonly number[];
}

interface Move {
  readonly client: number;
  readonly kind: number;
  /** What the move takes off the bound: its loss in value once the prices are charged. */
  readonly regret: number;
}

const MOST_MOVES = 1000;
/** The gap is at most one move's worth, so in a long list it is too small a share to search long for. */
const mostTrials = (clients: number): number => (clients <= 1000 ? 500_000 : 20_000);
const CLIENTS_PER_CHECKPOINT = 4096;

/** No allocation is worth more than each client's best kind at these prices, plus the limits at them. */
async function priceMoves(assignment: Assignment, { rate, places }: Prices, pause: Checkpoint) {
  const { costs, capacities, spend } = assignment.problem;
  const charges = costs.map((cost, kind) => rate * cost + places[kind]);
  let gap = rate * (spend - assignment.spent);
  for (const [kind, price] of places.entries()) {
    if (price > 0) gap += price * (capacities[kind] - assignment.counts[kind]);
  }
  const cheapest = new FlatQueue<Move>();
  // The least regret of the moves that were left out.
  let horizon = Infinity;
  for (const [client, current] of assignment.kindOf.entries()) {
    const net = (kind: number): number => assignment.valueOf(client, kind) - charges[kind];
    const best = charges.reduce((most, _, kind) => Math.max(most, net(kind)), -Infinity);
    gap += best - net(current);
    for (let kind = 0; kind < charges.length; kind++) {
      const regret = best - net(kind);
      if (kind === current || regret >= horizon) continue;
      cheapest.push({ client, kind, regret }, -regret);
      if (cheapest.length > MOST_MOVES) horizon = (cheapest.pop() as Move).regret;
    }
    if (client % CLIENTS_PER_CHECKPOINT === 0) await pause();
  }
  const moves = Array.from({ length: cheapest.length }, () => cheapest.pop() as Move).reverse();
  return { gap, moves, horizon };
}

/** Branch and bound over sets of moves, smallest sets first. */
function searchMoves(assignment: Assignment, moves: readonly Move[], gap: number) {
  const made: Move[] = [];
  let best = { moves: [] as Move[], gain: 0 };
  let trialsLeft = mostTrials(assignment.kindOf.length);
  let isComplete = false;
  const extend = (first: number, regret: number, gain: number, depth: number): void => {
    for (let at = first; at < moves.length && regret + moves[at].regret < gap - best.gain; at++) {
      if (depth === 0 || trialsLeft-- <= 0) {
        isComplete = false;
        return;
      }
      const { client, kind } = moves[at];
      if (made.some((move) => move.client === client)) continue;
      const before = assignment.kindOf[client];
      const total = gain + assignment.valueOf(client, kind) - assignment.valueOf(client);
      assignment.move(client, kind);
      made.push(moves[at]);
      if (total > best.gain && assignment.isFeasible) best = { moves: [...made], gain: total };
      extend(at + 1, regret + moves[at].regret, total, depth - 1);
      made.pop();
      assignment.move(client, before);
    }
  };
  for (let depth = 1; !isComplete && trialsLeft > 0; depth++) {
    isComplete = true;
    extend(0, 0, 0, depth);
  }
  for (const { client, kind } of best.moves) assignment.move(client, kind);
  return { gain: best.gain, isComplete };
}

/** Spends what is left on the upgrades that gain most for their cost, and returns the gain. */
function spendRemainder(assignment: Assignment): number {
  const { costs, spend } = assignment.problem;
  const left = spend - assignment.spent;
  const gainOf = (client: number, kind: number): number =>
    assignment.valueOf(client, kind) - assignment.valueOf(client);
  const upgrades = new FlatQueue();
  for (let client = 0; client < assignment.kindOf.length; client++) {
    for (let kind = 0; kind < costs.length; kind++) {
      const extra = Math.max(costs[kind] - costs[assignment.kindOf[client]], 0);
      if (extra > left || assignment.room(kind) <= 0 || gainOf(client, kind) <= 0) continue;
      upgrades.push(client * costs.length + kind, -gainOf(client, kind) / extra);
    }
  }
  let total = 0;
  for (let cell = upgrades.pop(); cell !== undefined; cell = upgrades.pop()) {
    const client = Math.floor(cell / costs.length);
    const kind = cell % costs.length;
    const before = assignment.kindOf[client];
    const gain = gainOf(client, kind);
    assignment.move(client, kind);
    if (gain > 0 && assignment.isFeasible) total += gain;
    else assignment.move(client, before);
  }
  return total;
}

/**
 * Improves an assignment that is the best one at `prices` but leaves money unspent. Returns the
 * most by which it can still fall short, which is 0 when the search has ruled out all others.
 */
export async function closeGap(
  assignment: Assignment,
  prices: Prices,
  checkpoint: Checkpoint,
): Promise<number> {
  const { gap, moves, horizon } = await priceMoves(assignment, prices, checkpoint);
  const start = assignment.kindOf.slice();
  const filled = spendRemainder(assignment);
  const afterFilling = assignment.kindOf.slice();
  const restore = (kindOf: Int32Array): void => {
    for (let client = 0; client < kindOf.length; client++) assignment.move(client, kindOf[client]);
  };
  restore(start);
  await checkpoint();
  const { gain, isComplete } = searchMoves(assignment, moves, gap);
  if (isComplete && horizon >= gap - gain) return 0;
  const searched = gain + spendRemainder(assignment);
  if (filled > searched) restore(afterFilling);
  return Math.max(gap - Math.max(filled, searched), 0);
}
