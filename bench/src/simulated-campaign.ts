import { createRandom, DAY_MS } from '@nextbest/core';
import type { Policy } from '@nextbest/decisioning';

// A simulated outreach campaign with ten actions, whose true chances of a reward are known.

export const COSTS: Record<string, number> = {
  wait: 0,
  push: 0.01,
  email: 0.02,
  sms: 0.08,
  voicemail: 0.3,
  letter: 0.9,
  voucher: 2,
  call: 3,
  'senior call': 6,
  visit: 15,
};
export const ACTIONS = Object.keys(COSTS);
export const OPEN_TIME = '2025-03-12T13:30:00Z';
const ZONES = ['America/New_York', 'America/Chicago', 'America/Denver', 'America/Los_Angeles'];

export interface Client {
  readonly age: number;
  readonly balance: number;
  readonly tenure: number;
  readonly zone: string;
}

export function trueChance(action: string, { age, balance, tenure }: Client): number {
  const at = ACTIONS.indexOf(action);
  const fit = at === 0 ? 0 : Math.sin(at + age / 15) + 0.5 * Math.cos(2 * at + balance / 400);
  return 1 / (1 + Math.exp(1.5 - 0.12 * at - 0.7 * fit - 0.03 * tenure));
}

export interface CampaignOptions {
  readonly steps: number;
  readonly seed: number;
  /** Whether each client ends on an open decision. */
  readonly open?: boolean;
  /** How strongly the logging policy gives the dearer actions to older clients. */
  readonly bias?: number;
}

/** A client's rewards share a hidden goodwill, which averages zero and so leaves the truth as it is. */
export function* simulateCampaign(
  clients: number,
  { steps, seed, open = false, bias = 0 }: CampaignOptions,
) {
  const random = createRandom(seed);
  for (let id = 0; id < clients; id++) {
    const client: Client = {
      age: 18 + random.below(60),
      balance: Math.round(Math.exp(6 + 0.6 * random.normal())),
      tenure: random.below(20),
      zone: ZONES[random.below(ZONES.length)],
    };
    const goodwill = 4 * random.uniform() - 2;
    const odds = ACTIONS.map((_, at) => Math.exp((bias * (at - 4.5) * (client.age - 48)) / 135));
    const total = odds.reduce((sum, odd) => sum + odd);
    let responses = '';
    for (let step = 0; step < steps + Number(open); step++) {
      const time = new Date(Date.parse(OPEN_TIME) - (steps - step) * 2 * DAY_MS).toISOString();
      const row = { client: `${seed}-${id}`, time, ...client, responses };
      if (step === steps) {
        yield { ...row, action: null, reward: null, propensity: null };
        continue;
      }
      const at = random.weighted(odds);
      const chance = trueChance(ACTIONS[at], client);
      const reward = Number(random.uniform() < chance + goodwill * chance * (1 - chance) * 0.5);
      yield { ...row, action: ACTIONS[at], reward, propensity: odds[at] / total };
      const talked = ACTIONS[at].endsWith('call') && random.uniform() < 0.4;
      responses = random.uniform() < 0.01 ? 'stop' : talked ? 'conversation' : '';
    }
  }
}

const CALLS = ['call', 'senior call', 'voicemail'];

/** Every kind of rule, with capacities and a spending limit that all bind. */
export const campaignPolicy = (clients: number): Policy => ({
  rules: [
    { type: 'optOut', responses: ['stop'] },
    { type: 'quietHours', actions: CALLS, from: '21:00', to: '08:00', zoneColumn: 'zone' },
    { type: 'cap', actions: CALLS, max: 2, days: 7 },
    { type: 'cooldown', actions: CALLS, responses: ['conversation'], days: 7 },
    { type: 'eligibility', actions: ['visit'], column: 'balance', atLeast: 300 },
    { type: 'expiry', actions: ['voucher'], at: '2026-01-01' },
  ],
  doNothing: 'wait',
  values: 100,
  costs: COSTS,
  budget: {
    capacity: {
      call: Math.round(clients / 100),
      letter: Math.round(clients / 25),
      sms: Math.round(clients / 10),
    },
    spend: 0.4 * clients,
  },
});
