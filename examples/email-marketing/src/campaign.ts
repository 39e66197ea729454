import { ACTION_JOINER, indices, mean, type Random, type RewardModel } from '@nextbest/core';
import { trainBoosted, trainMarginal } from '@nextbest/marginal-models';
import { type Contest, judge, replicate, type Study } from './replicate.js';

/** The decision variables of a simulated campaign, and how many levels each has. */
export type Decisions = Readonly<Record<string, number>>;

export const FEW_DECISIONS: Decisions = { channel: 3, hour: 6, topic: 8 };
export const MANY_DECISIONS: Decisions = {
  ...FEW_DECISIONS,
  day: 7,
  product: 15,
  template: 20,
  wording: 10,
  sender: 4,
};
const SIZES = [300, 1000, 3000, 10_000];
const READERS = 200;

interface Reader {
  readonly engagement: number;
  readonly age: number;
  readonly specialist: number;
}

/** What one level adds to the log-odds of an opening: something for all, and something personal. */
function effect({ age, specialist }: Reader, variable: number, level: number): number {
  const trait = variable % 2 === 0 ? age : 2 * specialist - 1;
  return 0.5 * Math.sin(2 * level + variable) + 0.3 * Math.cos(level + 2 * variable) * trait;
}

/** Each channel also has its best hours, which no marginal model can see. */
function trueChance(reader: Reader, levels: readonly number[]): number {
  const [channel, hour] = levels;
  const start = -1.5 + 0.6 * reader.engagement + 0.5 * Number(hour % 3 === channel);
  const score = levels.reduce(
    (sum, level, variable) => sum + effect(reader, variable, level),
    start,
  );
  return 1 / (1 + Math.exp(-score));
}

/** Decisions made at random, and what came of them. The `useless` ones make no difference. */
export function simulateCampaign(
  count: number,
  random: Random,
  decisions: Decisions,
  useless: Decisions = {},
) {
  const variables = Object.entries({ ...decisions, ...useless });
  const chances: number[] = [];
  const rows = Array.from({ length: count }, () => {
    const reader = {
      engagement: random.normal(),
      age: random.normal(),
      specialist: random.below(2),
    };
    const levels = variables.map(([, levelCount]) => random.below(levelCount));
    const chance = trueChance(reader, levels.slice(0, Object.keys(decisions).length));
    chances.push(chance);
    const chosen = Object.fromEntries(variables.map(([name], at) => [name, levels[at]]));
    return { ...reader, ...chosen, reward: Number(random.uniform() < chance) };
  });
  return { rows, chances };
}

function bestChance(reader: Reader, decisions: Decisions): number {
  const [channels, hours, ...others] = Object.values(decisions).map((count) => [...indices(count)]);
  const rest = others.map((levels, at) => {
    const effects = levels.map((level) => effect(reader, at + 2, level));
    return effects.indexOf(Math.max(...effects));
  });
  return Math.max(
    ...channels.flatMap((channel) =>
      hours.map((hour) => trueChance(reader, [channel, hour, ...rest])),
    ),
  );
}

/** How much of the chance of an opening is lost by following the model, rather than the truth. */
async function regret(
  model: RewardModel,
  readers: readonly Reader[],
  decisions: Decisions,
): Promise<number> {
  const [log, rows] = [model.profile.read(readers), indices(readers.length)];
  const rankings = await model.rank?.(log, rows);
  const scores = rankings ? undefined : await model.score(log, rows);
  const bestAction = (row: number): string => {
    const [first] = rankings?.[row] ?? [];
    const own = scores?.subarray(row * model.actions.length, (row + 1) * model.actions.length);
    return own ? model.actions[own.indexOf(Math.max(...own))] : first.action;
  };
  return mean(
    readers.map((reader, row) => {
      const levels = bestAction(row).split(ACTION_JOINER).map(Number);
      return bestChance(reader, decisions) - trueChance(reader, levels);
    }),
  );
}

/** The library's own joint and marginal models, judged by the decisions that they lead to. */
export async function runCampaign(decisions: Decisions, replications: number): Promise<Study> {
  const action = Object.keys(decisions);
  const contests: Contest[] = [];
  for (const size of SIZES) {
    const runs = await replicate(replications, async (random) => {
      const [log, readers] = [size, READERS].map(
        (count) => simulateCampaign(count, random, decisions).rows,
      );
      return {
        joint: await regret(await trainBoosted(log, { action }), readers, decisions),
        marginal: await regret(await trainMarginal(log, { action }), readers, decisions),
      };
    });
    contests.push(judge(size, runs));
  }
  const title = `Choosing ${action.length} decision variables`;
  return { title, settingName: 'rows', lossName: 'openings missed', contests };
}
