import {
  type ActionRule,
  createCheckpoint,
  NextbestError,
  quote,
  type RuleThresholds,
  type TableInput,
  toTable,
} from '@nextbest/core';
import { adviseOnNoRules, noteUnusedColumns } from './advice.js';
import type { RuleBook } from './book/rule-book.js';
import { requireLevel } from './data/attribute.js';
import { readDataset } from './data/dataset.js';
import { type MiningOptions, readSettings } from './options.js';
import { countCovered } from './rules/covered.js';
import { RuleList } from './rules/rule-list.js';
import { RuleStore } from './rules/rule-store.js';
import { type Problem, poseProblem } from './search/problem.js';
import { findRules, searchRules, type Task } from './search-rules.js';
import { chooseThresholds } from './thresholds.js';

/** How a search went, apart from its rules. */
export interface MiningReport {
  /** Those that were given, and those that were chosen. */
  readonly thresholds: RuleThresholds;
  /** Which threshold to relax. Present exactly when there are no rules. */
  readonly advice?: string;
  readonly notes: readonly string[];
}

export interface MinedRules extends RuleBook, MiningReport {
  readonly rules: RuleList;
  /** The number of rows of the undesired class. */
  readonly undesiredRows: number;
  /** Counts the distinct rows of the undesired class that at least one rule matches. */
  covered(): number;
}

async function readProblem(input: TableInput, options: MiningOptions): Promise<[Problem, Task]> {
  const settings = readSettings(options);
  const task = { checkpoint: createCheckpoint(options), signal: options.signal };
  const named = [String(options.from), String(options.to)];
  const dataset = await readDataset(toTable(input), options, named, task.checkpoint);
  const { classes, file } = dataset;
  const [from, to] = named.map(
    (label) => classes.levels[requireLevel(classes, label, 'class', file)],
  );
  if (from === to) {
    const problem = `The undesired and the desired class are both ${quote(from)}.`;
    throw new NextbestError('bad-option', problem, { value: from });
  }
  return [await poseProblem(dataset, settings, [from, to], task.checkpoint), task];
}

async function report(
  problem: Problem,
  thresholds: RuleThresholds,
  found: boolean,
  task: Task,
): Promise<MiningReport> {
  if (found) return { thresholds, notes: noteUnusedColumns(problem, thresholds) };
  return { thresholds, notes: [], advice: await adviseOnNoRules(problem, thresholds, task) };
}

export async function solveProblem(problem: Problem, task: Task): Promise<MinedRules> {
  const { dataset, settings, from, to, sizes } = problem;
  const { thresholds, search } = await chooseThresholds(problem, task);
  const isFinal = search !== undefined && search.ranking.size <= (settings.top ?? Infinity);
  const { read, compiled, ranking } = isFinal ? search : await findRules(problem, thresholds, task);
  return {
    target: dataset.classes.name,
    from,
    to,
    compat: settings.compat,
    rowCount: dataset.classes.codes.length,
    scales: dataset.scales,
    rules: new RuleList(ranking.size, (rank) => read(ranking.settle(rank), rank)),
    undesiredRows: sizes[0],
    covered: () => countCovered(compiled.job, ranking.rules),
    ...(await report(problem, thresholds, ranking.size > 0, task)),
  };
}

/**
 * Finds the action rules (Raś and Wieczorkowska 2000) that take rows from one class to another.
 *
 * @example
 * const { rules } = await mineActionRules(customers, {
 *   target: 'churn', from: 'yes', to: 'no', stable: ['region'], flexible: ['plan', 'support'],
 * });
 */
export async function mineActionRules(
  table: TableInput,
  options: MiningOptions,
): Promise<MinedRules> {
  return solveProblem(...(await readProblem(table, options)));
}

export interface StreamOptions extends Omit<MiningOptions, 'top' | 'rankBy'> {
  /** Called once, after the last rule. */
  readonly onReport?: (report: MiningReport) => void;
}

/**
 * The rules of {@link mineActionRules} as they are found, unsorted. The search waits for the
 * reader and keeps no rule, only the halves that later rules must be compared with.
 */
export async function* streamActionRules(
  table: TableInput,
  options: StreamOptions,
): AsyncGenerator<ActionRule, void> {
  const [problem, task] = await readProblem(table, options);
  const { thresholds } = await chooseThresholds(problem, task);
  let found = false;
  for await (const { pairing, read } of searchRules(problem, thresholds, task)) {
    const { size, rules } = pairing.store;
    if (size === 0) continue;
    found = true;
    pairing.store = new RuleStore();
    for (let rule = 0; rule < size; rule++) yield read(rules, rule);
  }
  options.onReport?.(await report(problem, thresholds, found, task));
}
