import type { Command } from 'commander';
import { withTerminal } from '../terminal.js';
import { checkOutputs, readScenarios, SCENARIOS_HELP } from './files.js';
import { addTrainingFlags, type TrainingFlags, toTrainOptions } from './training-flags.js';

const HYPOTHESES_SHOWN = 8;

export function addTrainCommand(scenario: Command): void {
  const train = scenario
    .command('train')
    .description('Learn from labelled scenarios, and say what precision and coverage to expect.')
    .argument('<scenarios>', SCENARIOS_HELP)
    .requiredOption('--out <model>', 'where to save the model');
  addTrainingFlags(train).action((file: string, flags: TrainingFlags & { out: string }) =>
    withTerminal(train, async ({ task, print }) => {
      const { writeModel } = await import('@nextbest/io');
      const { describeModel, trainScenarioModel } = await import('@nextbest/scenario-graph-jsm');
      await checkOutputs([flags.out], [file, flags.verbs]);
      const { records, source } = await readScenarios(file, task);
      const model = await trainScenarioModel(records, {
        ...(await toTrainOptions(flags)),
        ...task,
        source,
      });
      await writeModel(flags.out, model);

      const notes = describeModel(model.summary);
      await print([{ ...model.summary, notes }], () => {
        const strongest = model.hypotheses().slice(0, HYPOTHESES_SHOWN);
        const lines = strongest.map(
          (own) =>
            `  ${own.class}: ${own.hypothesis} (in ${own.cases.length} ${own.class} and ${own.counterExamples.length} other cases)`,
        );
        const counted =
          model.summary.rule === 'weighted' ? ', which count by how often they match' : '';
        const heading = lines.length > 0 ? [`The strongest hypotheses${counted}:`] : [];
        return [...notes, ...heading, ...lines, `Saved ${flags.out}.`].join('\n');
      });
    }),
  );
}
