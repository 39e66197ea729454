import type { DecisionLog } from '@nextbest/core';
import { PADDING } from './events.js';

/** A batch is a grid: `lanes` run side by side for `steps` steps. Step `t` of lane `l` is at `t * lanes + l`. */
export interface Grid {
  readonly steps: number;
  readonly lanes: number;
}

/** How many waiting histories are tried for a gap at the end of a lane. */
const LOOKAHEAD = 16;

/**
 * Lays histories of any length end to end in lanes, so that one graph serves them all with little
 * padding. One that fits in a batch is never cut. A longer one goes on in the same lane of the
 * next batch, which is given the memory that this one ends with.
 *
 * Batching by length instead would be biased: histories often end because the reward came.
 */
export function* packLanes(
  histories: Iterator<Int32Array>,
  { steps, lanes }: Grid,
): Generator<Int32Array, void> {
  const waiting: Int32Array[] = [];
  const take = (room: number): Int32Array | undefined => {
    while (waiting.length < LOOKAHEAD) {
      const next = histories.next();
      if (next.done) break;
      waiting.push(next.value);
    }
    const index = waiting.findIndex(({ length }) => length <= room || length > steps);
    return index < 0 ? undefined : waiting.splice(index, 1)[0];
  };

  const current = new Array<Int32Array | undefined>(lanes);
  const placed = new Int32Array(lanes);
  while (true) {
    const rows = new Int32Array(steps * lanes).fill(PADDING);
    for (let lane = 0; lane < lanes; lane++) {
      for (let step = 0; step < steps; step++) {
        if (placed[lane] === (current[lane]?.length ?? 0)) {
          current[lane] = take(steps - step);
          placed[lane] = 0;
        }
        const history = current[lane];
        if (!history) break;
        rows[step * lanes + lane] = history[placed[lane]++];
      }
    }
    if (rows.every((row) => row === PADDING)) return;
    yield rows;
  }
}

/** For each client among `rows`: its rows from the first up to the last of those, oldest first. */
export function historiesUpTo(log: DecisionLog, rows: Int32Array): Int32Array[] {
  const lengths = new Map<number, number>();
  for (const row of rows) {
    const client = log.clients.codes[row];
    lengths.set(client, Math.max(lengths.get(client) ?? 0, log.positions[row] + 1));
  }
  return Array.from(lengths, ([client, length]) =>
    log.order.subarray(log.starts[client], log.starts[client] + length),
  );
}
