import type { Command } from 'commander';
import { addEvaluateCommand } from './evaluate.js';
import { addPredictCommand } from './predict.js';
import { addPrepareCommand } from './prepare.js';
import { addRecommendCommand } from './recommend.js';
import { addTrainCommand } from './train.js';

export function addNbaCommands(program: Command): void {
  const nba = program.command('nba').description('Next best actions from a decision log.');
  addPrepareCommand(nba);
  addTrainCommand(nba);
  addPredictCommand(nba);
  addRecommendCommand(nba);
  addEvaluateCommand(nba);
}
