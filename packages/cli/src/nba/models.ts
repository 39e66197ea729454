import type {
  DecisionLog,
  Learner,
  LogColumns,
  ModelSummary,
  RewardModel,
  TaskOptions,
} from '@nextbest/core';
import type { Loader } from '@nextbest/decisioning';
import type { Command } from 'commander';
import { list } from '../arguments.js';
import { addTableFlags, type TableFlags } from '../table-flags.js';

// Each method's package is imported when it is first used, so a boosted model never loads tfjs.
const crn = () => import('@nextbest/crn-model');
const trees = () => import('@nextbest/marginal-models');

export const LEARNERS = {
  crn: async (set, options) => (await crn()).trainCrn(set, options),
  boosted: async (set, options) => (await trees()).trainBoosted(set, options),
  marginal: async (set, options) => (await trees()).trainMarginal(set, options),
} satisfies Record<string, Learner>;

export type Method = keyof typeof LEARNERS;

/** The method that made a model: for `auto`, a fresh choice among those that it kept. */
export function learnerOf({ kind, contenders }: ModelSummary): Learner {
  if (!contenders) return LEARNERS[kind as Method];
  const kept = contenders.filter(({ weight }) => weight > 0);
  const learners = kept.map((contender) => LEARNERS[contender.kind as Method]);
  return async (set, options) =>
    (await import('@nextbest/decisioning')).trainAuto(set, { ...options, learners });
}

const LOADERS: Record<Method, Loader> = {
  crn: async (bytes) => (await crn()).loadCrn(bytes),
  boosted: async (bytes) => (await trees()).loadBoosted(bytes),
  marginal: async (bytes) => (await trees()).loadMarginal(bytes),
};

/** The options that say how to read a log, and map its columns. */
export function addColumnOptions(command: Command): Command {
  return addTableFlags(command)
    .optionsGroup('Columns:')
    .option('--client <col>', 'who each decision was about')
    .option('--step <col>', "the order of a client's rows")
    .option('--time <col>', 'when each decision was made')
    .option('--action <cols>', 'what was done; several columns make one action', list)
    .option('--responses <col>', 'what the client did since the previous action')
    .option('--reward <col>', 'what the action earned')
    .option('--propensity <col>', 'the chance with which the action was chosen')
    .option('--split <col>', 'marks rows as train, valid or test');
}

/** Opens a model, and reads a log under the model's column mapping where `columns` is silent. */
export async function openModelAndLog(
  modelFile: string,
  logFile: string,
  { sheet, decimal, ...columns }: LogColumns & TableFlags,
  task: TaskOptions,
): Promise<{ model: RewardModel; log: DecisionLog }> {
  const { readModel, readTable } = await import('@nextbest/io');
  const { loadModel } = await import('@nextbest/decisioning');
  const model = await readModel(modelFile, (bytes) => loadModel(bytes, LOADERS));
  const { config } = model.profile;
  const categories = config.features.filter(({ levels }) => levels).map(({ name }) => name);
  const text = [columns.client ?? config.columns.client ?? 'client', 'client', ...categories];
  const table = await readTable(logFile, { ...task, sheet, decimal, text });
  return { model, log: model.profile.read(table, columns) };
}
