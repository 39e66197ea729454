import { createRandom } from '@nextbest/core';
import type { Rule } from '@nextbest/decisioning';
import type { Action } from 'example-debt-collection/debtors';
import { simulatePortfolio } from 'example-debt-collection/portfolio';

/** What the simulated company does. How and when it reaches the customer is a second decision. */
const OFFERS: Record<Action, string> = {
  text: 'reminder',
  email: 'statement',
  letter: 'formal notice',
  call: 'account review',
  'payment plan': 'payment plan',
  'legal notice': 'legal notice',
};
export const ACTIONS = Object.values(OFFERS);
export const CHANNELS = ['text', 'email', 'call'];
/** In the customer's own time, all within the hours that allow contact. */
export const HOURS = ['09:00', '13:00', '19:00'];
export const RESPONSES = ['paid', 'promised', 'complained', 'stop request', 'dispute', 'attorney'];

export const ACTION_RULES: Rule[] = [
  // Nobody is contacted after these, so no training row shows them.
  ...['stop request', 'dispute', 'attorney'].map(
    (name): Rule => ({ name, type: 'optOut', responses: [name], allowUnseen: true }),
  ),
  { name: 'one legal notice a month', type: 'cap', actions: ['legal notice'], max: 1, days: 30 },
];
export const CONTACT_RULES: Rule[] = [
  { name: 'a week between calls', type: 'cooldown', actions: ['channel=call'], days: 7 },
];

/**
 * Two simulated logs with a row for each decision: what was done and whether it brought a payment,
 * and how it was sent and whether it got through. The young read texts, and workers answer at night.
 */
export function simulateLogs(customers: number) {
  const random = createRandom(1);
  const { log } = simulatePortfolio(customers, 1);
  const decisions = log.map(({ client, time, action, responses, reward, balance, age }) => ({
    client,
    time,
    action: action && OFFERS[action],
    responses: responses.filter((response) => RESPONSES.includes(response)),
    reward,
    balance,
    age,
  }));
  const contacts = log.map(({ client, time, action, age }) => {
    if (!action) return { client, time, age };
    const [channel, hour] = [CHANNELS[random.below(3)], HOURS[random.below(3)]];
    const suits = channel === (age < 40 ? 'text' : age < 60 ? 'email' : 'call');
    const isFree = hour === (age < 65 ? '19:00' : '09:00');
    const reward = Number(random.uniform() < 0.2 + 0.35 * Number(suits) + 0.25 * Number(isFree));
    return { client, time, channel, hour, reward, age };
  });
  return { decisions, contacts };
}
