import { type DecisionLog, type LogColumns, toDecisionLog } from '@nextbest/core';
import type { ReadOptions } from './read-options.js';
import { readTable } from './read-table.js';

/** Reads a table in any format and checks it as a decision log. Clients stay as they are spelled. */
export async function readDecisionLog(
  path: string,
  options: LogColumns & ReadOptions = {},
): Promise<DecisionLog> {
  const text = [options.client ?? 'client', ...(options.text ?? [])];
  return toDecisionLog(await readTable(path, { ...options, text }), options);
}
