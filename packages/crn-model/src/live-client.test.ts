import { indices } from '@nextbest/core';
import { expect, it } from 'vitest';
import { largestGap, opened, smallLog } from '../test/small-log.js';
import { loadCrn } from './model.js';
import { trainCrn } from './train.js';

const rows = smallLog().map((row) =>
  row.step === 1 && row.age < 60 ? { ...row, action: 'welcome' } : row,
);
const model = await trainCrn(rows, { epochs: 5 });
const history = smallLog({ clients: 1, length: () => 40, seed: 2 });

it('one step for each event gives what the whole history gives', async () => {
  const scores = await model.score(model.profile.read(history), indices(history.length));
  const vectors = await model.states(history);
  const { region, age, balance } = history[0];
  let client = await model.start({ region, age, balance });
  for (const [at, { action, reward }] of history.entries()) {
    const expected = client.actions.map(
      (scored) => scores[at * model.actions.length + model.actions.indexOf(scored.action)],
    );
    expect(
      largestGap(
        client.actions.map(({ value }) => value),
        expected,
      ),
    ).toBeLessThan(1e-5);
    expect(largestGap(client.vector, vectors[at])).toBeLessThan(1e-4);
    const next = history[at + 1];
    if (!next) break;
    const event = {
      action,
      reward,
      responses: next.responses?.split(';'),
      features: { Balance: next.balance },
    };
    client = await model.advance(JSON.parse(JSON.stringify(client)), event);
  }
  const resumed = await model.start(history.with(-1, opened(history.at(-1))));
  expect(resumed.step).toBe(40);
  expect(largestGap(resumed.memory, client.memory)).toBeLessThan(1e-5);
});

it('leaves out what the log never tried in this state, and reports unseen values', async () => {
  const client = await model.advance(await model.start(opened(history[0])), {
    action: 'call',
    responses: ['shrugged'],
  });
  expect(client.actions.map(({ action }) => action).sort()).toEqual(['call', 'mail', 'text']);
  expect(client.excluded).toEqual([
    { action: 'welcome', reason: expect.stringMatching(/tried in 0 of/) },
  ]);
  expect(client.unseen).toMatchObject([{ values: ['shrugged'] }]);
});

it("goes on in a reloaded model, and refuses another model's client", async () => {
  const client = await model.start(opened(history[0]));
  const reloaded = await loadCrn(model.toBytes());
  expect(await reloaded.advance(client, { action: 'call' })).toEqual(
    await model.advance(client, { action: 'call' }),
  );
  const other = await trainCrn(rows, { epochs: 1 });
  await expect(other.advance(client, { action: 'call' })).rejects.toThrow(/another model/);
});

it('names a feature that is missing or misspelled', async () => {
  await expect(model.start({ region: 'north', age: 30 })).rejects.toThrow(/no column "balance"/);
  const client = await model.start(opened(history[0]));
  await expect(model.advance(client, { action: 'call', features: { balanse: 1 } })).rejects.toThrow(
    /"balanse" is not a feature/,
  );
});
