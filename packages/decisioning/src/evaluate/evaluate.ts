import {
  type ActionScorer,
  countLevels,
  createCheckpoint,
  type DecisionLog,
  type Evaluation,
  hasOutcome,
  indices,
  type Learner,
  type LogInput,
  levelFinder,
  mean,
  NextbestError,
  type RewardModel,
  Split,
  type TaskOptions,
} from '@nextbest/core';
import { type PolicyOptions, policyOf } from '../policy/parse-policy.js';
import type { Rule } from '../policy/policy.js';
import { areBareDates } from '../policy/quiet-hours.js';
import { countActions, prepareBreakdown } from '../recommend/breakdown.js';
import { createSetting, logFor } from '../recommend/decision-setting.js';
import { makeShortlists } from '../recommend/make-shortlists.js';
import { isRanked } from '../recommend/ranked-shortlists.js';
import type { ScreenOptions } from '../recommend/screen.js';
import { measureAccuracy } from './accuracy.js';
import { testForward } from './forward-test.js';
import { type PolicyValueOptions, valuePolicy } from './policy-value.js';
import { mapStates } from './state-map.js';
import { writeNotes } from './verdicts.js';

export interface EvaluateOptions extends PolicyOptions, ScreenOptions, PolicyValueOptions {
  /** The model's method, such as `trainCrn`, which the forward-in-time test fits again. */
  readonly learner?: Learner;
  /** Columns to break the recommendations down by. */
  readonly by?: readonly string[];
}

/** The most choices that are held for comparing constant actions: in all, and from one ranking. */
const MOST_CHOICES = { all: 10_000_000, ranked: 64 };

function findHeldOutRows({ profile }: ActionScorer, log: DecisionLog): Int32Array {
  const { table, columns, splits } = log;
  if (columns.action.length === 0)
    table.require([profile?.config.columns.action ?? 'action'].flat()[0]);
  if (!columns.reward) table.require(profile?.config.columns.reward ?? 'reward');
  const isTest = (row: number): boolean => !splits || splits[row] === Split.test;
  const rows =
    profile?.unfittedRows(log) ??
    indices(log.rowCount, (row) => hasOutcome(log, row) && isTest(row));
  if (rows.length > 0) return rows;
  throw new NextbestError(
    'no-held-out-rows',
    'there is no row with an action and a reward that the model was not fitted on. Evaluate on a later log, or mark some rows "test" in the split column and train again.',
    { file: table.source.file },
  );
}

/** An action that a plain scorer does not know is predicted as the mean of those it does. */
async function predictLogged(
  scorer: ActionScorer & Partial<RewardModel>,
  log: DecisionLog,
  rows: Int32Array,
  task: TaskOptions,
): Promise<Float64Array> {
  if (scorer.predict) return scorer.predict(log, { ...task, rows });
  const scores = Float64Array.from(await scorer.score(log, rows, task));
  const width = scorer.actions.length;
  const places = log.actions.levels.map(levelFinder(scorer.actions));
  return Float64Array.from(rows, (row, i) => {
    const own = scores.subarray(i * width, (i + 1) * width);
    const predicted = own[places[log.actions.codes[row]]] ?? mean(own);
    if (Number.isFinite(predicted)) return predicted;
    throw new NextbestError('bad-scorer', 'the scorer gave the logged action no value.', {
      file: log.table.source.file,
      row: log.table.rowNumber(row),
    });
  });
}

/** Quiet hours that forbid nothing, so that the other rules keep their numbers in the funnel. */
const withoutHours = (rule: Rule): Rule =>
  rule.type === 'quietHours' ? { ...rule, actions: [] } : rule;

/** A past decision is held to the rules at its own time. */
function loggedTime({ table, columns, times }: DecisionLog, row: number): number {
  if (times && !Number.isNaN(times[row])) return times[row];
  throw new NextbestError(
    'missing-value',
    'the rules depend on the time of each decision, and the log does not give it.',
    columns.time ? table.place(row, columns.time) : { file: table.source.file },
  );
}

/**
 * Tests a model on the rows of a log that it was not fitted on: how well it predicts, and what its
 * recommendations would have earned. A scorer without a training profile is tested on the log's
 * `test` rows, or on all rows if the log has no split.
 */
export async function evaluate(
  scorer: ActionScorer & Partial<RewardModel>,
  input: LogInput,
  options: EvaluateOptions = {},
): Promise<Evaluation> {
  const { signal, onProgress, learner, seed, by = [] } = options;
  signal?.throwIfAborted();
  const task = { signal, onProgress };
  const { profile } = scorer;
  const policy = policyOf(options);
  const log = logFor(scorer, input);
  const rows = findHeldOutRows(scorer, log);
  const lacksHours = !log.times || areBareDates(log.times);
  const rules = policy.rules?.map((rule) => (lacksHours ? withoutHours(rule) : rule));
  const setting = createSetting(
    scorer,
    log,
    { ...policy, rules, budget: undefined },
    options,
    (row) => loggedTime(log, row),
  );
  const breakdowns = by.map((column) => prepareBreakdown(log.table, column, rows));

  const room = Math.ceil(MOST_CHOICES.all / rows.length);
  const keep = isRanked(scorer) ? Math.min(room, MOST_CHOICES.ranked) : room;
  const packed = await makeShortlists(setting, rows, { ...task, keep });
  const shortlists = await packed.map(createCheckpoint(task), (list) => list);
  const predicted = await predictLogged(scorer, log, rows, task);
  const heldOut = { rows, predicted, shortlists };
  const firsts = shortlists.map(
    ({ choices: [first] }) => first && { action: first.action.name, value: first.value },
  );
  const fit = measureAccuracy(log, rows, predicted, countActions(firsts));
  const valuation = await valuePolicy(setting, heldOut, options);

  const unfittable = log.times && 'it was skipped (in code, it needs the option learner)';
  const forward =
    log.times && profile && learner
      ? await testForward(log, profile, learner, { ...task, seed })
      : unfittable;
  const figures = {
    rows: rows.length,
    clients: countLevels(log.clients, rows).filter(Boolean).length,
    mse: fit.accuracy.model.mse.total as number,
    lift: fit.accuracy.model.rewardLift.total,
    ...valuation,
    ...fit,
    states: await mapStates(scorer, log, heldOut, task),
    forward: typeof forward === 'object' ? forward : null,
    funnel: setting.screen.funnel.summarise(),
    breakdowns: breakdowns.map((breakDown) => breakDown(firsts)),
    unseen: profile?.encode(log).unseen ?? [],
  };
  const untested = typeof forward === 'string' ? forward : undefined;
  return { ...figures, notes: writeNotes(figures, policy, { untested, lacksHours }) };
}
