import type { Policy, RecommendOptions } from '@nextbest/decisioning';
import type { Command } from 'commander';
import { list } from '../arguments.js';

export interface PolicyFlags {
  readonly rules?: string;
  readonly at?: string;
  readonly doNothing?: string;
  readonly candidates?: string[];
  readonly allowUnsupported?: boolean;
  readonly by?: string[];
}

/** The options that `recommend` and `evaluate` share. */
export function addPolicyOptions(command: Command): Command {
  return command
    .option('--rules <file>', 'contact rules, costs, values, budget and exploration, as JSON')
    .option('--at <time>', "when open decisions are carried out (default: the row's time, or now)")
    .option('--do-nothing <action>', 'the action that uplift is measured from')
    .option('--candidates <actions>', 'consider only these actions', list)
    .option('--allow-unsupported', 'also consider actions that the log never tried in such a state')
    .option('--by <cols>', 'break the recommendations down by these columns', list);
}

/** The rules file, with the flags laid over it. */
export async function readPolicy(
  flags: PolicyFlags,
): Promise<Policy & Pick<RecommendOptions, 'at' | 'candidates' | 'supportedOnly' | 'by'>> {
  const { readJson } = await import('@nextbest/io');
  const { parsePolicy } = await import('@nextbest/decisioning');
  const { rules: file, at, candidates, by } = flags;
  const policy = file === undefined ? {} : parsePolicy(await readJson(file), { file });
  const doNothing = flags.doNothing ?? policy.doNothing;
  return { ...policy, doNothing, at, candidates, by, supportedOnly: !flags.allowUnsupported };
}
