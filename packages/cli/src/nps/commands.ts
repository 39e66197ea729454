import type { Command } from 'commander';

export function addNpsCommands(program: Command): void {
  program.command('nps').description('What to fix to raise NPS.');
}
