import type { DialogueEvaluation } from '@nextbest/dialogue-cloning';
import type { Command } from 'commander';
import { withTerminal } from '../terminal.js';
import {
  addModelArgument,
  DIALOGUES_HELP,
  type ModelFlags,
  openModel,
  readDialogues,
} from './files.js';
import { describeGaps, percent } from './wording.js';

const ABLATION_NAMES = {
  withoutPolicyModel: 'without the policy model',
  withoutBinaryModel: 'without the binary model',
  withoutRegressionModel: 'without the regression model',
  withoutEnsemble: 'without the ensemble',
  withPaperRules: "with the paper's thresholds",
};

function describe(result: DialogueEvaluation): string[] {
  const { ablations, simulation } = result;
  const source =
    result.labels === 'given'
      ? 'their own policies'
      : 'policies that the model read from the scripts';
  const shares: [string, number | null][] = [
    ['Next policy, top 1', result.policyTop1],
    ['Next policy, top 3', result.policyTop3],
    ['True reply among 10', result.replySelection],
    ['Right script', result.singleRound],
    ...Object.entries(ablations ?? {}).map(([name, share]): [string, number | null] => [
      `  ${ABLATION_NAMES[name as keyof typeof ABLATION_NAMES]}`,
      share,
    ]),
    ['Whole dialogue right', result.wholeDialogue],
    ['Fallbacks', result.fallbacks],
  ];
  return [
    `${result.replies} replies in ${result.dialogues} dialogues, judged by ${source}.`,
    ...shares
      .filter(([, share]) => share !== null)
      .map(([name, share]) => `${name.padEnd(32)}${percent(share).padStart(6)}`),
    ...(simulation
      ? [
          `With simulated callers: ${percent(simulation.singleRound)} of replies and ${percent(simulation.wholeDialogue)} of calls right, ${simulation.rounds.toFixed(1)} rounds a call, path diversity ${percent(simulation.pathDiversity)}.`,
        ]
      : []),
  ];
}

export function addEvaluateCommand(dialogue: Command): void {
  const command = dialogue
    .command('evaluate')
    .description('Measure a model on dialogues that it was not trained on.');
  addModelArgument(command)
    .argument('<dialogues>', DIALOGUES_HELP)
    .option('--ablations', 'also take each part of the model away in turn')
    .option('--simulate', 'also hold whole calls with callers made from the dialogues')
    .action(
      (
        modelFile: string,
        file: string,
        flags: ModelFlags & { ablations?: boolean; simulate?: boolean },
      ) =>
        withTerminal(command, async ({ task, print }) => {
          const { evaluateDialogueModel } = await import('@nextbest/dialogue-cloning');
          const dialogues = await readDialogues(file);
          const model = await openModel(modelFile, flags);
          const result = await evaluateDialogueModel(model, dialogues, { ...flags, ...task });
          await print([result], () => [...describe(result), ...describeGaps(model)].join('\n'));
        }),
    );
}
