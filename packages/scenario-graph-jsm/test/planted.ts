import { createRandom, type Random } from '@nextbest/core';
import {
  type Action,
  COMMUNICATIVE_ACTIONS,
  type ScenarioRecord,
} from '@nextbest/scenario-graph-jsm';

const VERBS = COMMUNICATIVE_ACTIONS.verbs;
const pick = <T>(random: Random, items: readonly T[]): T => items[random.below(items.length)];

/** Random actions, with random subjects and attacks. */
export function randomActions(random: Random, count: number): Action[] {
  return Array.from({ length: count }, (_, i) => ({
    verb: pick(random, VERBS),
    agent: pick(random, ['customer', 'company']),
    subject: pick(random, ['fee', 'card', 'refund']),
    attacks: i > 0 && random.uniform() < 0.2 ? [random.below(i)] : [],
  }));
}

const act = (agent: string, verb: string, subject: string, attacks: number[] = []): Action => ({
  agent,
  verb,
  subject,
  attacks,
});

/** Each gives the actions to plant, with attacks counted within them. Both classes get the same verbs. */
export const CAUSES = {
  /** The same three actions, with an attack on the first or on the second. */
  target: (label: boolean) => [
    act('company', 'explain', 'a'),
    act('company', 'confirm', 'b'),
    act('customer', 'disagree', 'c', [label ? 0 : 1]),
  ],
  /** A thick arc, or a thin one. */
  subject: (label: boolean) => [
    act('customer', 'request', 'a'),
    act('company', 'deny', label ? 'a' : 'b'),
  ],
  /** Only positive cases have a cause. */
  oneSided: (label: boolean) => [
    act('company', 'agree', 'a'),
    act('company', 'deny', 'b', label ? [0] : []),
  ],
  /** Two arcs in a row are alike or not, so that neither tells anything by itself. */
  parity(label: boolean, random: Random) {
    const middle = pick(random, ['a', 'b']);
    const last = (middle === 'a') === label ? middle : 'c';
    return [
      act('customer', 'ask', 'a'),
      act('company', 'inform', middle),
      act('customer', 'appeal', last),
    ];
  },
  /** The verbs vary, and share only their attitude. */
  general(label: boolean, random: Random) {
    const verb = (attitude: number) =>
      pick(random, COMMUNICATIVE_ACTIONS.verbsUnder([attitude, null, null, null, null]));
    return [
      act('company', verb(1), 'a'),
      act('customer', verb(0), 'b'),
      act('company', verb(-1), 'b', [label ? 0 : 1]),
    ];
  },
  /** One of four pairs, in one order or the other. */
  several(label: boolean, random: Random) {
    const first = random.below(4) * 2;
    const pair = [act('customer', VERBS[first], 'a'), act('company', VERBS[first + 1], 'a')];
    return label ? pair : pair.reverse();
  },
};

/** Simulated scenarios of up to `longest` actions, whose class lies only in their arcs. */
export function plantedScenarios(
  cause: keyof typeof CAUSES,
  { count = 200, seed = 1, longest = 12 } = {},
): (ScenarioRecord & { label: boolean })[] {
  const random = createRandom(seed);
  return Array.from({ length: count }, (_, i) => {
    const label = random.uniform() < 0.5;
    const planted = CAUSES[cause](label, random);
    const noise = 3 + random.below(longest - planted.length - 2);
    const before = random.below(noise + 1);
    const actions: Action[] = [];
    for (const part of [
      randomActions(random, before),
      planted,
      randomActions(random, noise - before),
    ]) {
      const start = actions.length;
      actions.push(
        ...part.map((own) => ({ ...own, attacks: own.attacks?.map((at) => at + start) })),
      );
    }
    return { id: `${seed}-${i}`, label, actions };
  });
}

/** Simulated scenarios whose labels have nothing to do with them. */
export function randomScenarios({ count = 200, seed = 1, positiveShare = 0.5 } = {}) {
  const random = createRandom(seed);
  return Array.from({ length: count }, (_, i) => ({
    id: `${seed}-${i}`,
    label: random.uniform() < positiveShare,
    actions: randomActions(random, 4 + random.below(9)),
  }));
}
