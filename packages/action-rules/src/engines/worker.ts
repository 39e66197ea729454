import { parentPort, workerData } from 'node:worker_threads';
import { backlogOf, claimPieces, LARGEST_BACKLOG, type SharedSearch } from './shared-search.js';

const { search, thread } = workerData as { search: SharedSearch; thread: number };

for (const piece of claimPieces(search, thread)) {
  if (piece.blocks.length > 0 || piece.last) {
    parentPort?.postMessage(piece, [piece.blocks.buffer as ArrayBuffer]);
  }
  let backlog = Atomics.load(search.counters, backlogOf(thread));
  while (backlog > LARGEST_BACKLOG) {
    Atomics.wait(search.counters, backlogOf(thread), backlog);
    backlog = Atomics.load(search.counters, backlogOf(thread));
  }
}
