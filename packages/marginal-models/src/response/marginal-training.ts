import {
  type Checkpoint,
  createCheckpoint,
  type DecisionLog,
  gather,
  type LogInput,
  labelKey,
  meanSquaredError,
  NextbestError,
  prepareTraining,
  quote,
  type TrainingSet,
  type TrainingSummary,
  toDecisionLog,
} from '@nextbest/core';
import { checkSettings } from '../boosting/settings.js';
import { describeChoice, describeClients } from './choose-inputs.js';
import { type Combination, type Combiner, createCombiner } from './combination.js';
import { fitSurface, type ResponseOptions } from './fit-surface.js';
import type { MarginalParts } from './marginal-parts.js';
import type { ResponseSurface } from './response-surface.js';
import { chooseRewardScale, toReward } from './reward-scale.js';

export interface MarginalOptions extends ResponseOptions {
  /** How the marginals are joined; `calibrated` by default. */
  readonly combination?: Combination;
}

type Fitted = Omit<MarginalParts, 'training'>;

export const combinerOf = ({
  combination,
  scale,
}: Pick<Fitted, 'combination' | 'scale'>): Combiner =>
  createCombiner(combination, scale.loss, (score) => toReward(score, scale));

/** The base score of each row, and each variable's shift for the level that was logged there. */
export async function scoreLogged(
  { base, shifts }: Fitted,
  log: DecisionLog,
  rows: Int32Array,
  checkpoint: Checkpoint,
): Promise<{ bases: Float64Array; shifts: Float64Array[] }> {
  const found: Float64Array[] = [];
  for (const [variable, surface] of shifts.entries()) {
    const levels = surface.profile.encode(log).variables[variable];
    const scores = await surface.score(log, rows, checkpoint);
    // Of a level that training never saw, nothing is known beyond the base.
    found.push(scores.map((shift, i) => (levels[rows[i]] < 0 ? 0 : shift)));
  }
  return { bases: await base.score(log, rows, checkpoint), shifts: found };
}

export function combineRows(
  combiner: Combiner,
  bases: Float64Array,
  shifts: readonly Float64Array[],
): Float64Array {
  return bases.map((base, i) => {
    let sum = combiner.start(base);
    for (const shift of shifts) sum += combiner.term(base, shift[i]);
    return combiner.finish(sum);
  });
}

export async function fitMarginals(
  input: LogInput | TrainingSet,
  options: MarginalOptions,
): Promise<MarginalParts> {
  checkSettings(options);
  const set = await prepareTraining(input, options);
  const { combination = 'calibrated', seed } = options;
  const scale = chooseRewardScale(set);
  combinerOf({ combination, scale });
  const checkpoint = createCheckpoint(options);

  const clients = await describeClients(set, checkpoint);
  const { loss } = scale;
  const problem = { inputs: { ...clients, choice: [] }, loss };
  const { surface: base } = await fitSurface(set, problem, options, checkpoint);
  const offsets = await baseScores(base, set, checkpoint);
  const shifts: ResponseSurface[] = [];
  for (const variable of set.profile.config.variables.keys()) {
    const inputs = { ...clients, choice: describeChoice(set, variable) };
    shifts.push((await fitSurface(set, { inputs, loss, offsets }, options, checkpoint)).surface);
  }
  const { features, columns } = set.profile.config;
  const used = new Set([...features.map(({ name }) => name), ...Object.values(columns).flat()]);
  const unusedColumns = set.log.table.names.filter((name) => !used.has(name));
  const fitted = { base, shifts, latest: set.profile, combination, scale, seed, unusedColumns };
  return { ...fitted, training: await summarizeTraining(fitted, set, checkpoint) };
}

/** Fits one variable's marginal anew, or a further variable's, over the same base. */
export async function refitMarginal(
  parts: MarginalParts,
  input: LogInput,
  column: string,
  options: Omit<ResponseOptions, 'action'>,
): Promise<MarginalParts> {
  checkSettings(options);
  const { set, variable } = await prepareAgain(parts, input, column, options);
  const checkpoint = createCheckpoint(options);
  const problem = {
    inputs: { ...(await describeClients(set, checkpoint)), choice: describeChoice(set, variable) },
    loss: parts.scale.loss,
    offsets: await baseScores(parts.base, set, checkpoint),
  };
  const seed = options.seed ?? parts.seed;
  const { surface } = await fitSurface(set, problem, { ...options, seed }, checkpoint);
  const fitted = {
    ...parts,
    shifts: parts.shifts.toSpliced(variable, 1, surface),
    latest: set.profile,
  };
  return { ...fitted, training: await summarizeTraining(fitted, set, checkpoint) };
}

async function prepareAgain(
  { latest, base, shifts, scale, seed, unusedColumns }: MarginalParts,
  input: LogInput,
  column: string,
  options: Omit<ResponseOptions, 'action'>,
): Promise<{ set: TrainingSet; variable: number }> {
  const isColumn = (name: string): boolean => labelKey(name) === labelKey(column);
  const features = [base, ...shifts].flatMap(({ profile }) => profile.config.features);
  if (features.some(({ name }) => isColumn(name))) {
    throw new NextbestError(
      'bad-option',
      `the model takes ${quote(column)} as a feature, known before the decision, so it cannot also choose it. Train again with it among the action columns.`,
    );
  }
  const { columns } = latest.config;
  const action = columns.action.some(isColumn) ? columns.action : [...columns.action, column];
  const log = toDecisionLog(input, { ...options, action }, columns);
  const present = (names: readonly string[]): string[] =>
    names.filter((name) => log.table.find(name));
  const categories = features.filter(({ levels }) => levels).map(({ name }) => name);
  const set = await prepareTraining(log, {
    ...options,
    seed: options.seed ?? seed,
    ignore: options.ignore ?? present(unusedColumns),
    categorical: [...present(categories), ...(options.categorical ?? [])],
    allow: [...present(features.map(({ name }) => name)), ...(options.allow ?? [])],
  });
  if (scale.loss === 'logistic' && set.profile.config.rewardKind === 'amount') {
    throw new NextbestError(
      'bad-target',
      'the model was trained on rewards from 0 to 1, but this log has others. Train a new model.',
      { file: log.table.source.file, column: log.columns.reward },
    );
  }
  return { set, variable: action.findIndex(isColumn) };
}

/** By row, the base model's score of the training and validation rows. */
async function baseScores(
  base: ResponseSurface,
  { log, trainRows, validRows }: TrainingSet,
  checkpoint: Checkpoint,
): Promise<Float64Array> {
  const offsets = new Float64Array(log.rowCount);
  for (const rows of [trainRows, validRows]) {
    const scores = await base.score(log, rows, checkpoint);
    for (let i = 0; i < rows.length; i++) offsets[rows[i]] = scores[i];
  }
  return offsets;
}

/** The curve has a point for the base model, and one more as each marginal joins it. */
async function summarizeTraining(
  fitted: Fitted,
  { log, validRows }: TrainingSet,
  checkpoint: Checkpoint,
): Promise<TrainingSummary> {
  const { bases, shifts } = await scoreLogged(fitted, log, validRows, checkpoint);
  const actual = gather(log.rewards, validRows);
  const curve = [fitted.base, ...fitted.shifts].map((_, round) => {
    const combination = round === 0 ? 'calibrated' : fitted.combination;
    const combiner = combinerOf({ ...fitted, combination });
    const predicted = combineRows(combiner, bases, shifts.slice(0, round));
    return { round, validMse: meanSquaredError(predicted, actual) as number };
  });
  const { round, validMse } = curve[curve.length - 1];
  return { validMse, curve, roundName: 'marginals', bestRound: round };
}
