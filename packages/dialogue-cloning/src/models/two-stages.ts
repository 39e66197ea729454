// Section 3: the policy model proposes policies, and the script models score their scripts.
import type { Script } from '../data/scripts.js';
import { spokenForm } from '../data/slots.js';
import type { Reading } from './architecture.js';
import type { Scores } from './ensemble.js';

export interface RankedPolicy {
  readonly policy: string;
  readonly probability: number;
}

export interface Candidate extends Scores {
  readonly script: Script;
}

export interface Proposal {
  /** The likeliest policies, best first, whether or not they have a script that may be said. */
  readonly policies: readonly RankedPolicy[];
  readonly candidates: readonly Candidate[];
}

/** How many policies are shown, and how many bring candidates. */
const MOST_POLICIES = 5;

export type Library = ReadonlyMap<string, readonly Script[]>;

export function byPolicy(scripts: readonly Script[]): Library {
  const library = new Map<string, Script[]>();
  for (const script of scripts) {
    for (const policy of script.policies)
      if (!library.get(policy)?.push(script)) library.set(policy, [script]);
  }
  return library;
}

export interface Proposing {
  readonly policies: readonly string[];
  readonly library: Library;
  readonly leastPolicy: number;
  readonly allowed?: (script: Script) => boolean;
}

/** The policies and scored candidates for each place of a reading. */
export async function propose(
  reading: Reading,
  { policies, library, leastPolicy, allowed = () => true }: Proposing,
): Promise<Proposal[]> {
  const shortlists = reading.policies.map((probabilities) => {
    const ranked = policies
      .map((policy, code) => ({ policy, probability: probabilities[code] }))
      .sort((a, b) => b.probability - a.probability);
    const sayable = ranked
      .filter(({ probability }) => probability >= leastPolicy)
      .map(({ policy }) => library.get(policy)?.filter(allowed) ?? [])
      .filter((scripts) => scripts.length > 0);
    const ranks = new Map<Script, number>();
    for (const [at, scripts] of sayable.slice(0, MOST_POLICIES).entries()) {
      for (const script of scripts) if (!ranks.has(script)) ranks.set(script, at + 1);
    }
    return {
      policies: ranked.filter(({ probability }, at) => at < MOST_POLICIES || probability > 0.5),
      ranks: [...ranks],
    };
  });
  const scores = await reading.score(
    shortlists.map(({ ranks }) => ranks.map(([{ text }]) => spokenForm(text))),
  );
  return shortlists.map(({ policies, ranks }, place) => ({
    policies,
    candidates: ranks.map(([script, rank], at) => ({ script, rank, ...scores[place][at] })),
  }));
}

/** Whether a script does what a person did. Scripts with the same text count as one. */
export function scriptJudge(
  scripts: readonly Script[],
): (script: Script | null | undefined, policies: readonly string[]) => boolean {
  const policiesOf = new Map<string, string[]>();
  for (const { text, policies } of scripts)
    policiesOf.set(text, [...(policiesOf.get(text) ?? []), ...policies]);
  return (script, policies) =>
    !!script && !!policiesOf.get(script.text)?.some((policy) => policies.includes(policy));
}
