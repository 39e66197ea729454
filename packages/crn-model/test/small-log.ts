import { createRandom } from '@nextbest/core';

/** A simulated log in which each client likes one action, and says so when they get it. */
export function smallLog({
  clients = 300,
  length = (random) => 1 + random.below(6),
  seed = 1,
  pay = 1,
} = {}) {
  const random = createRandom(seed);
  const actions = ['call', 'mail', 'text'];
  return Array.from({ length: clients }, (_, client) => {
    const liked = actions[random.below(3)];
    const fixed = { region: ['north', 'south', null][random.below(3)], age: 20 + random.below(50) };
    let responses = null;
    return Array.from({ length: length(random) }, (_, at) => {
      const action = actions[random.below(3)];
      const reward = pay * Number(random.uniform() < (action === liked ? 0.8 : 0.1));
      const balance = random.uniform() < 0.1 ? null : Math.round(100 * Math.exp(random.normal()));
      const row = {
        client: `c${client}`,
        step: at + 1,
        action,
        responses,
        reward,
        ...fixed,
        balance,
      };
      responses = action === liked ? 'thanks;opened' : [null, 'opened'][random.below(2)];
      return row;
    });
  }).flat();
}

export const opened = (row) => ({ ...row, action: null, reward: null });

export function largestGap(a, b) {
  if (a.length !== b.length || a.length === 0) return Infinity;
  return Math.max(...Array.from(a, (value, at) => Math.abs(value - b[at])));
}
