import type { TrainOptions } from '@nextbest/scenario-graph-jsm';
import type { Command } from 'commander';
import { number } from '../arguments.js';

export interface TrainingFlags
  extends Pick<
    TrainOptions,
    'method' | 'rule' | 'minSupport' | 'minConfidence' | 'aggregate' | 'iterate' | 'budget' | 'seed'
  > {
  readonly verbs?: string;
}

export function addTrainingFlags(command: Command): Command {
  return command
    .option('--method <name>', 'jsm (the default) or neighbour')
    .option(
      '--rule <name>',
      'auto (the default); weighted, banned or strict for jsm; scored or strict for neighbour',
    )
    .option(
      '--min-support <cases>',
      'the fewest examples behind a hypothesis without counter-examples',
      number,
    )
    .option(
      '--min-confidence <share>',
      'the least chance of being right for a weighted or scored verdict',
      number,
    )
    .option('--verbs <table>', 'your own verbs: a column "verb" and one for each attribute')
    .option('--aggregate', "merge each agent's run of actions on one subject")
    .option('--no-iterate', 'do not learn from the unlabelled cases that JSM decides')
    .option('--budget <steps>', 'the most steps of one subgraph search (default: 200000)', number)
    .option('--seed <n>', 'the seed of the folds (default: 1)', number);
}

export async function toTrainOptions({ verbs, ...flags }: TrainingFlags): Promise<TrainOptions> {
  if (verbs === undefined) return flags;
  const { readTable } = await import('@nextbest/io');
  const { VerbTable } = await import('@nextbest/scenario-graph-jsm');
  return { ...flags, verbs: VerbTable.from(await readTable(verbs)) };
}
