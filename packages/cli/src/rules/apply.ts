import { type ActionRule, type Cell, counted } from '@nextbest/core';
import type { Command } from 'commander';
import { number } from '../arguments.js';
import { addTableFlags, type TableFlags } from '../table-flags.js';
import { withTerminal } from '../terminal.js';
import { figure, percent } from '../wording.js';
import { readRulesAndTable } from './files.js';

interface ApplyFlags extends TableFlags {
  readonly top?: number;
  readonly id?: string;
  readonly out?: string;
}

interface Advised {
  /** From 1, not counting the header. */
  readonly row: number;
  readonly id?: Cell;
  readonly rules: readonly ActionRule[];
}

export function addApplyCommand(rules: Command): void {
  const command = rules
    .command('apply')
    .description('Give each row of a table the best saved rules that it matches.')
    .argument('<rules>', "a file from rules mine --out, or Python's export")
    .argument('<table>', 'rows with the columns that the rules name; the target is not needed')
    .option('--top <k>', 'the most rules for a row (default: 1)', number)
    .option('--id <col>', 'a column that names each row')
    .option('--out <csv>', 'write a line for each row and rule to this file');

  addTableFlags(command).action((rulesFile: string, tableFile: string, flags: ApplyFlags) =>
    withTerminal(command, async ({ json, task, print, note }) => {
      const { checkWritable, writeCsv } = await import('@nextbest/io');
      const { applyRules, describeChanges } = await import('@nextbest/action-rules');
      const { id, out, top } = flags;
      if (out !== undefined) await checkWritable(out, { inputs: [rulesFile, tableFile] });
      const named = id === undefined ? [] : [id];
      const { book, table } = await readRulesAndTable([rulesFile, tableFile], flags, task, named);
      const [idColumn] = named.map((name) => table.require(name));
      const advised = (await applyRules(book, table, { top, ...task })).map(
        (given, row): Advised => ({
          row: row + 1,
          id: idColumn && table.cell(row, idColumn),
          rules: given,
        }),
      );
      const matched = advised.filter((it) => it.rules.length > 0);

      if (out !== undefined) {
        const lines = advised.flatMap(({ rules: given, ...who }) =>
          (given.length > 0 ? given : [undefined]).map((rule) => ({
            ...(idColumn ? who : { row: who.row }),
            advice: rule && describeChanges(rule),
            confidence: rule?.confidence,
            uplift: rule?.uplift,
          })),
        );
        await writeCsv(out, lines, task);
      }
      if (json || out === undefined) {
        await print(json ? advised : matched, (it) =>
          it.rules
            .map(
              (rule) =>
                `${it.id ?? `Row ${it.row}`}: ${describeChanges(rule)} (confidence ${percent(rule.confidence)})`,
            )
            .join('\n'),
        );
      }
      if (!json)
        await note(`${figure(matched.length)} of ${counted(advised.length, 'row')} match a rule.`);
    }),
  );
}
