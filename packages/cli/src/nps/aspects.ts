import type { Mention } from '@nextbest/meta-action-triggering';
import type { Command } from 'commander';
import { withTerminal } from '../terminal.js';
import { type CommentFlags, readCommentFlags, withCommentFlags } from './comment-flags.js';

interface Flags extends CommentFlags {
  readonly score?: string;
  readonly scale?: string;
}

const SIGNS = { positive: '+', negative: '-', neutral: ' ' };

function describe({ row, mentions }: { row: number; mentions: readonly Mention[] }): string {
  const lines = mentions.map((m) => `\n  ${SIGNS[m.polarity]} ${m.aspect}: ${m.text}`);
  return `Row ${row}${lines.join('') || ': no aspect'}`;
}

export function addAspectsCommand(nps: Command): void {
  withCommentFlags(nps.command('aspects'))
    .description('Find what each comment praises and faults.')
    .argument('<table>', 'one comment a row')
    .option('--score <col>', 'survey scores, to learn polarity from')
    .option('--scale <0-10|1-5>', 'their scale')
    .action((path: string, flags: Flags, command: Command) =>
      withTerminal(command, async ({ task, print, note }) => {
        const { readTable } = await import('@nextbest/io');
        const library = await import('@nextbest/meta-action-triggering');
        const options = { ...(await readCommentFlags(flags, task)), ...task };
        const { sheet, decimal } = flags;
        const table = await readTable(path, { ...task, sheet, decimal, text: [flags.comment] });
        const { codes, levels } = table.categories(flags.comment);
        const comments = Array.from(codes, (code) => levels[code]);
        const statuses =
          flags.score === undefined
            ? undefined
            : library.classifyScores(table, flags.score, flags.scale).statuses;

        const aspects = options.aspects ?? (await library.proposeAspects(comments, options));
        const found = await library.findMentions(comments, { ...options, aspects, statuses });
        await print(
          found.map((mentions, row) => ({ row: table.rowNumber(row), mentions })),
          describe,
        );
        if (!options.aspects) await note(`Proposed these aspects: ${JSON.stringify(aspects)}`);
      }),
    );
}
