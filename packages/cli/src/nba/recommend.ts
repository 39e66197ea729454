import type { LogColumns } from '@nextbest/core';
import { type Command, InvalidArgumentError } from 'commander';
import { list, number } from '../arguments.js';
import { withTerminal } from '../terminal.js';
import { describePlan, describeRecommendation } from './describe-plan.js';
import { addColumnOptions, openModelAndLog } from './models.js';
import { addPolicyOptions, type PolicyFlags, readPolicy } from './policy-options.js';

interface RecommendFlags extends LogColumns, PolicyFlags {
  readonly top?: number;
  readonly next?: boolean;
  readonly out?: string;
  readonly capacity?: Record<string, number>;
  readonly spend?: number;
  readonly explore?: number;
  readonly control?: number;
  readonly seed?: number;
}

/** Parses `call=500,visit=20`. */
function amounts(text: string, earlier: Record<string, number> = {}): Record<string, number> {
  const entries = list(text).map((item) => {
    const at = item.lastIndexOf('=');
    if (at <= 0) throw new InvalidArgumentError('Write each as ACTION=NUMBER.');
    return [item.slice(0, at).trim(), number(item.slice(at + 1))];
  });
  return { ...earlier, ...Object.fromEntries(entries) };
}

/** `settings`, if any of them is given. */
const ifAny = <T extends object>(settings: T): T | undefined =>
  Object.values(settings).some((value) => value !== undefined) ? settings : undefined;

export function addRecommendCommand(nba: Command): void {
  const command = nba
    .command('recommend')
    .description('Choose the next actions for each open decision.')
    .argument('<model>', 'a file from nba train')
    .argument('<log>', "a decision log, in which a client's last row has no action")
    .option('--top <k>', 'the most actions to list for a decision (default: 3)', number)
    .option('--next', 'also decide for clients with no such row, from their last one')
    .option('--out <csv>', 'write the list to this file');
  addPolicyOptions(command)
    .option('--capacity <limits>', 'the most decisions for an action, as call=500', amounts)
    .option(
      '--spend <amount>',
      "the most that the list may cost, by the rules file's costs",
      number,
    )
    .option('--explore <rate>', 'the share of decisions that get a random allowed action', number)
    .option('--control <share>', 'the share of decisions that get the do-nothing action', number)
    .option('--seed <n>', 'the seed of those draws (default: a fresh one)', number);

  addColumnOptions(command).action((modelFile: string, logFile: string, flags: RecommendFlags) =>
    withTerminal(command, async ({ json, task, print, note }) => {
      const { checkWritable, writeCsv } = await import('@nextbest/io');
      const { planTable, recommend } = await import('@nextbest/decisioning');
      const { top, next, out, seed } = flags;
      if (out !== undefined)
        await checkWritable(out, { inputs: [modelFile, logFile, flags.rules] });
      const policy = await readPolicy(flags);
      const { capacity, spend } = policy.budget ?? {};
      const budget = ifAny({
        capacity: ifAny({ ...capacity, ...flags.capacity }),
        spend: flags.spend ?? spend,
      });
      const exploration = ifAny({
        rate: flags.explore ?? policy.exploration?.rate,
        control: flags.control ?? policy.exploration?.control,
      });
      const { model, log } = await openModelAndLog(modelFile, logFile, flags, task);
      const options = { ...policy, ...task, budget, exploration, top, next, seed };
      const plan = await recommend(model, log, options);
      if (out !== undefined) await writeCsv(out, planTable(plan), task);
      if (json || out === undefined) await print(plan.recommendations, describeRecommendation);
      await note(describePlan(plan));
      if (out !== undefined) await note(`Saved ${out}.`);
    }),
  );
}
