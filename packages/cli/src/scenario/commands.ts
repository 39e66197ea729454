import type { Command } from 'commander';
import { addClassifyCommand } from './classify.js';
import { addConceptsCommand } from './concepts.js';
import { addEvaluateCommand } from './evaluate.js';
import { addTrainCommand } from './train.js';

export function addScenarioCommands(program: Command): void {
  const scenario = program.command('scenario').description('Which complaints hold together.');
  addTrainCommand(scenario);
  addClassifyCommand(scenario);
  addEvaluateCommand(scenario);
  addConceptsCommand(scenario);
}
