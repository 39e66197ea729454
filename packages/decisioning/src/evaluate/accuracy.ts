import {
  type Accuracy,
  type ActionResult,
  binOf,
  type CalibrationBin,
  countLevels,
  type DecisionLog,
  type Evaluation,
  gather,
  groupByCode,
  hasOutcome,
  indices,
  levelFinder,
  type MetricByAction,
  mean,
  meanSquaredError,
  measureByAction,
  precisionLift,
  quantileEdges,
  rewardLift,
} from '@nextbest/core';

const CALIBRATION_BINS = 10;

/** Predicts each of `rows` by its action's mean reward over `known`, or the mean of them all. */
export function actionMeans(log: DecisionLog, known: Int32Array, rows: Int32Array): Float64Array {
  const { actions, rewards } = log;
  const counts = countLevels(actions, known);
  const sums = new Float64Array(counts.length);
  for (const row of known) sums[actions.codes[row]] += rewards[row];
  const overall = mean(gather(rewards, known));
  const means = sums.map((sum, action) => (counts[action] > 0 ? sum / counts[action] : overall));
  return gather(means, gather(actions.codes, rows));
}

/** The rows that the baselines learn from: the fitted ones, or in a log with few, the held-out too. */
function baselineRows(log: DecisionLog, heldOut: Int32Array): Int32Array {
  const isHeldOut = new Uint8Array(log.rowCount);
  for (const row of heldOut) isHeldOut[row] = 1;
  const all = indices(log.rowCount, (row) => hasOutcome(log, row));
  const fitted = all.filter((row) => !isHeldOut[row]);
  return fitted.length >= heldOut.length ? fitted : all;
}

function calibrate(predicted: Float64Array, actual: Float64Array): CalibrationBin[] {
  const edges = quantileEdges(predicted.toSorted(), CALIBRATION_BINS);
  const codes = predicted.map((value) => binOf(edges, value));
  const { members, starts } = groupByCode(codes, edges.length + 1);
  return Array.from({ length: edges.length + 1 }, (_, bin) => {
    const own = members.subarray(starts[bin], starts[bin + 1]);
    return {
      rows: own.length,
      predicted: mean(gather(predicted, own)),
      actual: mean(gather(actual, own)),
    };
  });
}

/** How well `predicted` fits the rewards of `rows`, beside the baselines, and action by action. */
export function measureAccuracy(
  log: DecisionLog,
  rows: Int32Array,
  predicted: Float64Array,
  mix: readonly { readonly action: string; readonly count: number }[],
): Pick<Evaluation, 'meanReward' | 'accuracy' | 'actions' | 'calibration'> {
  const actual = gather(log.rewards, rows);
  const findLogged = levelFinder(log.actions.levels);
  const unlogged = mix.map(({ action }) => action).filter((action) => findLogged(action) < 0);
  const levels = [...log.actions.levels, ...unlogged];
  const actions = { codes: rows.map((row) => log.actions.codes[row]), levels };
  const measure = (values: Float64Array) => ({
    mse: measureByAction(meanSquaredError, values, actual, actions),
    rewardLift: measureByAction(rewardLift, values, actual, actions),
    precisionLift: measureByAction(precisionLift, values, actual, actions),
  });
  const brief = ({ total, actionAverage }: MetricByAction) => ({ total, actionAverage });
  const summarise = (metrics: ReturnType<typeof measure>): Accuracy => ({
    mse: brief(metrics.mse),
    rewardLift: brief(metrics.rewardLift),
    precisionLift: brief(metrics.precisionLift),
  });
  const meansOf = (values: Float64Array) =>
    measureByAction((own) => (own.length > 0 ? mean(own) : null), values, actual, actions).byAction;

  const model = measure(predicted);
  const [meanRewards, meanPredictions] = [actual, predicted].map(meansOf);
  const logged = countLevels(actions);
  const findAction = levelFinder(levels);
  const recommended = new Map(mix.map(({ action, count }) => [findAction(action), count]));
  const results = levels.map(
    (action, code): ActionResult => ({
      action,
      logged: logged[code],
      recommended: recommended.get(code) ?? 0,
      meanReward: meanRewards[code],
      meanPredicted: meanPredictions[code],
      mse: model.mse.byAction[code],
      rewardLift: model.rewardLift.byAction[code],
      precisionLift: model.precisionLift.byAction[code],
    }),
  );
  const known = baselineRows(log, rows);
  const overall = mean(gather(log.rewards, known));
  return {
    meanReward: mean(actual),
    accuracy: {
      model: summarise(model),
      actionMean: summarise(measure(actionMeans(log, known, rows))),
      loggedPolicy: summarise(measure(actual.map(() => overall))),
    },
    actions: results
      .filter((result) => result.logged + result.recommended > 0)
      .sort((a, b) => b.logged - a.logged || b.recommended - a.recommended),
    calibration: calibrate(predicted, actual),
  };
}
