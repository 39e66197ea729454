import { readFileSync } from 'node:fs';
import { mean } from '@nextbest/core';
import { trainCrn } from '@nextbest/crn-model';
import { parsePolicy, recommend } from '@nextbest/decisioning';
import { expect, it } from 'vitest';
import { ACTIONS, answerChances, TEMPERAMENTS } from './debtors.js';
import { simulatePortfolio } from './portfolio.js';
import { trueValues } from './true-values.js';

const { log, truth } = simulatePortfolio(8000, 5);
const trained = trainCrn(log);

it('gives every answer a proper chance', () => {
  const chances = Object.values(TEMPERAMENTS).flatMap((kind) =>
    ACTIONS.flatMap((action) => answerChances(kind, { balance: 50, age: 20 }, action)),
  );
  expect(Math.min(...chances)).toBeGreaterThan(0);
});

it("knows what the history tells: Bayes' rule is calibrated against the truth", () => {
  const sure = [...truth.values()].filter(({ knowable }) => knowable[3] > 0.4);
  expect(sure.length).toBeGreaterThan(300);
  expect(mean(sure.map(({ knowable, values }) => knowable[3] - values[3]))).toBeCloseTo(0, 1.7);
});

it('is mostly solved by the CRN, and not at all by advice that ignores the client', async () => {
  const { recommendations } = await recommend(await trained, log);
  expect(trueValues(truth, recommendations).gapClosed).toBeGreaterThan(0.8);
  const shifted = recommendations.map(({ client }, at) => ({
    client,
    actions: recommendations.at(at - 1).actions,
  }));
  expect(trueValues(truth, shifted).gapClosed).toBeLessThan(0);
});

it('keeps to the US contact rules', async () => {
  const policy = parsePolicy(
    JSON.parse(readFileSync(new URL('../us-contact-rules.json', import.meta.url), 'utf8')),
  );
  const { recommendations } = await recommend(await trained, log, {
    ...policy,
    top: ACTIONS.length,
  });
  const advice = new Map(
    recommendations.map(({ client, actions }) => [client, actions.map(({ action }) => action)]),
  );
  const advisedFor = (test) =>
    new Set(
      log
        .filter((row, at) => !row.action && test(row, log[at - 1]))
        .flatMap((row) => advice.get(row.client)),
    );
  const justSpoke = (row, last) =>
    row.responses.includes('conversation') &&
    Date.parse(row.time) - Date.parse(last.time) < 7 * 86_400_000;

  expect(advisedFor(() => true)).toEqual(new Set(ACTIONS));
  expect(advisedFor((row) => /stop|dispute|attorney/.test(row.responses.join()))).toEqual(
    new Set(),
  );
  expect(advisedFor(justSpoke)).toEqual(new Set(ACTIONS.filter((action) => action !== 'call')));
  // It is 7:00 in Los Angeles.
  expect(advisedFor((row) => row.zone === 'America/Los_Angeles')).toEqual(
    new Set(['email', 'letter', 'payment plan', 'legal notice']),
  );
});
