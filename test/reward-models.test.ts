import { indices, toDecisionLog } from '@nextbest/core';
import { beforeAll, describe, expect, it } from 'vitest';
import { largestGap, opened, smallLog } from '../packages/crn-model/test/small-log.js';
import { REWARD_MODELS } from './models.js';

// What holds for every model of rewards, beyond what conformance.test.ts asks of every model.
describe.each(Object.entries(REWARD_MODELS))('%s', (_, { train, load }) => {
  const rows = smallLog({ clients: 600 });
  const fresh = smallLog({ clients: 40, length: () => 6, seed: 2 });
  let model = {};
  const scoresAt = (log, step) =>
    model.score(
      model.profile.read(log),
      indices(log.length, (row) => log[row].step === step),
    );
  beforeAll(async () => {
    model = await train(rows);
  });

  it("uses neither a row's own action and reward nor any later row", async () => {
    const scrambled = fresh.map((row) => {
      if (row.step < 3) return row;
      const flipped = { ...row, reward: 1 - row.reward, action: 'call' };
      return row.step === 3 ? flipped : { ...flipped, responses: 'thanks', balance: 1, age: 99 };
    });
    const expected = await scoresAt(fresh, 3);
    expect(await scoresAt(scrambled, 3)).toEqual(expected);
    const cut = fresh
      .filter(({ step }) => step <= 3)
      .map((row) => (row.step === 3 ? opened(row) : row));
    expect(largestGap(await scoresAt(cut, 3), expected)).toBeLessThan(1e-6);
  });

  it('does use earlier rows', async () => {
    const changed = fresh.map((row) => (row.step === 1 ? { ...row, action: 'call' } : row));
    expect(largestGap(await scoresAt(changed, 3), await scoresAt(fresh, 3))).toBeGreaterThan(0.02);
  });

  it('predicts the score of the logged action, in any order of rows and columns', async () => {
    const scores = await model.score(toDecisionLog(fresh), indices(fresh.length));
    const logged = fresh.map(
      ({ action }, row) => scores[row * model.actions.length + model.actions.indexOf(action)],
    );
    const reordered = fresh
      .map((row) => Object.fromEntries(Object.entries(row).reverse()))
      .reverse();
    expect(largestGap((await model.predict(reordered)).reverse(), logged)).toBeLessThan(1e-5);
  });

  it.each([
    ['one row a client', ({ client, step, responses, ...row }) => row],
    ['no feature', ({ action, reward }) => ({ action, reward })],
    [
      'no responses, and amounts',
      ({ responses, ...row }) => ({ ...row, reward: row.reward * row.age - 5 }),
    ],
    ['two decision variables', (row) => ({ ...row, hour: row.step % 2 ? 'am' : 'pm' })],
    ['a constant and an empty column', (row) => ({ ...row, age: 1, balance: null })],
  ])('opens again once trained on a log with %s', async (_, change) => {
    const log = rows.slice(0, 200).map(change);
    const trained = await train(log, log[0].hour ? { action: ['action', 'hour'] } : {});
    expect(await (await load(trained.toBytes())).predict(log)).toEqual(await trained.predict(log));
  });

  it('learns nothing from test rows', async () => {
    const marked = rows.map((row) => ({
      ...row,
      split: row.step > 4 || row.client.endsWith('0') ? 'test' : 'train',
    }));
    const spoiled = marked.map((row) =>
      row.split === 'test'
        ? { ...row, reward: 1 - row.reward, balance: 5, responses: 'thanks', action: 'mail' }
        : row,
    );
    expect(await (await train(spoiled)).predict(fresh)).toEqual(
      await (await train(marked)).predict(fresh),
    );
  });

  it('knows its training rows again after a spreadsheet has respelled their IDs', async () => {
    const spelled = (spell) =>
      rows.slice(0, 400).map((row) => ({ ...row, client: spell(row.client.slice(1)) }));
    const { profile } = await train(spelled((id) => `00${id}`));
    const unfitted = (spell) => profile.unfittedRows(profile.read(spelled(spell)));
    const expected = unfitted((id) => `00${id}`);
    expect(expected.length).toBeLessThan(200);
    expect([unfitted((id) => id), unfitted((id) => `${id}.0`)]).toEqual([expected, expected]);
  });

  it('scores unseen and missing values as unknown, and counts the unseen', async () => {
    const odd = fresh.slice(0, 6).map((row) => ({
      ...row,
      region: 'atlantis',
      age: null,
      responses: 'shrugged',
      action: 'visit',
    }));
    expect([...(await model.predict(odd))].every((value) => value > 0 && value < 1)).toBe(true);
    expect(model.profile.encode(model.profile.read(odd)).unseen).toEqual([
      { column: 'region', values: ['atlantis'], rows: 6 },
      { column: 'action', values: ['visit'], rows: 6 },
      { column: 'responses', values: ['shrugged'], rows: 6 },
    ]);
  });
});
