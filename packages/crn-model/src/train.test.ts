import { indices, mean, meanSquaredError, toDecisionLog } from '@nextbest/core';
import { describe, expect, it } from 'vitest';
import { largestGap, smallLog } from '../test/small-log.js';
import { ARCHITECTURES } from './architectures.js';
import { loadCrn } from './model.js';
import { trainCrn } from './train.js';

const rows = smallLog({ clients: 1200 });
const fresh = smallLog({ clients: 600, seed: 2 });
const errorOn = async (model, log) =>
  meanSquaredError(
    await model.predict(log),
    log.map(({ reward }) => reward),
  );
/** The variance of the reward is 0.222, and knowing what each client likes would leave 0.113. */
const USES_HISTORY = 0.185;

describe('on a log where only the history tells what works', () => {
  it.each(Object.keys(ARCHITECTURES).filter((name) => name !== 'wd'))(
    '%s learns it',
    async (architecture) => {
      expect(await errorOn(await trainCrn(rows, { architecture }), fresh)).toBeLessThan(
        USES_HISTORY,
      );
    },
  );

  it('wide-and-deep sees nothing before the previous action', async () => {
    const model = await trainCrn(rows, { architecture: 'wd' });
    const changed = fresh.map((row) =>
      row.step === 1 ? { ...row, action: 'call', reward: 1 } : row,
    );
    const later = { rows: indices(fresh.length, (row) => fresh[row].step > 2) };
    expect(await model.predict(changed, later)).toEqual(await model.predict(fresh, later));
    expect(await errorOn(model, fresh)).toBeLessThan(0.21);
  });

  it("the paper's own settings learn it, and reload", async () => {
    const model = await trainCrn(rows, {
      depth: 3,
      batchNorm: true,
      batchSize: 128,
      responseWeight: 0,
    });
    expect(await errorOn(model, fresh)).toBeLessThan(USES_HISTORY);
    expect(await (await loadCrn(model.toBytes())).predict(fresh)).toEqual(
      await model.predict(fresh),
    );
    // Batch normalisation must not let one client's score depend on the others.
    const alone = fresh.filter(({ client }) => client === 'c0');
    expect(
      largestGap(await model.predict(alone), (await model.predict(fresh)).slice(0, alone.length)),
    ).toBeLessThan(1e-5);
  });

  it('money is predicted in its own units', async () => {
    const inMoney = (log) =>
      log.map((row) => ({ ...row, reward: row.reward * (200 + row.age) - 5 }));
    const model = await trainCrn(inMoney(rows));
    expect(await errorOn(model, inMoney(fresh))).toBeLessThan(USES_HISTORY * 245 ** 2);
    expect(
      mean(await model.predict(inMoney(fresh))) / mean(inMoney(fresh).map(({ reward }) => reward)),
    ).toBeCloseTo(1, 1);
  });

  it('histories of hundreds of steps are remembered whole', async () => {
    const length = (random) => (random.below(2) ? 300 : 1 + random.below(10));
    const model = await trainCrn(smallLog({ clients: 100, length }));
    const long = smallLog({ clients: 20, length: () => 400, seed: 3 });
    expect(await errorOn(model, long)).toBeLessThan(0.125);
  });

  it('an action of several variables is scored by its parts', async () => {
    const withHour = (log) => log.map((row, at) => ({ ...row, hour: [9, 17][at % 2] }));
    const model = await trainCrn(withHour(rows), { action: ['action', 'hour'] });
    const log = model.profile.read(withHour(fresh));
    const scores = await model.score(log, indices(log.rowCount));
    const logged = withHour(fresh).map(
      ({ action, hour }, row) => scores[6 * row + model.actions.indexOf(`${action} | ${hour}`)],
    );
    expect(largestGap(logged, await model.predict(log))).toBeLessThan(1e-5);
    expect(await errorOn(model, withHour(fresh))).toBeLessThan(USES_HISTORY);
  });
});

it('stops early, and keeps the epoch with the lowest validation error', async () => {
  const split = rows.map((row) => ({
    ...row,
    split: row.client.endsWith('0') ? 'valid' : 'train',
  }));
  const model = await trainCrn(split);
  const { curve, validMse } = model.training;
  expect(curve.length).toBeLessThan(60);
  expect(validMse).toBe(Math.min(...curve.map((point) => point.validMse)));
  expect(
    await errorOn(
      model,
      split.filter((row) => row.split === 'valid'),
    ),
  ).toBeCloseTo(validMse, 6);
});

it('scores a large log in pieces as it does a small one', async () => {
  const model = await trainCrn(rows, { epochs: 2 });
  const large = smallLog({ clients: 6000, seed: 4 }).sort((a, b) => b.step - a.step);
  const some = Int32Array.of(0, 17, 17, large.length - 1);
  const all = await model.predict(toDecisionLog(large));
  expect(
    largestGap(
      await model.predict(large, { rows: some }),
      Array.from(some, (row) => all[row]),
    ),
  ).toBeLessThan(1e-5);
});

it('names an option that is out of range', async () => {
  await expect(trainCrn(rows, { architecture: 'transformer' })).rejects.toThrow(
    /architecture must be one of "crn"/,
  );
  await expect(trainCrn(rows, { epochs: 0 })).rejects.toThrow(
    /epochs must be a whole number, at least 1/,
  );
});
