import type { Command } from 'commander';

export function addDialogueCommands(program: Command): void {
  program.command('dialogue').description('What to say, learned from transcripts.');
}
