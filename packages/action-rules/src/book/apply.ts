import {
  type ActionRule,
  checkNumber,
  createCheckpoint,
  type TableInput,
  type TaskOptions,
  toTable,
} from '@nextbest/core';
import { rowsIn } from '../data/bits.js';
import { RowIndex, sourceKey } from './row-index.js';
import type { RuleBook } from './rule-book.js';

export interface ApplyOptions extends TaskOptions {
  /** The most rules to give a row. Default 1. */
  readonly top?: number;
}

/** Returns a function that lists the rows, from 0, that match a rule before its changes. */
export function ruleMatcher(book: RuleBook, input: TableInput): (rule: ActionRule) => Int32Array {
  const index = RowIndex.of(toTable(input), book);
  return (rule) => rowsIn(index.before(rule));
}

const isAdvice = ({ changes, uplift }: ActionRule): boolean =>
  uplift > 0 && Object.values(changes).some(([from, to]) => from !== to);

/**
 * For each row, the best rules that it matches. The table needs no target column. A rule that
 * changes nothing, or that does not make the desired class more likely, is never given.
 */
export async function applyRules<Rule extends ActionRule>(
  book: RuleBook<Rule>,
  input: TableInput,
  options: ApplyOptions = {},
): Promise<Rule[][]> {
  const top = checkNumber('top', options.top ?? 1, { min: 1, integer: true });
  const checkpoint = createCheckpoint(options);
  const table = toTable(input);
  const given = Array.from({ length: table.rowCount }, (): Rule[] => []);
  if (table.rowCount === 0) return given;
  const index = RowIndex.of(table, book);
  const wanting = new Int32Array(Math.ceil(table.rowCount / 32)).fill(-1);
  const exhausted = new Set<string>();
  let done = 0;
  for (const rule of book.rules) {
    await checkpoint({ stage: 'applying', done: ++done, total: book.rules.length });
    const key = sourceKey(rule);
    if (exhausted.has(key) || !isAdvice(rule)) continue;
    const rows = rowsIn(index.before(rule, wanting));
    if (rows.length === 0) exhausted.add(key);
    for (const row of rows) if (given[row].push(rule) === top) wanting[row >> 5] &= ~(1 << row);
  }
  return given;
}
