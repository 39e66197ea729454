import type { Command } from 'commander';

export function addNbaCommands(program: Command): void {
  program.command('nba').description('Next best actions from a decision log.');
}
