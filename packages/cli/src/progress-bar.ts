import type { Progress } from '@nextbest/core';

const WIDTH = 24;
const REDRAW_MS = 100;
const CLEAR_LINE = '\r\x1b[K';

export interface ProgressBar {
  update(progress: Progress): void;
  clear(): void;
}

/** A one-line bar on a terminal, and nothing on any other stream. */
export function createProgressBar(stream: NodeJS.WriteStream): ProgressBar {
  let drawn: { at: number; stage: string } | undefined;
  return {
    update({ stage, done, total, detail = '' }) {
      const now = performance.now();
      if (!stream.isTTY || (drawn?.stage === stage && now - drawn.at < REDRAW_MS)) return;
      drawn = { at: now, stage };
      const share = total ? Math.min(done / total, 1) : 0;
      const bar = '█'.repeat(Math.round(share * WIDTH)).padEnd(WIDTH, '░');
      const amount = total ? `${bar} ${Math.round(share * 100)}%` : done.toLocaleString('en');
      stream.write(
        CLEAR_LINE + `${stage} ${amount} ${detail}`.slice(0, (stream.columns || 80) - 1),
      );
    },
    clear() {
      if (drawn) stream.write(CLEAR_LINE);
      drawn = undefined;
    },
  };
}
