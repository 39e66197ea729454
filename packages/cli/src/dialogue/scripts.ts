import type { Script } from '@nextbest/dialogue-cloning';
import type { Command } from 'commander';
import { number } from '../arguments.js';
import { type Terminal, withTerminal } from '../terminal.js';
import { DIALOGUES_HELP, readDialogues, readScripts } from './files.js';

/** Writes what `make` returns to `out`, which is checked first. */
async function writeScripts(
  input: string,
  out: string,
  { print }: Terminal,
  make: () => Promise<Script[]>,
  advice = '',
): Promise<void> {
  const { checkWritable, writeFileAtomically } = await import('@nextbest/io');
  await checkWritable(out, { inputs: [input] });
  const scripts = await make();
  await writeFileAtomically(out, `${JSON.stringify(scripts, null, 2)}\n`);
  await print(
    [{ scripts: scripts.length }],
    () => `Saved ${scripts.length} scripts to ${out}.${advice}`,
  );
}

interface MineFlags {
  readonly out: string;
  readonly encoder?: string;
  readonly top?: number;
  readonly threshold?: number;
}

export function addMineCommand(dialogue: Command): void {
  const command = dialogue
    .command('mine')
    .description('Draft a script library from transcripts, for a person to edit.')
    .argument('<dialogues>', DIALOGUES_HELP)
    .requiredOption('--out <file>', 'where to save the draft')
    .option('--top <count>', 'the most scripts (default: 200)', number)
    .option(
      '--threshold <cosine>',
      'how alike two replies must be to count as one (default: 0.7)',
      number,
    )
    .option('--encoder <name|folder>', 'a BERT with safetensors weights');
  command.action((file: string, flags: MineFlags) =>
    withTerminal(command, (terminal) => {
      const mine = async (): Promise<Script[]> => {
        const { defaultEncoder, loadEmbedder, mineScripts } = await import(
          '@nextbest/dialogue-cloning'
        );
        const dialogues = await readDialogues(file);
        const embedder = await loadEmbedder(
          flags.encoder ?? defaultEncoder(dialogues),
          terminal.task,
        );
        return mineScripts(dialogues, embedder, { ...flags, ...terminal.task });
      };
      const advice =
        " None is approved: read each, take out what is one customer's, and name its policies.";
      return writeScripts(file, flags.out, terminal, mine, advice);
    }),
  );
}

export function addExpandCommand(dialogue: Command): void {
  const command = dialogue
    .command('expand')
    .description('Write out the variants of scripts in which [a|b] is either wording.')
    .argument('<templates>', 'a JSON list of {id, text, policies}')
    .requiredOption('--out <file>', 'where to save the scripts');
  command.action((file: string, { out }: { out: string }) =>
    withTerminal(command, (terminal) =>
      writeScripts(file, out, terminal, async () => {
        const { expandScripts } = await import('@nextbest/dialogue-cloning');
        return expandScripts(await readScripts(file));
      }),
    ),
  );
}
