import type { ReadOptions } from '@nextbest/io';
import { type Command, Option } from 'commander';

export type TableFlags = Pick<ReadOptions, 'decimal' | 'sheet'>;

/** How to read a command's main table. */
export function addTableFlags(command: Command): Command {
  return command
    .optionsGroup('Reading:')
    .option('--sheet <name>', 'the sheet of a workbook (default: the first with a table)')
    .addOption(new Option('--decimal <mark>', 'settles numbers such as 1,234').choices(['.', ',']));
}
