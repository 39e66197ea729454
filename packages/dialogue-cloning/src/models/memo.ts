import type { Turn } from '../data/dialogues.js';

/** Remembers `compute` by a turn's speaker and text, for the `most` turns that were last asked for. */
export function byTurn<T>(compute: (turn: Turn) => T, most = Infinity): (turn: Turn) => T {
  // Two generations cost less than keeping an order, and forget at most half of what they could keep.
  let [recent, older] = [new Map<string, T>(), new Map<string, T>()];
  return (turn) => {
    const key = turn.speaker[0] + turn.text;
    let value = recent.get(key);
    if (value === undefined) {
      value = older.get(key) ?? compute(turn);
      if (recent.size >= most / 2) [recent, older] = [new Map(), recent];
      recent.set(key, value);
    }
    return value;
  };
}

/** Enough for the scripts and the turns of a thousand conversations at once. */
export const SERVING_MEMORY = 40_000;
