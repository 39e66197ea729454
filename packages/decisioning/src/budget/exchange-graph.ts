import FlatQueue from 'flatqueue';
import type { Assignment } from './allocation-problem.js';

/**
 * The residual graph of the transportation problem, folded onto the kinds: the edge from `a` to
 * `b` is the least value lost by moving one client from `a` to `b`. Moving clients along a
 * shortest path keeps an assignment the best one with its counts (successive shortest paths).
 */
export class ExchangeGraph {
  /** After {@link search}: the least loss of a chain of moves from its source to each kind. */
  readonly distances: Float64Array;
  readonly #assignment: Assignment;
  readonly #kinds: number;
  /** For edge `a * kinds + b`: the clients that have been in `a`, by their loss in going to `b`. */
  readonly #queues: FlatQueue[];
  readonly #losses: Float64Array;
  readonly #cameFrom: Int32Array;

  constructor(assignment: Assignment) {
    const kinds = assignment.counts.length;
    this.#assignment = assignment;
    this.#kinds = kinds;
    this.#queues = Array.from({ length: kinds * kinds }, () => new FlatQueue());
    this.#losses = new Float64Array(kinds * kinds).fill(Infinity);
    this.distances = new Float64Array(kinds);
    this.#cameFrom = new Int32Array(kinds);
  }

  /** Enters a client's moves out of its present kind. Nobody ever needs to leave kind 0. */
  add(client: number): void {
    const from = this.#assignment.kindOf[client];
    const value = this.#assignment.valueOf(client);
    for (let to = 0; from > 0 && to < this.#kinds; to++) {
      const loss = value - this.#assignment.valueOf(client, to);
      if (to === from || loss === Infinity) continue;
      const edge = from * this.#kinds + to;
      this.#queues[edge].push(client, loss);
      this.#losses[edge] = Math.min(this.#losses[edge], loss);
    }
  }

  /** Bellman-Ford from `source`. Only a kind without room has to pass a client on. */
  search(source: number): void {
    const { distances } = this;
    distances.fill(Infinity);
    distances[source] = 0;
    this.#cameFrom[source] = -1;
    const waiting = [source];
    for (let next = 0; next < waiting.length; next++) {
      const from = waiting[next];
      for (let to = 0; to < this.#kinds; to++) {
        const distance = distances[from] + this.#losses[from * this.#kinds + to];
        if (!(distance < distances[to]) || this.#leadsThrough(from, to)) continue;
        distances[to] = distance;
        this.#cameFrom[to] = from;
        if (this.#assignment.room(to) <= 0 && !waiting.includes(to, next + 1)) waiting.push(to);
      }
    }
  }

  /** Makes the chain of moves that the last search found to `end`. */
  shift(end: number): void {
    // Going backwards, each kind gives up a client before it receives one.
    for (
      let to = end, from = this.#cameFrom[end];
      from >= 0;
      to = from, from = this.#cameFrom[to]
    ) {
      const client = this.#queues[from * this.#kinds + to].peek() as number;
      this.#assignment.move(client, to);
      this.#dropLeavers(from);
      this.add(client);
    }
  }

  /** Rounding can make a cycle of length zero look negative; a chain must never close one. */
  #leadsThrough(end: number, kind: number): boolean {
    for (let at = end; at >= 0; at = this.#cameFrom[at]) if (at === kind) return true;
    return false;
  }

  #dropLeavers(from: number): void {
    const { kindOf } = this.#assignment;
    for (let edge = from * this.#kinds; edge < (from + 1) * this.#kinds; edge++) {
      const queue = this.#queues[edge];
      while (queue.length > 0 && kindOf[queue.peek() as number] !== from) queue.pop();
      this.#losses[edge] = queue.peekValue() ?? Infinity;
    }
  }
}
