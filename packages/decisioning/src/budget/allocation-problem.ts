/**
 * Give each client one kind of action, for the highest total value within the limits. A kind
 * stands for all the actions that the budget cannot tell apart. Kind 0 has no cost and no
 * capacity, and is open to every client, so there is always an answer.
 */
export interface AllocationProblem {
  /** Client `c`'s value for kind `k` is at `c * kinds + k`; -Infinity where it is not allowed. */
  readonly values: Float64Array;
  readonly costs: readonly number[];
  /** Infinity where there is none. */
  readonly capacities: readonly number[];
  /** Infinity where there is none. */
  readonly spend: number;
}

/** Each client's kind, with the counts that the limits are checked against. */
export class Assignment {
  readonly problem: AllocationProblem;
  readonly kindOf: Int32Array;
  readonly counts: Int32Array;

  constructor(problem: AllocationProblem, kindOf: Int32Array) {
    this.problem = problem;
    this.kindOf = kindOf;
    this.counts = new Int32Array(problem.costs.length);
    for (const kind of kindOf) this.counts[kind]++;
  }

  move(client: number, kind: number): void {
    this.counts[this.kindOf[client]]--;
    this.counts[kind]++;
    this.kindOf[client] = kind;
  }

  valueOf(client: number, kind: number = this.kindOf[client]): number {
    return this.problem.values[client * this.counts.length + kind];
  }

  /** The places left in a kind; negative when it is over its capacity. */
  room(kind: number): number {
    return this.problem.capacities[kind] - this.counts[kind];
  }

  /** Summed afresh from the counts, so that rounding errors do not build up. */
  get spent(): number {
    let spent = 0;
    for (let kind = 0; kind < this.counts.length; kind++) {
      spent += this.counts[kind] * this.problem.costs[kind];
    }
    return spent;
  }

  get isOverspent(): boolean {
    return exceeds(this.spent, this.problem.spend);
  }

  get isFeasible(): boolean {
    return this.counts.every((_, kind) => this.room(kind) >= 0) && !this.isOverspent;
  }
}

/** Three actions at 0.1 do not exceed 0.3, whatever floating point makes of their sum. */
export function exceeds(spent: number, limit: number): boolean {
  return spent > limit * (1 + 1e-12);
}
