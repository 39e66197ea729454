import type { ListedRules, Utility } from '@nextbest/action-rules';
import type { Table, TaskOptions } from '@nextbest/core';
import type { TableFlags } from '../table-flags.js';

/** Reads a table with `labels` as they are spelled, since rules speak of values and not of amounts. */
export async function readLabelledTable(
  file: string,
  labels: readonly string[],
  { decimal, sheet }: TableFlags,
  task: TaskOptions,
): Promise<Table> {
  const { readTable } = await import('@nextbest/io');
  return readTable(file, { ...task, decimal, sheet, text: decimal ? [] : labels });
}

/** Saved rules, and a table to use them on. `also` are further columns to keep as spelled. */
export async function readRulesAndTable(
  [rulesFile, tableFile]: readonly [string, string],
  flags: TableFlags,
  task: TaskOptions,
  also: readonly string[] = [],
): Promise<{ book: ListedRules; table: Table }> {
  const { readJson } = await import('@nextbest/io');
  const { loadRules } = await import('@nextbest/action-rules');
  const book = loadRules(await readJson(rulesFile), { file: rulesFile });
  const labels = new Set([book.target, ...also]);
  for (const { stable, changes } of book.rules) {
    for (const name of Object.keys({ ...stable, ...changes })) labels.add(name);
  }
  for (const { column, bins } of book.scales) if (bins) labels.delete(column);
  return { book, table: await readLabelledTable(tableFile, [...labels], flags, task) };
}

/** The library checks a utility table when it uses it. */
export async function readUtility(file?: string): Promise<Utility | undefined> {
  const { readJson } = await import('@nextbest/io');
  return file === undefined ? undefined : ((await readJson(file)) as Utility);
}
