/**
 * How simulated debtors behave. Each has a temperament that no column shows. It decides how they
 * answer each action, so it can be guessed only from their answers to earlier ones.
 */

export const ACTIONS = ['text', 'email', 'letter', 'call', 'payment plan', 'legal notice'] as const;
export const ANSWERS = ['paid', 'promised', 'complained', 'silent'] as const;
export type Action = (typeof ACTIONS)[number];

/** What a collector can see of an account. */
export interface Account {
  readonly balance: number;
  readonly age: number;
}

interface Temperament {
  /** Its share of all debtors. */
  readonly share: number;
  /** For each of `ACTIONS`: the chance of paying an instalment... */
  readonly pays: readonly number[];
  /** ...and, failing that, of promising to, and of complaining. */
  readonly promises: readonly number[];
  readonly complains: readonly number[];
}

export const TEMPERAMENTS: Readonly<Record<string, Temperament>> = {
  forgetful: {
    share: 0.3,
    pays: [0.5, 0.4, 0.25, 0.3, 0.15, 0.15],
    promises: [0.3, 0.3, 0.2, 0.5, 0.1, 0.1],
    complains: [0.02, 0.02, 0.05, 0.15, 0.1, 0.6],
  },
  sociable: {
    share: 0.25,
    pays: [0.12, 0.1, 0.15, 0.5, 0.25, 0.1],
    promises: [0.1, 0.1, 0.1, 0.7, 0.4, 0.1],
    complains: [0.3, 0.25, 0.1, 0.02, 0.05, 0.5],
  },
  struggling: {
    share: 0.25,
    pays: [0.06, 0.06, 0.08, 0.15, 0.5, 0.05],
    promises: [0.5, 0.45, 0.4, 0.6, 0.7, 0.3],
    complains: [0.03, 0.03, 0.03, 0.1, 0.02, 0.15],
  },
  defiant: {
    share: 0.2,
    pays: [0.04, 0.04, 0.2, 0.06, 0.08, 0.45],
    promises: [0.02, 0.02, 0.15, 0.05, 0.05, 0.4],
    complains: [0.15, 0.1, 0.1, 0.6, 0.4, 0.1],
  },
};

/** The chance of each of `ANSWERS`. Large debts are paid less often, and the young prefer screens. */
export function answerChances(
  temperament: Temperament,
  { balance, age }: Account,
  action: Action,
): number[] {
  const index = ACTIONS.indexOf(action);
  const onScreen = action === 'text' || action === 'email';
  const logOdds = -0.3 * Math.log(balance / 800) + (onScreen ? (45 - age) / 50 : 0);
  const odds = (temperament.pays[index] / (1 - temperament.pays[index])) * Math.exp(logOdds);
  const paid = odds / (1 + odds);
  const promised = (1 - paid) * temperament.promises[index];
  const complained = (1 - paid) * temperament.complains[index];
  return [paid, promised, complained, 1 - paid - promised - complained];
}
