import type { TextEmbedder } from '@nextbest/core';
import type { Turn } from '../data/dialogues.js';
import type { Script } from '../data/scripts.js';
import type { RuleNumber } from '../models/ensemble.js';
import type { Proposal } from '../models/two-stages.js';
import type { Guards } from './guards.js';

export type Doubt = 'blank' | 'too-long' | 'off-topic' | 'no-candidate' | 'no-intent';

/** What an agent would say, with its evidence; or why it has nothing to say. */
export type Choice = Proposal &
  (
    | { readonly script: Script; readonly rule: RuleNumber | 'flow' }
    | { readonly script: null; readonly doubt: Doubt }
  );

/** Chooses among scripts. A cloned model and a flow are both agents, under the same guards. */
export interface Agent {
  readonly scripts: readonly Script[];
  readonly guards: Guards;
  /** Compares utterances with the examples of hand-overs. */
  readonly embedder: TextEmbedder;
  choose(turns: readonly Turn[], allowed?: (script: Script) => boolean): Promise<Choice>;
}

export const noChoice = (doubt: Doubt): Choice => ({
  policies: [],
  candidates: [],
  script: null,
  doubt,
});
