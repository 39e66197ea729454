import type { MiningOptions, MiningReport, RuleBook, RuleFormat } from '@nextbest/action-rules';
import { counted, type Table } from '@nextbest/core';
import { type Command, Option } from 'commander';
import { number } from '../arguments.js';
import { addTableFlags, type TableFlags } from '../table-flags.js';
import { type Terminal, withTerminal } from '../terminal.js';
import { figure } from '../wording.js';
import { readLabelledTable, readUtility } from './files.js';
import { addSearchFlags, type SearchFlags, toMiningOptions } from './search-flags.js';
import { printRules, reportLines, ruleWording } from './wording.js';

interface MineFlags extends SearchFlags, TableFlags {
  readonly summary?: boolean;
  readonly stream?: boolean;
  readonly out?: string;
  readonly format?: RuleFormat;
  readonly fdr?: number;
  readonly seed?: number;
  readonly dominant?: boolean;
  readonly cover?: boolean;
  readonly utility?: string;
}

async function streamRules(
  table: Table,
  options: MiningOptions,
  { print }: Terminal,
): Promise<MiningReport> {
  const { streamActionRules } = await import('@nextbest/action-rules');
  const reports: MiningReport[] = [];
  const rules = streamActionRules(table, {
    ...options,
    onReport: (report) => reports.push(report),
  });
  await print(rules, await ruleWording(options));
  return reports[0];
}

async function mineRules(
  table: Table,
  options: MiningOptions,
  flags: MineFlags,
  terminal: Terminal,
): Promise<MiningReport> {
  const library = await import('@nextbest/action-rules');
  const { writeFileAtomically } = await import('@nextbest/io');
  const { task, json, print, note } = terminal;
  const utility = await readUtility(flags.utility);

  const start = performance.now();
  const mined = await (flags.fdr === undefined
    ? library.mineActionRules(table, options)
    : library.mineSignificantRules(table, { ...options, falseDiscoveryRate: flags.fdr }));
  let book: RuleBook = mined;
  if (flags.dominant) book = await library.dominantRules(book, task);
  if (flags.cover) book = await library.coveringRules(book, table, task);
  if (utility !== undefined) book = library.priceRules(book, utility);
  const seconds = (performance.now() - start) / 1000;

  if (flags.out !== undefined)
    await writeFileAtomically(flags.out, library.stringifyRules(book, flags));
  if (!flags.summary) await printRules(book, terminal, flags.top !== undefined);
  if (flags.summary || (!json && book.rules.length > 0)) {
    const covered =
      book === mined && 'covered' in mined
        ? mined.covered()
        : (await library.coveredRows(book, table, task)).length;
    await print(
      [{ rules: book.rules.length, covered, seconds }],
      ({ rules }) =>
        `${counted(rules, 'rule')} in ${figure(seconds)} s, covering ${counted(covered, 'row')} where ${book.target} is ${book.from}.`,
    );
  }
  if (flags.out !== undefined && !json) await note(`Saved to ${flags.out}.`);
  return mined;
}

export function addMineCommand(rules: Command): void {
  const command = rules
    .command('mine')
    .description('Find the changes that go with a move from one class to another.')
    .argument('<table>', 'one row per customer');
  const afterwards = ['summary', 'out', 'top', 'rankBy', 'fdr', 'dominant', 'cover', 'utility'];
  addSearchFlags(command)
    .optionsGroup('Result:')
    .option(
      '--fdr <rate>',
      'keep rules that pass on held-out rows at this false discovery rate',
      number,
    )
    .option('--seed <n>', 'the seed that picks those rows (default: 1)', number)
    .option('--dominant', 'drop a rule if a shorter one has at least its uplift')
    .option('--cover', 'keep a small set of rules that covers the same rows')
    .option('--utility <json>', 'what values and changes are worth; adds gains to each rule')
    .option('--summary', 'print only the number of rules, the rows covered and the time')
    .addOption(
      new Option('--stream', 'print rules as they are found, unsorted').conflicts(afterwards),
    )
    .option('--out <json>', 'save the rules, for rules apply and rules validate')
    .addOption(
      new Option('--format <name>', 'of that file (default: nextbest)').choices([
        'nextbest',
        'python',
      ]),
    );

  addTableFlags(command).action((file: string, flags: MineFlags) =>
    withTerminal(command, async (terminal) => {
      const { checkWritable } = await import('@nextbest/io');
      if (flags.out !== undefined)
        await checkWritable(flags.out, { inputs: [file, flags.utility] });
      const { utility: _, ...options } = { ...(await toMiningOptions(flags)), ...terminal.task };
      const columns = [flags.target, ...(flags.stable ?? []), ...flags.flexible];
      const labels = columns.filter((name) => !Object.hasOwn(flags.bins ?? {}, name));
      const table = await readLabelledTable(file, labels, flags, terminal.task);
      const report = await (flags.stream
        ? streamRules(table, options, terminal)
        : mineRules(table, options, flags, terminal));
      const chosen = !(flags.minSupport && flags.minConfidence);
      for (const line of reportLines(report, chosen)) await terminal.note(line);
    }),
  );
}
