// The paper's baseline (section 2): a state machine that moves on the intent of each utterance.
import { checkNumber, quote, type TextEmbedder } from '@nextbest/core';
import * as v from 'valibot';
import { type Script, toScripts } from '../data/scripts.js';
import { nearest } from '../data/vectors.js';
import { clipped } from '../data/words.js';
import { type Agent, type Choice, noChoice } from './agent.js';
import { conform, type Guards, toGuards } from './guards.js';

export interface Transition {
  /** The states that it leaves. A state is a policy of the agent's last reply. Default: any state. */
  readonly from?: readonly string[];
  /** Utterances that express its intent. */
  readonly examples: readonly string[];
  /** Whose turn it answers. Default `customer`. */
  readonly speaker?: 'customer' | 'system';
  /** The ID of the script to say. */
  readonly say: string;
}

export interface Flow {
  /** The script that opens a call. */
  readonly opening?: string;
  readonly transitions: readonly Transition[];
}

export interface FlowOptions {
  readonly scripts: readonly Script[];
  readonly embedder: TextEmbedder;
  readonly guards?: Guards;
  /** The least cosine with an example at which an intent is recognised. Default 0.3. */
  readonly threshold?: number;
  /** Lets the flow take a transition of another state, at this cost in cosine. Default: never. */
  readonly jumpCost?: number;
}

export async function createFlowAgent(flow: Flow, options: FlowOptions): Promise<Agent> {
  const { embedder, jumpCost = Infinity } = options;
  const threshold = checkNumber('threshold', options.threshold ?? 0.3);
  const scripts = toScripts(options.scripts);
  const byId = new Map(scripts.map((script) => [script.id, script]));
  const scriptId = v.pipe(
    v.string(),
    v.check(
      (id) => byId.has(id),
      ({ input }) => `no script has the ID ${quote(input)}`,
    ),
  );
  const state = v.pipe(
    v.string(),
    v.check(
      (name) => scripts.some(({ policies }) => policies.includes(name)),
      ({ input }) => `no script has the policy ${quote(input)}`,
    ),
  );
  const transition = v.strictObject({
    from: v.optional(v.array(state)),
    examples: v.pipe(v.array(v.string()), v.nonEmpty('it needs an example')),
    speaker: v.optional(v.picklist(['customer', 'system']), 'customer'),
    say: scriptId,
  });
  const { opening, transitions } = conform(
    v.strictObject({ opening: v.optional(scriptId), transitions: v.array(transition) }),
    flow,
    'flow',
  );
  const intents: Float32Array[][] = [];
  for (const { examples } of transitions) intents.push(await embedder.embed(examples));
  const saying = (id: string): Choice => ({
    policies: [],
    candidates: [],
    script: byId.get(id) as Script,
    rule: 'flow',
  });

  return {
    scripts,
    embedder,
    guards: toGuards(options.guards ?? {}, scripts),
    async choose(turns, allowed = () => true) {
      const lastReply = turns.findLastIndex(({ speaker }) => speaker === 'agent');
      if (lastReply < 0 && opening) return saying(opening);
      const states = turns.findLast(({ policies }) => policies?.length)?.policies ?? [];
      // The newest turn that has an intent decides, so a look-up's result comes before the words that led to it.
      for (const { speaker, text } of turns.slice(lastReply + 1).reverse()) {
        const [heard] = await embedder.embed([clipped(text)]);
        const scores = transitions.map(({ from, say, speaker: answers }, at) => {
          if (answers !== speaker || !allowed(byId.get(say) as Script)) return -Infinity;
          const leaves = from?.some((name) => states.includes(name)) ?? true;
          return nearest(heard, intents[at]).similarity - (leaves ? 0 : jumpCost);
        });
        const best = Math.max(...scores);
        if (best >= threshold) return saying(transitions[scores.indexOf(best)].say);
      }
      return noChoice('no-intent');
    },
  };
}
