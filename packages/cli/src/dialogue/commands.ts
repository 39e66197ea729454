import type { Command } from 'commander';
import { addChatCommand } from './chat.js';
import { addEvaluateCommand } from './evaluate.js';
import { addPredictCommand } from './predict.js';
import { addExpandCommand, addMineCommand } from './scripts.js';
import { addTrainCommand } from './train.js';

export function addDialogueCommands(program: Command): void {
  const dialogue = program
    .command('dialogue')
    .description('What to say, learned from transcripts.');
  addTrainCommand(dialogue);
  addPredictCommand(dialogue);
  addEvaluateCommand(dialogue);
  addChatCommand(dialogue);
  addMineCommand(dialogue);
  addExpandCommand(dialogue);
}
