import { NextbestError } from '@nextbest/core';
import type { ScenarioEvaluation } from '@nextbest/scenario-graph-jsm';
import type { Command } from 'commander';
import { number } from '../arguments.js';
import { type Terminal, withTerminal } from '../terminal.js';
import { checkOutputs, openModel, readScenarios, SCENARIOS_HELP, writeReport } from './files.js';
import { addTrainingFlags, type TrainingFlags, toTrainOptions } from './training-flags.js';

interface Flags extends TrainingFlags {
  readonly folds?: number;
  readonly report?: string;
}

async function evaluateFiles(
  file: string,
  modelFile: string | undefined,
  flags: Flags,
  { task }: Terminal,
): Promise<ScenarioEvaluation> {
  const { crossValidate, evaluateScenarioModel } = await import('@nextbest/scenario-graph-jsm');
  const model = modelFile === undefined ? undefined : await openModel(modelFile);
  const { records, source } = await readScenarios(file, task);
  if (model) return evaluateScenarioModel(model, records, { ...task, source });
  const own = records.flatMap((record) => record?.fold ?? []);
  const folds = flags.folds ?? (own.length > 0 ? own : undefined);
  return crossValidate(records, { ...(await toTrainOptions(flags)), ...task, source, folds });
}

/** A saved model has its settings, and a flag that did nothing would mislead. */
function refuseTrainingFlags(command: Command): void {
  const given = command.options.find(
    (option) =>
      option.long !== '--report' && command.getOptionValueSource(option.attributeName()) === 'cli',
  );
  if (!given) return;
  throw new NextbestError(
    'bad-option',
    `${given.long} is for cross-validation. Leave it out, or leave out the model.`,
  );
}

export function addEvaluateCommand(scenario: Command): void {
  const evaluate = scenario
    .command('evaluate')
    .description(
      'Score a model on labelled cases that are new to it. Without a model, cross-validate.',
    )
    .usage('[options] [model] <scenarios>')
    .argument('<model>', 'a model from "scenario train"; may be left out')
    .argument('[scenarios]', SCENARIOS_HELP)
    .option('--report <html>', 'also write an offline page that draws each case')
    .option('--folds <count>', 'by default each case\'s "fold", or else 5', number);
  addTrainingFlags(evaluate).action((first: string, second: string | undefined, flags: Flags) =>
    withTerminal(evaluate, async (terminal) => {
      const { describeScores, pictureAssessment } = await import('@nextbest/scenario-graph-jsm');
      const modelFile = second === undefined ? undefined : first;
      if (modelFile !== undefined) refuseTrainingFlags(evaluate);
      await checkOutputs([flags.report], [first, second, flags.verbs]);
      const { scenarios, assessments, ...scores } = await evaluateFiles(
        second ?? first,
        modelFile,
        flags,
        terminal,
      );

      const counts = Object.entries(scores.verdicts).map(
        ([verdict, count]) => `${count} ${verdict}`,
      );
      const notes = [
        `${modelFile === undefined ? 'Out of fold, the method' : 'The model'} ${describeScores(scores)}`,
        `Verdicts: ${counts.join(', ')}. Wrongly called negative: ${scores.falseNegatives}. Wrongly called positive: ${scores.falsePositives}.`,
      ];
      if (scores.skipped > 0)
        notes.push(
          `Cases skipped, for having no label or being training cases: ${scores.skipped}.`,
        );
      if (flags.report !== undefined) {
        const cases = assessments.map((assessment, i) =>
          pictureAssessment(scenarios[i], assessment),
        );
        await writeReport(flags.report, notes, cases, terminal.task);
      }
      await terminal.print([scores], () => notes.join('\n'));
      if (flags.report !== undefined) await terminal.note(`Wrote ${flags.report}.`);
    }),
  );
}
