import { expect, it } from 'vitest';
import { meanSquaredError, measureByAction, precisionLift, rewardLift } from './metrics.js';

const ranks = [...Array(20).keys()];

it('reward lift is the mean of the top tenth over the mean of all', () => {
  expect(rewardLift(ranks, ranks)).toBe(18.5 / 9.5);
});

it('a constant prediction has a reward lift of 1, whatever the order of the rows', () => {
  expect(
    rewardLift(
      ranks.map(() => 0.3),
      ranks,
    ),
  ).toBeCloseTo(1, 12);
});

it('precision lift is the share of high rewards among high predictions, over their share in all', () => {
  expect(precisionLift([0.9, 0.6, 0.5, 0.1, 0], [1, 0.5, 1, 0, 0])).toBe(0.5 / 0.4);
});

it('a metric that the data cannot define is null', () => {
  expect([rewardLift([1], [0]), precisionLift([0.1], [1]), meanSquaredError([], [])]).toEqual([
    null,
    null,
    null,
  ]);
});

it('the action average weighs each action equally, and skips those with no rows', () => {
  const actions = { codes: [0, 0, 0, 2], levels: ['a', 'b', 'c'] };
  expect(measureByAction(meanSquaredError, [1, 1, 1, 3], [0, 0, 0, 0], actions)).toEqual({
    total: 3,
    actionAverage: 5,
    byAction: [1, null, 9],
  });
});
