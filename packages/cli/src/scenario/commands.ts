import type { Command } from 'commander';

export function addScenarioCommands(program: Command): void {
  program.command('scenario').description('Which complaints hold together.');
}
