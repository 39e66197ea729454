import { NextbestError, type TaskOptions, type TextEmbedder } from '@nextbest/core';
import type { Aspects, LabelledExample } from '@nextbest/meta-action-triggering';
import type { Command } from 'commander';
import { addTableFlags, type TableFlags } from '../table-flags.js';

export interface CommentFlags extends TableFlags {
  readonly comment: string;
  readonly aspects?: string;
  readonly encoder?: string;
  readonly cache: boolean;
  readonly examples?: string;
  readonly labels: string;
}

export function withCommentFlags(command: Command): Command {
  return addTableFlags(command)
    .optionsGroup('Options:')
    .requiredOption('--comment <col>', 'the column of comments')
    .option(
      '--aspects <file>',
      'JSON, {aspect: [seed words]}; proposed from the comments if absent',
    )
    .option(
      '--encoder <name|folder|none>',
      'a sentence encoder (default: MiniLM, a 23 MB download); none matches words',
    )
    .option('--no-cache', 'do not keep embeddings on disk')
    .option('--examples <table>', 'labelled comments to learn from, with the same comment column')
    .option('--labels <col>', 'its labels, such as food:positive;price', 'labels');
}

interface CommentOptions {
  readonly aspects?: Aspects;
  readonly examples?: LabelledExample[];
  readonly embedder?: TextEmbedder;
}

export async function readCommentFlags(
  flags: CommentFlags,
  task: TaskOptions,
): Promise<CommentOptions> {
  const { readJson, readTable } = await import('@nextbest/io');
  const { checkAspects, toLabelledExamples } = await import('@nextbest/meta-action-triggering');
  const { aspects, examples, comment, labels } = flags;
  return {
    aspects: aspects === undefined ? undefined : checkAspects(await readJson(aspects), aspects),
    examples:
      examples === undefined
        ? undefined
        : toLabelledExamples(
            await readTable(examples, { ...task, text: [comment, labels] }),
            flags,
          ),
    embedder: flags.encoder === 'none' ? undefined : encoderOnFirstUse(flags, task),
  };
}

/** So that a mistake in the other flags is reported before anything is downloaded. */
function encoderOnFirstUse({ encoder, cache }: CommentFlags, task: TaskOptions): TextEmbedder {
  async function load(): Promise<TextEmbedder> {
    const { loadEncoder } = await import('@nextbest/text-encoder');
    return loadEncoder(encoder, { ...task, cache }).catch((error) => {
      if (!(error instanceof NextbestError)) throw error;
      const advice = 'Give --encoder a folder with the model, or "none" to match words instead.';
      throw new NextbestError(error.code, `${error.message} ${advice}`);
    });
  }
  let loading: Promise<TextEmbedder> | undefined;
  return {
    async embed(texts, options) {
      loading ??= load();
      return (await loading).embed(texts, options);
    },
  };
}
