import type { Command } from 'commander';
import { withTerminal } from '../terminal.js';
import {
  addModelArgument,
  DIALOGUES_HELP,
  type ModelFlags,
  openModel,
  readDialogues,
} from './files.js';
import { describePolicies } from './wording.js';

export function addPredictCommand(dialogue: Command): void {
  const command = dialogue
    .command('predict')
    .description("Predict each of the agent's turns from the turns before it.");
  addModelArgument(command)
    .argument('<dialogues>', DIALOGUES_HELP)
    .action((modelFile: string, file: string, flags: ModelFlags) =>
      withTerminal(command, async ({ task, print }) => {
        const dialogues = await readDialogues(file);
        const model = await openModel(modelFile, flags);
        await print(
          model.predict(dialogues, task),
          ({ id, turn, policies, script }) =>
            `${id}, turn ${turn}: ${script ?? 'no script'} (${describePolicies(policies)})`,
        );
      }),
    );
}
