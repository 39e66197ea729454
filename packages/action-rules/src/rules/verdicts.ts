import { grow } from '@nextbest/core';
import type { CompiledJob } from '../search/compile.js';
import { Half } from '../search/job.js';
import type { Problem } from '../search/problem.js';

const [HELD, CHANGED, FORBIDDEN] = [0, 1, 2];

/** For every source item and target item of one branch, whether that is a hold, a change or neither. */
export class Verdicts {
  /** A pair's verdict is at `#verdicts[#rows[source item] + target item]`. */
  readonly #rows: Int32Array;
  #verdicts = new Uint8Array(256);

  constructor(problem: Problem, { job, legends: [sources, targets] }: CompiledJob) {
    const [sourceStarts, targetStarts] = job.sides.map(({ firstItems }) => firstItems);
    this.#rows = new Int32Array(sources.levels.length);
    let size = 0;
    job.branches.forEach((_, branch) => {
      const [first, end] = [targetStarts[branch], targetStarts[branch + 1]];
      for (let source = sourceStarts[branch]; source < sourceStarts[branch + 1]; source++) {
        const permits = problem.permits[sources.attributes[source]];
        const from = sources.levels[source];
        this.#rows[source] = size - first;
        this.#verdicts = grow(this.#verdicts, size + end - first);
        for (let target = first; target < end; target++) {
          const to = targets.levels[target];
          const kind = from === to ? HELD : CHANGED;
          this.#verdicts[size++] = !permits || permits(from, to) ? kind : FORBIDDEN;
        }
      }
    });
  }

  /** A bit for each attribute that changes between two halves; undefined if one may not. */
  changed(blocks: Int32Array, source: number, target: number, length: number): number | undefined {
    let changed = 0;
    for (let at = Half.items; at < Half.items + length; at++) {
      const verdict = this.#verdicts[this.#rows[blocks[source + at]] + blocks[target + at]];
      if (verdict === FORBIDDEN) return undefined;
      changed |= verdict << (at - Half.items);
    }
    return changed;
  }
}
