import { createRandom, NextbestError, quote, type TextEmbedder } from '@nextbest/core';
import { toGuards } from '../conversation/guards.js';
import { agentTurns, type Dialogue, toDialogues } from '../data/dialogues.js';
import { type Script, toScripts } from '../data/scripts.js';
import { type LabellingOptions, labelDialogues } from '../preprocess/labelling.js';
import type { DialogueTrainingOptions } from './options.js';

export interface Corpus {
  readonly train: readonly Dialogue[];
  readonly valid: readonly Dialogue[];
  readonly scripts: readonly Script[];
}

const HELD_OUT = 0.1;
/** More would only slow each validation. */
const MOST_VALID = 600;

const hasLabels = ({ turns }: Dialogue): boolean => turns.some(({ policies }) => policies);

/** Checks the inputs, and sets dialogues aside for validation. It takes no time, so it comes first. */
export function prepareCorpus(
  dialogues: readonly Dialogue[],
  options: DialogueTrainingOptions,
  seed: number,
): Corpus {
  const random = createRandom(seed);
  const usable = (given: readonly Dialogue[]): Dialogue[] =>
    random.shuffle(toDialogues(given).filter(({ turns }) => agentTurns(turns).length > 0));
  const scripts = toScripts(options.scripts ?? []);
  toGuards(options.guards ?? {}, scripts);
  const all = usable(dialogues);
  const given = options.valid && usable(options.valid);
  if (all.length < 2 || given?.length === 0) {
    const which =
      all.length < 2
        ? `training needs at least 2 dialogues in which the agent speaks; got ${all.length}`
        : 'the agent speaks in none of the validation dialogues';
    throw new NextbestError('too-little-data', `${which}.`);
  }
  if (!all.some(hasLabels) && !scripts.some(({ policies }) => policies.length > 0)) {
    throw new NextbestError(
      'no-policies',
      'no turn has policies, and there are no scripts to label them from. Give scripts, or mine a draft of them from the dialogues first (nextbest dialogue mine, or mineScripts).',
    );
  }
  if (given) return { train: all, valid: given.slice(0, MOST_VALID), scripts };
  // Labelled dialogues may be few, so each kind gives up its own tenth.
  const share = Math.min(HELD_OUT, MOST_VALID / all.length);
  const held = [true, false].flatMap((labelled) => {
    const kind = all.filter((dialogue) => hasLabels(dialogue) === labelled);
    return kind.slice(0, Math.min(Math.ceil(kind.length * share), kind.length - 1));
  });
  const valid = new Set(held);
  return { train: all.filter((dialogue) => !valid.has(dialogue)), valid: held, scripts };
}

export async function labelCorpus(
  { train, valid, scripts }: Corpus,
  embedder: TextEmbedder,
  options: LabellingOptions,
) {
  const { dialogues, report } = await labelDialogues(
    [...train, ...valid],
    scripts,
    embedder,
    options,
  );
  const corpus: Corpus = {
    train: dialogues.slice(0, train.length),
    valid: dialogues.slice(train.length),
    scripts,
  };
  const policies = new Set(
    corpus.train.flatMap(({ turns }) => turns.flatMap((turn) => turn.policies ?? [])),
  );
  if (policies.size === 0) {
    throw new NextbestError(
      'no-policies',
      `no reply is as like a script as the threshold of ${report.threshold} asks. Check that the scripts belong to these dialogues, or lower the threshold.`,
    );
  }
  if (policies.size === 1) {
    throw new NextbestError(
      'one-class',
      `every labelled reply has the policy ${quote([...policies][0])}, so there is no choice to learn.`,
    );
  }
  return { corpus, report, policies: [...policies].sort() };
}
