import type { LogColumns } from '@nextbest/core';
import type { Command } from 'commander';
import { withTerminal } from '../terminal.js';
import { figure } from '../wording.js';
import { describeUnseen } from './describe-model.js';
import { addColumnOptions, openModelAndLog } from './models.js';

export function addPredictCommand(nba: Command): void {
  const command = nba
    .command('predict')
    .description('Predict the reward of each logged action.')
    .argument('<model>', 'a file from nba train')
    .argument('<log>', 'a decision log');

  addColumnOptions(command).action((modelFile: string, logFile: string, flags: LogColumns) =>
    withTerminal(command, async ({ task, print, note }) => {
      const { predict } = await import('@nextbest/decisioning');
      const { model, log } = await openModelAndLog(modelFile, logFile, flags, task);
      const { predictions, unseen } = await predict(model, log, task);
      await print(
        predictions,
        (line) => `${line.client}\t${line.action}\t${figure(line.predicted)}`,
      );
      for (const line of describeUnseen(unseen)) await note(line);
    }),
  );
}
