import { meanSquaredError, type Random } from '@nextbest/core';
import { logLoss } from '@nextbest/marginal-models';
import { SMALL_TREES } from './paper.js';
import { type Contest, judge, replicate, type Study } from './replicate.js';
import { drawSample, PAPER_WORLD, predictorsOf, type World } from './simulation.js';
import { predictThreeWays } from './three-models.js';

const TEST_ROWS = 2000;
const SIZES = [100, 300, 1000, 3000];

type Setting = Partial<World> & { readonly rows?: number };

/** Every model stops early on a fifth of the rows, so that none loses by overfitting alone. */
async function compete({ rows = 1000, ...changes }: Setting, random: Random) {
  const world = { ...PAPER_WORLD, ...changes };
  const [train, valid, test] = [0.8 * rows, 0.2 * rows, TEST_ROWS].map((count) =>
    drawSample(world, count, random),
  );
  const loss = world.continuous ? 'squared' : 'logistic';
  const groups = predictorsOf(world).map((name) => [name]);
  const options = { ...SMALL_TREES, loss, valid, trees: 500 } as const;
  const { actual, joint, calibrated } = await predictThreeWays(train, test, groups, options);
  const measure = world.continuous ? meanSquaredError : logLoss;
  return {
    joint: measure(joint, actual) as number,
    marginal: measure(calibrated, actual) as number,
  };
}

/** The calibrated combination of one marginal for each predictor, against the joint model. */
export async function runExtensions(replications: number): Promise<Study[]> {
  const study = async (
    title: string,
    settingName: 'rows' | 'dimensions' | 'correlation',
    values: readonly number[],
    fixed: Setting = {},
  ): Promise<Study> => {
    const contests: Contest[] = [];
    for (const value of values) {
      const run = (random: Random) => compete({ ...fixed, [settingName]: value }, random);
      contests.push(judge(value, await replicate(replications, run)));
    }
    const lossName = fixed.continuous ? 'squared error' : 'log-loss';
    return { title, settingName, lossName, contests };
  };
  return [
    await study('Two predictors', 'rows', SIZES),
    await study('Ten predictors', 'rows', SIZES, { dimensions: 10 }),
    await study('More predictors, 1,000 rows', 'dimensions', [2, 5, 10, 20]),
    await study('Five correlated predictors, 1,000 rows', 'correlation', [0, 0.3, 0.6, 0.9], {
      dimensions: 5,
    }),
    await study('A continuous target, ten predictors', 'rows', SIZES, {
      continuous: true,
      dimensions: 10,
    }),
  ];
}
