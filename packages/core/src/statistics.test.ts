import { expect, it } from 'vitest';
import { softmax, wilsonInterval } from './statistics.js';

it("gives Wilson's interval, which is not empty at a share of zero", () => {
  expect(wilsonInterval(81 / 263, 263)).toEqual([
    expect.closeTo(0.2553, 4),
    expect.closeTo(0.3662, 4),
  ]);
  expect(wilsonInterval(0, 20)).toEqual([expect.closeTo(0, 9), expect.closeTo(0.1611, 4)]);
});

it('takes the softmax of log-odds too large to raise e to', () => {
  expect(softmax([1000, 1000 + Math.log(3)])).toEqual([expect.closeTo(0.25), expect.closeTo(0.75)]);
});
