// Section 5.1's user simulator and its measures of whole calls.
import {
  checkNumber,
  createCheckpoint,
  createRandom,
  mean,
  NextbestError,
  type TaskOptions,
} from '@nextbest/core';
import type { Agent } from '../conversation/agent.js';
import { type Knowledge, startConversation } from '../conversation/conversation.js';
import type { Status } from '../conversation/state.js';
import { type Dialogue, type Turn, toDialogues } from '../data/dialogues.js';
import { type Accuracy, toAccuracy } from './accuracy.js';

/** What a caller is told of a reply. */
export interface Heard {
  readonly text: string | null;
  readonly script: string | null;
  readonly policies: readonly string[];
  readonly status: Status;
}

/** One simulated customer, who both talks to the agent and judges it. */
export interface Caller extends Knowledge {
  /** The customer's and the system's next turns; none to let the agent speak; `null` to hang up. */
  speak(last?: Heard): readonly Turn[] | null;
  /** Whether a reply suits what was just said. */
  accepts(reply: Heard): boolean;
}

export interface SimulatedCall {
  readonly turns: readonly Turn[];
  /** The script of each reply. */
  readonly path: readonly (string | null)[];
  readonly verdicts: readonly boolean[];
  readonly status: Status;
}

export interface Simulation extends Accuracy {
  /** The mean number of the agent's replies in a call. */
  readonly rounds: number;
  /** Distinct sequences of scripts, as a share of the calls. */
  readonly pathDiversity: number;
  readonly calls: readonly SimulatedCall[];
}

/** Lets each caller talk to the agent, under its guards, until one of them ends the call. */
export async function simulateCalls(
  agent: Agent,
  callers: readonly Caller[],
  options: TaskOptions = {},
): Promise<Simulation> {
  checkNumber('the number of callers', callers.length, { min: 1 });
  const checkpoint = createCheckpoint(options);
  const policiesOf = new Map(agent.scripts.map(({ id, policies }) => [id, policies]));
  const calls: SimulatedCall[] = [];
  for (const caller of callers) {
    const conversation = startConversation(agent, caller);
    const path: (string | null)[] = [];
    const verdicts: boolean[] = [];
    for (let turns = caller.speak(); turns; ) {
      await checkpoint({ stage: 'simulating', done: calls.length, total: callers.length });
      const { text, script, status } = await conversation.respond(turns);
      const heard = { text, script, status, policies: policiesOf.get(script ?? '') ?? [] };
      path.push(script);
      verdicts.push(caller.accepts(heard));
      turns = status === 'open' ? caller.speak(heard) : null;
    }
    calls.push({ turns: conversation.save().turns, path, verdicts, status: conversation.status });
  }
  return {
    ...toAccuracy(calls.map(({ verdicts }) => verdicts)),
    rounds: mean(calls.map(({ path }) => path.length)),
    pathDiversity: new Set(calls.map(({ path }) => JSON.stringify(path))).size / calls.length,
    calls,
  };
}

/** What was said between two labelled replies of a transcript, and how the person then replied. */
interface Exchange {
  readonly turns: readonly Turn[];
  readonly policies: readonly string[];
  /** `null` where the call ended. */
  readonly next: Exchange | null;
}

/**
 * Callers made from labelled transcripts. Each follows a transcript while the agent replies as the
 * person did, and otherwise goes on as some customer did after a reply like the agent's. Only the
 * person's reply is accepted, so accuracy is understated where several would do.
 */
export function transcriptCallers(
  dialogues: readonly Dialogue[],
  { seed, ...knowledge }: Knowledge & { readonly seed?: number } = {},
): Caller[] {
  const after = new Map<string, (Exchange | null)[]>();
  const openings = toDialogues(dialogues).flatMap(({ turns }) => {
    let next: Exchange | null = null;
    for (let at = turns.length - 1; at >= 0; at--) {
      const { policies } = turns[at];
      if (!policies) continue;
      for (const policy of policies) if (!after.get(policy)?.push(next)) after.set(policy, [next]);
      let start = at;
      while (start > 0 && turns[start - 1].speaker !== 'agent') start--;
      next = { turns: turns.slice(start, at), policies, next };
    }
    return next ? [next] : [];
  });
  if (openings.length === 0)
    throw new NextbestError(
      'no-policies',
      'callers can only be made from turns that carry policies.',
    );

  const seeds = createRandom(seed);
  return openings.map((opening) => {
    const ownSeed = seeds.below(2 ** 31);
    let random = createRandom(ownSeed);
    let exchange: Exchange | null = opening;
    const accepts = ({ policies }: Heard): boolean =>
      policies.some((policy) => exchange?.policies.includes(policy));
    return {
      ...knowledge,
      accepts,
      speak(last) {
        const others = last?.policies.flatMap((policy) => after.get(policy) ?? []) ?? [];
        if (!last) [exchange, random] = [opening, createRandom(ownSeed)];
        else if (accepts(last)) exchange = exchange?.next ?? null;
        else if (others.length > 0) exchange = others[random.below(others.length)];
        return exchange?.turns ?? null;
      },
    };
  });
}
