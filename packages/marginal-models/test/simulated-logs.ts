import { createRandom } from '@nextbest/core';

export const sigmoid = (score: number) => 1 / (1 + Math.exp(-score));

export const CHANNELS = ['email', 'sms', 'call'];

/** Each segment has a channel that suits it, and evening suits everyone. No other variable matters. */
export function campaign(count: number, seed = 1, useless: Record<string, number> = {}) {
  const random = createRandom(seed);
  const chances: number[] = [];
  const rows = Array.from({ length: count }, () => {
    const [interest, segment, channel] = [random.normal(), random.below(3), random.below(3)];
    const isEvening = random.below(2);
    const chance = sigmoid(-2 + interest + 1.5 * Number(segment === channel) + 0.8 * isEvening);
    chances.push(chance);
    const others = Object.entries(useless).map(([name, levels]) => [
      name,
      `${name} ${random.below(levels)}`,
    ]);
    return {
      interest,
      segment: `segment ${segment}`,
      channel: CHANNELS[channel],
      hour: isEvening ? 'evening' : 'morning',
      ...Object.fromEntries(others),
      reward: Number(random.uniform() < chance),
    };
  });
  return { rows, chances };
}

/** Each client answers one channel with promises and payments, which nothing but history reveals. */
export function temperaments(clients: number, seed = 1) {
  const random = createRandom(seed);
  const preferred: string[] = [];
  const rows = Array.from({ length: clients }, (_, client) => {
    const liked = CHANNELS[random.below(3)];
    preferred.push(liked);
    let responses = '';
    return Array.from({ length: 7 }, (_, step) => {
      const action = CHANNELS[random.below(3)];
      const reward = Number(random.uniform() < (action === liked ? 0.5 : 0.1));
      const isOpen = step === 6;
      const row = {
        client: `c${client}`,
        step,
        responses,
        action: isOpen ? null : action,
        reward: isOpen ? null : reward,
      };
      responses = random.uniform() < (action === liked ? 0.8 : 0.1) ? 'promise' : '';
      return row;
    });
  }).flat();
  return { rows, preferred };
}

/** A table whose target depends on a number, on whether it is missing, and on a category. */
export function mixedTable(count: number, seed = 1) {
  const random = createRandom(seed);
  return Array.from({ length: count }, () => {
    const [size, noise, shop] = [random.normal(), random.normal(), random.below(12)];
    const isMissing = random.uniform() < 0.2;
    const score = (isMissing ? 2 : size) + (shop % 3) - 1;
    return {
      size: isMissing ? null : size,
      noise,
      shop: `shop ${shop}`,
      y: Number(random.uniform() < sigmoid(score)),
    };
  });
}
