import { expect, it } from 'vitest';
import { createCheckpoint } from './task.js';

it("lets the host's timers run, and so notices a cancellation", async () => {
  const stages = [];
  const checkpoint = createCheckpoint({
    signal: AbortSignal.timeout(5),
    onProgress: ({ stage }) => stages.push(stage),
  });
  const work = async () => {
    for (let done = 0; done < 1e8; done++) await checkpoint({ stage: 'working', done });
  };
  await expect(work()).rejects.toMatchObject({ name: 'TimeoutError' });
  expect(stages[0]).toBe('working');
});
