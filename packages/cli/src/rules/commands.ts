import type { Command } from 'commander';

export function addRulesCommands(program: Command): void {
  program.command('rules').description('Action rules from a table.');
}
