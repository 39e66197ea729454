import {
  type ActionRule,
  createCheckpoint,
  indices,
  type TableInput,
  type TaskOptions,
  toTable,
} from '@nextbest/core';
import { rowsIn } from '../data/bits.js';
import { checkShare } from '../options.js';
import { classBits, RowIndex, sourceKey } from './row-index.js';
import { type ListedRules, type RuleBook, withRules } from './rule-book.js';

export interface CoverOptions extends TaskOptions {
  /** The share of the covered rows to keep. Default 1. */
  readonly share?: number;
}

/** Of the rules that match the same rows, the best; each with its rows of the undesired class. */
async function* distinctSources<Rule extends ActionRule>(
  book: RuleBook<Rule>,
  input: TableInput,
  options: TaskOptions,
): AsyncGenerator<{ rule: Rule; rows: Int32Array }> {
  const table = toTable(input);
  const checkpoint = createCheckpoint(options);
  const index = RowIndex.of(table, book);
  const { undesired } = classBits(table, book);
  const seen = new Set<string>();
  let done = 0;
  for (const rule of book.rules) {
    await checkpoint({ stage: 'covering', done: ++done, total: book.rules.length });
    const key = sourceKey(rule);
    if (seen.has(key)) continue;
    seen.add(key);
    yield { rule, rows: rowsIn(index.before(rule, undesired)) };
  }
}

/** The distinct rows of the undesired class, from 0, that at least one rule matches. */
export async function coveredRows(
  book: RuleBook,
  input: TableInput,
  options: TaskOptions = {},
): Promise<Int32Array> {
  const table = toTable(input);
  const covered = new Uint8Array(table.rowCount);
  for await (const { rows } of distinctSources(book, table, options)) {
    for (const row of rows) covered[row] = 1;
  }
  return indices(table.rowCount, (row) => covered[row] === 1);
}

/**
 * A small set of rules that covers the same rows, by greedy set cover: each next rule is the one
 * that adds most rows, and the better rule on a tie. `newRows` says how many it added.
 */
export async function coveringRules<Rule extends ActionRule>(
  book: RuleBook<Rule>,
  input: TableInput,
  options: CoverOptions = {},
): Promise<ListedRules<Rule & { readonly newRows: number }>> {
  const share = checkShare('share', options.share ?? 1);
  const checkpoint = createCheckpoint(options);
  const table = toTable(input);
  const uncovered = new Uint8Array(table.rowCount);
  // A gain only ever falls, so each candidate waits under its last known gain until that comes up.
  const byGain: { rule: Rule; rows: Int32Array; rank: number }[][] = [];
  const shelve = (candidate: (typeof byGain)[0][0]): void => {
    byGain[candidate.rows.length] ??= [];
    byGain[candidate.rows.length].push(candidate);
  };
  let rank = 0;
  for await (const { rule, rows } of distinctSources(book, table, options)) {
    for (const row of rows) uncovered[row] = 1;
    shelve({ rule, rows, rank: rank++ });
  }

  let wanted = share * uncovered.reduce((sum, mark) => sum + mark, 0);
  const chosen: (Rule & { newRows: number })[] = [];
  for (let gain = byGain.length - 1; gain > 0 && wanted > 0; gain--) {
    for (const candidate of byGain[gain]?.sort((a, b) => a.rank - b.rank) ?? []) {
      const rows = candidate.rows.filter((row) => uncovered[row]);
      if (rows.length < gain) shelve({ ...candidate, rows });
      else if (wanted > 0) {
        for (const row of rows) uncovered[row] = 0;
        wanted -= gain;
        chosen.push({ ...candidate.rule, newRows: gain });
      }
      await checkpoint();
    }
  }
  return withRules(book, chosen);
}
