import { mean, type Table } from '@nextbest/core';
import { combineMarginals, type GbmOptions, trainGbm } from '@nextbest/marginal-models';

export interface Predictions {
  readonly actual: Float64Array;
  readonly joint: Float64Array;
  /** One for each group of predictors. */
  readonly marginals: readonly Float64Array[];
  readonly calibrated: Float64Array;
  /** Only for a target of 0 or 1. */
  readonly product?: Float64Array;
}

/** Fits a model of all the predictors and one of each group alone, and asks them about `test`. */
export async function predictThreeWays(
  train: Table,
  test: Table,
  groups: readonly (readonly string[])[],
  options: GbmOptions,
): Promise<Predictions> {
  const { target, loss = 'logistic' } = options;
  const predict = async (features: readonly string[]): Promise<Float64Array> => {
    const ignore = train.names.filter((name) => !features.includes(name));
    return (await trainGbm(train, { ...options, loss, ignore })).predict(test);
  };
  const marginals: Float64Array[] = [];
  for (const group of groups) marginals.push(await predict(group));
  const base = mean(train.numbers(target));
  return {
    actual: test.numbers(target),
    joint: await predict(groups.flat()),
    marginals,
    calibrated: combineMarginals(marginals, base, { loss }),
    product:
      loss === 'logistic'
        ? combineMarginals(marginals, base, { combination: 'product' })
        : undefined,
  };
}

export const METHODS = ['joint', 'product', 'calibrated'] as const;
export type Method = (typeof METHODS)[number];
