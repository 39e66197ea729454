import type { Command } from 'commander';
import { addAspectsCommand } from './aspects.js';
import { addRecommendCommand } from './recommend.js';

export function addNpsCommands(program: Command): void {
  const nps = program.command('nps').description('What to fix to raise NPS.');
  addAspectsCommand(nps);
  addRecommendCommand(nps);
}
