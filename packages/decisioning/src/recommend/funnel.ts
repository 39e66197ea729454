import type { FunnelStage } from '@nextbest/core';

/** Counts the pairs of a decision and an action that each stage drops. */
export class Funnel {
  readonly #stages: { name: string; excluded: number; emptied: number }[];
  #pairs = 0;
  #decisions = 0;

  constructor(stages: readonly string[]) {
    this.#stages = stages.map((name) => ({ name, excluded: 0, emptied: 0 }));
  }

  /** Adds a stage after the others, and returns its index. */
  addStage(name: string): number {
    return this.#stages.push({ name, excluded: 0, emptied: 0 }) - 1;
  }

  addDecision(actions: number): void {
    this.#decisions++;
    this.#pairs += actions;
  }

  exclude(stage: number): void {
    this.#stages[stage].excluded++;
  }

  /** Records that `stage` took a decision's last action other than doing nothing. */
  empty(stage: number): void {
    this.#stages[stage].emptied++;
  }

  summarise(): FunnelStage[] {
    let remaining = this.#pairs;
    let decisions = this.#decisions;
    const summary = [{ stage: 'all', excluded: 0, remaining, decisions }];
    for (const { name, excluded, emptied } of this.#stages) {
      remaining -= excluded;
      decisions -= emptied;
      summary.push({ stage: name, excluded, remaining, decisions });
    }
    return summary;
  }
}
