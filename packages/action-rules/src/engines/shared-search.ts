import type { Job, Piece } from '../search/job.js';
import type { Shard } from '../search/shards.js';
import { Walk } from '../search/walk.js';

/** What the threads of one search share. */
export interface SharedSearch {
  readonly job: Job;
  readonly module: WebAssembly.Module;
  readonly shards: readonly Shard[];
  /** In shared memory: the next shard to claim, then each thread's backlog of unread integers. */
  readonly counters: Int32Array;
}

/** A thread rests once this much of its output is unread, so a slow reader bounds the memory. */
export const LARGEST_BACKLOG = 1 << 21;

export const backlogOf = (thread: number): number => thread + 1;

/** The pieces of whichever shards a thread gets to first. */
export function* claimPieces(search: SharedSearch, thread: number): Generator<Piece> {
  const { job, module, shards, counters } = search;
  const walk = new Walk(job, module);
  const claim = (): number => Atomics.add(counters, 0, 1);
  for (let shard = claim(); shard < shards.length; shard = claim()) {
    for (const piece of walk.pieces(shards[shard], shard)) {
      Atomics.add(counters, backlogOf(thread), piece.blocks.length);
      yield piece;
    }
  }
}
