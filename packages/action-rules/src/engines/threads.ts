import { setImmediate } from 'node:timers/promises';
import { Worker } from 'node:worker_threads';
import type { Engine, Piece } from '../search/job.js';
import { kernelModule } from '../search/kernel-module.js';
import { planShards } from '../search/shards.js';
import { backlogOf, claimPieces, LARGEST_BACKLOG, type SharedSearch } from './shared-search.js';

const SHARDS_PER_THREAD = 48;
/** Starting a worker costs some 50 ms of work. It pays once a search has run and has far to go. */
const TRIAL_MS = 60;
const WORTH_A_WORKER_MS = 150;

/**
 * Searches on the calling thread, a few milliseconds at a time, and starts up to `threads` - 1
 * workers to share the shards once the job has proved large. `eager` starts them at once.
 */
export function threadEngine(threads: number, eager = false): Engine {
  return async function* (job, signal) {
    // On a tiny table, handing out many shards would take longer than searching them.
    const shards = planShards(job, Math.min(threads * SHARDS_PER_THREAD, job.masks.length / 16));
    const counters = new Int32Array(new SharedArrayBuffer(4 * backlogOf(threads)));
    const search: SharedSearch = { job, module: kernelModule, shards, counters };
    const queues = shards.map((): { piece: Piece; thread: number }[] => []);
    const workers: Worker[] = [];
    let failure: unknown;
    let wake = (): void => {};
    const interrupt = (): void => wake();

    const startWorker = (thread: number): Worker =>
      new Worker(new URL(import.meta.resolve('#worker')), {
        workerData: { search, thread },
        execArgv: [],
      })
        .on('message', (piece: Piece) => {
          queues[piece.shard].push({ piece, thread });
          wake();
        })
        .on('error', (error) => {
          failure = error;
          wake();
        });

    const own = claimPieces(search, 0);
    let spent = 0;
    signal?.addEventListener('abort', interrupt);
    try {
      for (let head = 0; head < shards.length; ) {
        if (failure) throw failure;
        signal?.throwIfAborted();
        const done = shards[head - 1]?.done ?? 0;
        const large = spent > TRIAL_MS && spent * (1 - done) > WORTH_A_WORKER_MS * done;
        while ((large || eager) && workers.length < threads - 1) {
          workers.push(startWorker(workers.length + 1));
        }

        const ready = queues[head].shift();
        if (ready) {
          Atomics.sub(counters, backlogOf(ready.thread), ready.piece.blocks.length);
          Atomics.notify(counters, backlogOf(ready.thread));
          if (ready.piece.last) head++;
          // A reader who walks away without closing the stream must not keep the process alive.
          for (const worker of workers) worker.unref();
          yield { blocks: ready.piece.blocks, done };
          for (const worker of workers) worker.ref();
          continue;
        }

        const start = performance.now();
        const next = counters[backlogOf(0)] > LARGEST_BACKLOG ? undefined : own.next().value;
        spent += performance.now() - start;
        if (next) queues[next.shard].push({ piece: next, thread: 0 });
        else await new Promise<void>((resolve) => (wake = resolve));
        if (next && next.shard !== head) await setImmediate();
      }
    } finally {
      signal?.removeEventListener('abort', interrupt);
      for (const worker of workers) void worker.terminate();
    }
  };
}
