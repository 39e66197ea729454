import type { Checkpoint, RuleThresholds } from '@nextbest/core';
import { ANY_HIGHER } from '../data/transitions.js';
import { type Condition, type Fork, forksOf } from './branches.js';
import type { Job, JobBranch, JobSide } from './job.js';
import type { Problem } from './problem.js';

/** What the items of one side stand for. */
export interface Legend {
  readonly attributes: number[];
  /** A level of the attribute, or {@link ANY_HIGHER}. */
  readonly levels: number[];
}

export interface CompiledJob {
  readonly job: Job;
  readonly legends: readonly [undesired: Legend, desired: Legend];
}

function describeBranches(forks: readonly Fork[]): JobBranch[] {
  const flexibleCount = forks.filter(({ stable }) => !stable).length;
  const branches: JobBranch[] = [];
  forks.forEach(({ stable, branches: own }, below) => {
    const flexibleBelow = Math.min(below, flexibleCount);
    const branch = {
      stable,
      limit: branches.length,
      stableBelow: below - flexibleBelow,
      flexibleBelow,
    };
    for (const _ of own) branches.push(branch);
  });
  return branches;
}

/** Numbers the conditions of one side. `offsetOf` gives the byte offset of a condition's mask. */
function describeItems(
  forks: readonly Fork[],
  side: number,
  classSize: number,
  offsetOf: (condition: Condition) => number,
): Pick<JobSide, 'items' | 'firstItems'> & { legend: Legend } {
  const items: number[] = [];
  const firstItems = [0];
  const legend: Legend = { attributes: [], levels: [] };
  forks.forEach(({ attribute, branches }) => {
    const all = branches.flatMap((branch) => branch[side]);
    const exclusive =
      !all.some(({ above }) => above) && new Set(all.map(({ level }) => level)).size === all.length;
    const complete = exclusive && all.reduce((sum, { support }) => sum + support, 0) === classSize;
    const firstOfFork = legend.levels.length;
    for (const branch of branches) {
      for (const condition of branch[side]) {
        const family = exclusive ? firstOfFork : legend.levels.length;
        items.push(offsetOf(condition), firstItems.length - 1, family, complete ? all.length : 0);
        legend.attributes.push(attribute);
        legend.levels.push(condition.above ? ANY_HIGHER : condition.level);
      }
      firstItems.push(legend.levels.length);
    }
  });
  return { items, firstItems, legend };
}

/** How many attributes, were they independent, would take the commonest group below its support. */
function likelyLength(forks: readonly Fork[], headroom: number): number {
  const agreement = forks.reduce((sum, fork) => sum + fork.agreement, 0) / forks.length;
  return 1 + Math.ceil(Math.log(headroom) / -Math.log(Math.min(agreement, 0.9)) || 0);
}

/** Turns a problem and its thresholds into numbers and bitsets. */
export async function compileJob(
  problem: Problem,
  { minSupport, minConfidence, maxLength: longest = Infinity }: RuleThresholds,
  checkpoint: Checkpoint,
): Promise<CompiledJob> {
  const { dataset, sizes, settings } = problem;
  const { minStable, minFlexible, memoryLimit } = settings;
  const forks = forksOf(problem, minSupport);
  const { masks, classEnds, offsetOf } = await problem.rows.masks(
    forks.toReversed().map(({ attribute, branches }) => ({
      attribute: dataset.attributes[attribute],
      conditions: branches.flat(2),
    })),
    checkpoint,
  );
  const [undesired, desired] = [0, 1].map((side) => {
    const { legend, ...items } = describeItems(forks, side, sizes[side], offsetOf);
    // No larger support is ever met, and this one fits the kernel's integers.
    const support = Math.min(minSupport[side], sizes[side] + 1);
    return { legend, side: { ...items, minSupport: support, minConfidence: minConfidence[side] } };
  });

  const maxLength = Math.min(longest, forks.length);
  const headroom = Math.min(sizes[0] / minSupport[0], sizes[1] / minSupport[1]);
  const job: Job = {
    masks,
    classEnds,
    sides: [undesired.side, desired.side],
    branches: describeBranches(forks),
    minStable,
    minFlexible,
    maxLength,
    likelyLength: Math.min(maxLength, likelyLength(forks, Math.max(1, headroom))),
    mustImprove: settings.changes === 'higher' && !settings.hold && !settings.compat,
    memoryLimit,
  };
  return { job, legends: [undesired.legend, desired.legend] };
}
