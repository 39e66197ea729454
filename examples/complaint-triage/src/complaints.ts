import { createRandom, type Random } from '@nextbest/core';

/** A simulated complaint. Its label is true if it is valid. */
export interface Complaint {
  readonly id: string;
  readonly text: string;
  readonly label: boolean;
}

const TOPICS = [
  'late fee',
  'transfer',
  'card',
  'loan',
  'refund',
  'overdraft charge',
  'mortgage payment',
  'statement',
];

/** `{a}` is the matter of the complaint, `{b}` and `{c}` are others, and `(x|y)` is a choice of words. */
const OPENINGS = [
  'I (called|contacted|emailed) the bank about the {c}.',
  'I asked the (teller|agent|manager) about the {c}.',
  'The (agent|teller) (explained|described) the {c}.',
  'I have been a customer for (six|ten|twelve) years.',
];
const ASIDES = [
  'I was (told|informed) that the {c} was under review.',
  'They (suggested|offered) a different {c}.',
  'I (requested|demanded) a copy of the {c}.',
  'The (manager|supervisor) (checked|reviewed) my {c}.',
  'It took (two|three|five) weeks.',
];
const ENDINGS = [
  'I (complained|protested) about the {c}.',
  'I reminded them about the {c}.',
  'It is very tiring.',
];

const PROMISE = '(They|The manager|The bank) (promised|guaranteed) to fix the {a}';
const CONSENT = 'I (agreed|consented) to the {b}';
const refusal = (topic: string): string => `(refused|declined) to fix the {${topic}}.`;
const objection = (topic: string): string => `(disputed|challenged) the {${topic}}.`;

/**
 * Every story has a promise, a refusal, a consent and an objection, so its verbs tell nothing.
 * What counts is who goes back on their own word: the company if it is valid, else the customer.
 */
const EPISODES = {
  valid: [`${PROMISE}, but they ${refusal('a')}`, `${CONSENT}. I ${objection('a')}`],
  invalid: [`${PROMISE}. They ${refusal('b')}`, `${CONSENT}, but I ${objection('b')}`],
  unclear: [`${PROMISE}. They ${refusal('b')}`, `${CONSENT}. I ${objection('a')}`],
};
/** The share of stories in which nobody does. */
const UNCLEAR_SHARE = 0.1;

/** The text of one simulated complaint. */
export function simulateComplaint(random: Random, valid: boolean): string {
  const pick = (choices: readonly string[]): string => choices[random.below(choices.length)];
  const [a, b, ...others] = random.shuffle([...TOPICS]);
  const kind = random.uniform() < UNCLEAR_SHARE ? 'unclear' : valid ? 'valid' : 'invalid';
  const [first, second] = random.shuffle([...EPISODES[kind]]);
  const asides = Array.from({ length: random.below(3) }, () => pick(ASIDES));
  return [pick(OPENINGS), first, ...asides, second, pick(ENDINGS)]
    .join(' ')
    .replace(/\(([^)]+)\)/g, (_, choices: string) => pick(choices.split('|')))
    .replace(/\{([abc])\}/g, (_, topic: string) => ({ a, b })[topic] ?? pick(others));
}

/** Simulated complaints, about half of them valid. */
export function simulateComplaints(
  count: number,
  { seed = 1 }: { readonly seed?: number } = {},
): Complaint[] {
  const random = createRandom(seed);
  return Array.from({ length: count }, (_, i) => {
    const label = random.uniform() < 0.5;
    return { id: `complaint-${i + 1}`, text: simulateComplaint(random, label), label };
  });
}
