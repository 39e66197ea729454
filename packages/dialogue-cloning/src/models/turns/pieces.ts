import type { Random } from '@nextbest/core';
import type { Dialogue, Turn } from '../../data/dialogues.js';
import { OPENING, WINDOW } from './layout.js';

/** As much of a dialogue as one row takes. */
export interface Piece {
  readonly turns: readonly Turn[];
  /** How many of the dialogue's slots come before it. */
  readonly before: number;
  /** How many of its first turns are only context, because an earlier piece has taught them. */
  readonly taught: number;
  readonly tokens: number;
}

export interface PlacedPiece extends Piece {
  /** Its first slot in the grid. */
  readonly start: number;
}

const LONGEST_OVERLAP = 16;

/** Cuts dialogues into pieces of at most `WINDOW` turns and `mostTokens` tokens, which overlap. */
export function toPieces(
  dialogues: readonly Dialogue[],
  sizeOf: (turn: Turn) => number,
  mostTokens: number,
): Piece[] {
  return dialogues.flatMap((dialogue) => {
    const lastReply = dialogue.turns.findLastIndex(({ speaker }) => speaker === 'agent');
    const all = [OPENING, ...dialogue.turns.slice(0, lastReply + 1)];
    const pieces: Piece[] = [];
    for (let before = 0, done = 1; done < all.length; ) {
      let [end, tokens] = [before, 0];
      while (
        end < Math.min(all.length, before + WINDOW) &&
        tokens + sizeOf(all[end]) <= mostTokens
      ) {
        tokens += sizeOf(all[end++]);
      }
      if (end > done)
        pieces.push({ turns: all.slice(before, end), before, taught: done - before, tokens });
      done = Math.max(done, end);
      before = Math.max(
        before + 1,
        done - Math.min(LONGEST_OVERLAP, Math.ceil((done - before) / 4)),
      );
    }
    return pieces;
  });
}

/** How far down the queue a batch looks for pieces that fill its gaps. */
const LOOK_AHEAD = 40;

/** Deals pieces, in a random order, into grids of `rows`, as far as `fits` allows. */
export function dealPieces(
  pieces: readonly Piece[],
  rows: number,
  fits: (batch: readonly Piece[]) => boolean,
  random: Random,
): PlacedPiece[][] {
  const queue = random.shuffle([...pieces]);
  const batches: PlacedPiece[][] = [];
  while (queue.length > 0) {
    const used: number[] = Array(rows).fill(0);
    const batch: PlacedPiece[] = [];
    const passed: Piece[] = [];
    while (queue.length > 0 && passed.length < LOOK_AHEAD) {
      const piece = queue.pop() as Piece;
      const row = used.findIndex((taken) => taken + piece.turns.length <= WINDOW);
      if (row < 0 || (batch.length > 0 && !fits([...batch, piece]))) {
        passed.push(piece);
        continue;
      }
      batch.push({ ...piece, start: row * WINDOW + used[row] });
      used[row] += piece.turns.length;
    }
    queue.push(...passed.reverse());
    batches.push(batch);
  }
  return batches;
}
