import type { Command } from 'commander';
import { addApplyCommand } from './apply.js';
import { addMineCommand } from './mine.js';
import { addValidateCommand } from './validate.js';

export function addRulesCommands(program: Command): void {
  const rules = program.command('rules').description('Action rules from a table.');
  addMineCommand(rules);
  addApplyCommand(rules);
  addValidateCommand(rules);
}
