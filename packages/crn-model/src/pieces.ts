import { type Checkpoint, type DecisionLog, groupByCode } from '@nextbest/core';

const ROWS_PER_PIECE = 16_384;

/**
 * Computes `width` numbers for each of `rows`, a piece at a time, to bound the memory that the
 * states take. Pieces run client by client, so that few histories are run twice.
 */
export async function inPieces(
  log: DecisionLog,
  rows: Int32Array,
  width: number,
  checkpoint: Checkpoint,
  compute: (piece: Int32Array) => Promise<Float32Array | Float64Array>,
): Promise<Float64Array> {
  await checkpoint();
  if (rows.length === 0) return new Float64Array();
  if (rows.length <= ROWS_PER_PIECE) return new Float64Array(await compute(rows));
  const results = new Float64Array(rows.length * width);
  const { members } = groupByCode(
    rows.map((row) => log.clients.codes[row]),
    log.clients.levels.length,
  );
  for (let start = 0; start < rows.length; start += ROWS_PER_PIECE) {
    const places = members.subarray(start, start + ROWS_PER_PIECE);
    const values = await compute(places.map((place) => rows[place]));
    for (let at = 0; at < places.length; at++) {
      for (let i = 0; i < width; i++) results[places[at] * width + i] = values[at * width + i];
    }
    await checkpoint({ stage: 'scoring', done: start + places.length, total: rows.length });
  }
  return results;
}
