import type { ValidationOptions } from '@nextbest/action-rules';
import { counted } from '@nextbest/core';
import type { Command } from 'commander';
import { number } from '../arguments.js';
import { addTableFlags, type TableFlags } from '../table-flags.js';
import { withTerminal } from '../terminal.js';
import { figure } from '../wording.js';
import { readRulesAndTable, readUtility } from './files.js';
import { printRules } from './wording.js';

interface ValidateFlags extends TableFlags, Omit<ValidationOptions, 'utility'> {
  readonly utility?: string;
}

export function addValidateCommand(rules: Command): void {
  const command = rules
    .command('validate')
    .description('Measure saved rules on other rows, with intervals and tests.')
    .argument('<rules>', "a file from rules mine --out, or Python's export")
    .argument('<table>', 'rows that the rules were not mined from')
    .option(
      '--method <name>',
      'newcombe (default), wald, clopper-pearson, bootstrap, bayesian or jeffreys',
    )
    .option('--level <share>', 'of the intervals (default: 0.95)', number)
    .option('--simultaneous', 'make that level hold for all rules at once')
    .option('--utility <json>', 'judge rules by their gain under this table, not by their uplift')
    .option('--threshold <value>', 'what a rule must exceed to be accepted (default: 0)', number)
    .option('--draws <n>', 'for the methods that simulate (default: 2000)', number)
    .option('--seed <n>', 'the seed of those draws (default: 1)', number);

  addTableFlags(command).action((rulesFile: string, tableFile: string, flags: ValidateFlags) =>
    withTerminal(command, async (terminal) => {
      const { validateRules } = await import('@nextbest/action-rules');
      const { task, json, note } = terminal;
      const utility = await readUtility(flags.utility);
      const { book, table } = await readRulesAndTable([rulesFile, tableFile], flags, task);
      const checked = await validateRules(book, table, { ...flags, utility, ...task });
      await printRules(checked, terminal);
      const accepted = checked.rules.filter(({ validation }) => validation.verdict === 'accept');
      if (!json)
        await note(
          `${figure(accepted.length)} of ${counted(checked.rules.length, 'rule')} accepted.`,
        );
    }),
  );
}
