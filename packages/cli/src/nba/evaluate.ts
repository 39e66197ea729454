import type { LogColumns } from '@nextbest/core';
import type { Command } from 'commander';
import { number } from '../arguments.js';
import { withTerminal } from '../terminal.js';
import { describeEvaluation } from './describe-evaluation.js';
import { addColumnOptions, LEARNERS, learnerOf, openModelAndLog } from './models.js';
import { addPolicyOptions, type PolicyFlags, readPolicy } from './policy-options.js';

interface EvaluateFlags extends LogColumns, PolicyFlags {
  readonly report?: string;
  readonly randomised?: boolean;
  readonly forward: boolean;
  readonly seed?: number;
}

export function addEvaluateCommand(nba: Command): void {
  const command = nba
    .command('evaluate')
    .description('Test a model and its recommendations on rows that it was not fitted on.')
    .argument('<model>', 'a file from nba train')
    .argument('<log>', 'the training log, or a later one')
    .option('--report <html>', 'write a report to this file')
    .option('--randomised', "your word that the log's actions were assigned at random")
    .option('--no-forward', 'skip the forward-in-time test, which fits the method again')
    .option('--seed <n>', 'the seed of the models that are fitted for the tests', number);
  addPolicyOptions(command);

  addColumnOptions(command).action((modelFile: string, logFile: string, flags: EvaluateFlags) =>
    withTerminal(command, async ({ task, print, note }) => {
      const { openRows } = await import('@nextbest/core');
      const { checkWritable, writeFileAtomically } = await import('@nextbest/io');
      const { evaluate, recommend, summariseModel } = await import('@nextbest/decisioning');
      const { report, randomised, seed } = flags;
      const inputs = [modelFile, logFile, flags.rules];
      if (report !== undefined) await checkWritable(report, { inputs });
      const options = { ...(await readPolicy(flags)), ...task, seed };
      const { model, log } = await openModelAndLog(modelFile, logFile, flags, task);
      const summary = summariseModel(model);
      const isPlanned = report !== undefined && openRows(log).length > 0;
      const plan = isPlanned ? await recommend(model, log, options) : undefined;
      const evaluation = await evaluate(model, log, {
        ...options,
        randomised,
        learner: flags.forward ? learnerOf(summary) : undefined,
        propensityLearner: LEARNERS.boosted,
      });
      if (report !== undefined) {
        const { nbaReport } = await import('@nextbest/report');
        await writeFileAtomically(report, nbaReport({ model: summary, evaluation, plan }));
      }
      // The map's points are for the report alone.
      const { states: _, ...figures } = evaluation;
      await print([figures], () => describeEvaluation(evaluation));
      if (report !== undefined) await note(`Saved ${report}.`);
    }),
  );
}
