import { NextbestError, quote, quoteList, type RuleThresholds } from '@nextbest/core';
import { threadEngine } from './engines/threads.js';
import { RuleStore } from './rules/rule-store.js';
import { forksOf } from './search/branches.js';
import { Half } from './search/job.js';
import type { Problem } from './search/problem.js';
import { searchRules, type Task } from './search-rules.js';

/** A trial search gives up after this many pauses, so that advice never costs much. */
const TRIAL_STEPS = 80;

/** Some of the rules that other thresholds would give: all of them, if the search is small. */
async function* trial(problem: Problem, thresholds: RuleThresholds, task: Task) {
  const local = { ...problem, settings: { ...problem.settings, engine: threadEngine(1) } };
  const quiet = { ...task, checkpoint: () => task.checkpoint() };
  let steps = 0;
  try {
    for await (const { pairing } of searchRules(local, thresholds, quiet)) {
      const { store } = pairing;
      if (store.size > 0) {
        pairing.store = new RuleStore();
        yield store.rules;
      }
      if (++steps >= TRIAL_STEPS) return;
    }
  } catch (error) {
    // A trial that is too large to run has simply found nothing.
    if (!(error instanceof NextbestError)) throw error;
  }
}

type Sides = readonly (0 | 1)[];
const SIDE_CHOICES: readonly Sides[] = [[0], [1], [0, 1]];
const SIDE_NAMES = ['undesired', 'desired'];

/** The best that a rule reaches on some sides, once their threshold is `relaxed`. */
async function bestWith(
  problem: Problem,
  thresholds: RuleThresholds,
  threshold: 'minSupport' | 'minConfidence',
  sides: Sides,
  relaxed: (value: number) => number,
  task: Task,
): Promise<number[] | undefined> {
  const values = thresholds[threshold].map((value, side) =>
    sides.includes(side as 0 | 1) ? relaxed(value) : value,
  );
  let best: number[] | undefined;
  let bestScore = -1;
  for await (const { halves, pairs } of trial(
    problem,
    { ...thresholds, [threshold]: values },
    task,
  )) {
    const measure = (half: number): number =>
      halves[half + Half.support] / (threshold === 'minSupport' ? 1 : halves[half + Half.matching]);
    for (let at = 0; at < pairs.length; at += 2) {
      const source = measure(pairs[at]);
      const target = measure(pairs[at + 1]);
      const score = (sides.includes(0) ? source : 1) * (sides.includes(1) ? target : 1);
      if (score > bestScore) [best, bestScore] = [[source, target], score];
    }
  }
  return best;
}

/** What makes a rule impossible whatever the thresholds, if anything does. */
function obstacle({ dataset, settings, sizes, from, to }: Problem): string | undefined {
  const flexible = dataset.attributes.length - dataset.stableCount;
  if (sizes[0] === 0 || sizes[1] === 0) return `No row is of class ${quote(sizes[0] ? to : from)}.`;
  if (settings.minStable > dataset.stableCount) {
    return `Lower the minimum number of stable attributes: only ${dataset.stableCount} were named.`;
  }
  if (settings.minFlexible > flexible) {
    return `Lower the minimum number of flexible attributes: only ${flexible} were named.`;
  }
  return undefined;
}

const RELAXATIONS = [
  { threshold: 'minConfidence', name: 'confidence', relaxed: (): number => 0 },
  { threshold: 'minSupport', name: 'support', relaxed: (rows: number) => Math.ceil(rows / 4) },
  { threshold: 'minSupport', name: 'support', relaxed: (): number => 1 },
] as const;

/** Says which threshold to relax, and to what: a value at which a trial search found a rule. */
export async function adviseOnNoRules(
  problem: Problem,
  thresholds: RuleThresholds,
  task: Task,
): Promise<string> {
  const impossible = obstacle(problem);
  if (impossible) return `No rules. ${impossible}`;
  for (const { threshold, name, relaxed } of RELAXATIONS) {
    for (const sides of SIDE_CHOICES) {
      const best = await bestWith(problem, thresholds, threshold, sides, relaxed, task);
      if (!best) continue;
      const steps = sides
        .filter((side) => best[side] < thresholds[threshold][side])
        .map((side) => {
          const value = Math.floor(best[side] * 1000) / 1000;
          return `the minimum ${SIDE_NAMES[side]} ${name} from ${thresholds[threshold][side]} to ${value}`;
        });
      return `No rules meet the thresholds. To get some, lower ${steps.join(' and ')}.`;
    }
  }
  const { from, to, sizes, settings } = problem;
  const fewer = settings.minStable + settings.minFlexible > 1 ? ', ask for fewer attributes' : '';
  const uplift = settings.given.minUplift === undefined ? '' : ', lower the minimum uplift';
  return (
    `No rules meet the thresholds. Lower both the minimum support (${thresholds.minSupport}) and ` +
    `the minimum confidence (${thresholds.minConfidence})${fewer}${uplift}, or allow more changes. There ` +
    `are ${sizes[0]} rows of ${quote(from)} and ${sizes[1]} of ${quote(to)}.`
  );
}

/** Names the columns that cannot be in any rule, which a user would otherwise never notice. */
export function noteUnusedColumns(problem: Problem, { minSupport }: RuleThresholds): string[] {
  const used = new Set(forksOf(problem, minSupport).map(({ attribute }) => attribute));
  const unused = problem.dataset.attributes.filter((_, attribute) => !used.has(attribute));
  if (unused.length === 0) return [];
  const names = quoteList(unused.map(({ name }) => name));
  const remedy = unused.some(({ rankOf }) => rankOf) ? ' Numbers can be cut into bins.' : '';
  return [`No usable value of ${names} reaches the minimum support in both classes.${remedy}`];
}
