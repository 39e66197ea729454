import { monitorEventLoopDelay } from 'node:perf_hooks';
import { setTimeout as sleep } from 'node:timers/promises';
import {
  createRandom,
  gather,
  indices,
  mean,
  meanSquaredError,
  openRows,
  prepareTraining,
  rewardLift,
  toDecisionLog,
} from '@nextbest/core';
import { readDecisionLog } from '@nextbest/io';
import { type Combination, logLoss, trainBoosted, trainMarginal } from '@nextbest/marginal-models';
import {
  type Decisions,
  FEW_DECISIONS,
  simulateCampaign as simulateMailings,
} from '../../examples/email-marketing/src/campaign.js';
import { compareLosses, compareSpeed } from './boosting-peer.js';
import { dataFile, quantile, runCases, timed } from './harness.js';
import { simulateCampaign } from './simulated-campaign.js';

/** Like `timed`, with the longest time for which the event loop stood still. */
async function watched<T>(work: () => Promise<T>) {
  const delays = monitorEventLoopDelay({ resolution: 1 });
  delays.enable();
  await sleep(5);
  const timing = await timed(work);
  await sleep(5);
  delays.disable();
  return { ...timing, longestStallMs: delays.max / 1e6 };
}

async function onRoadFines(): Promise<object[]> {
  const log = await readDecisionLog(dataFile('decisions/road-fines.csv.gz'));
  const results: object[] = [];
  for (const categorical of [[], ['article', 'vehicle_class', 'officer']]) {
    const set = await prepareTraining(log, { categorical });
    const { result: model, ...timing } = await watched(() => trainBoosted(set));
    const rows = model.profile.unfittedRows(log);
    const [predicted, actual] = [await model.predict(log, { rows }), gather(log.rewards, rows)];
    results.push({
      categorical: categorical.join(),
      ...timing,
      trees: model.training.bestRound,
      validMse: model.training.validMse,
      testMse: meanSquaredError(predicted, actual),
      lift: rewardLift(predicted, actual),
    });
  }
  return results;
}

/** The mean gap between predicted and true chances, over the tenths of the predictions. */
function calibrationError(predicted: Float64Array, chances: readonly number[]): number {
  const order = indices(predicted.length).sort((a, b) => predicted[a] - predicted[b]);
  const size = order.length / 10;
  const gaps = Array.from({ length: 10 }, (_, tenth) => {
    const rows = order.subarray(tenth * size, (tenth + 1) * size);
    return Math.abs(mean(gather(predicted, rows)) - mean(gather(chances, rows)));
  });
  return mean(gaps);
}

async function withUselessVariables(): Promise<object[]> {
  const useless: Decisions = { font: 3, greeting: 10, footer: 30 };
  const random = createRandom();
  const [train, test] = [30_000, 50_000].map((count) =>
    simulateMailings(count, random, FEW_DECISIONS, useless),
  );
  const results: object[] = [];
  for (const combination of ['calibrated', 'product'] as Combination[]) {
    for (const added of [[], Object.keys(useless)]) {
      const action = [...Object.keys(FEW_DECISIONS), ...added];
      const model = await trainMarginal(train.rows, {
        action,
        combination,
        ignore: Object.keys(useless),
      });
      const predicted = await model.predict(test.rows);
      results.push({
        combination,
        useless: added.length,
        mean: mean(predicted),
        trueMean: mean(test.chances),
        calibrationError: calibrationError(predicted, test.chances),
        logLoss: logLoss(predicted, test.chances),
      });
    }
  }
  return results;
}

const CLIENTS = 650_000;

async function scoring(): Promise<object[]> {
  const model = await trainBoosted([...simulateCampaign(40_000, { steps: 5, seed: 1 })]);
  const clients = [...simulateCampaign(1000, { steps: 5, seed: 3, open: true })];
  const calls: number[] = [];
  for (let start = 0; start < clients.length; start += 6) {
    const one = model.profile.read(clients.slice(start, start + 6));
    calls.push((await timed(() => model.score(one, Int32Array.of(5)))).seconds * 1000);
  }
  const log = toDecisionLog([...simulateCampaign(CLIENTS, { steps: 1, seed: 2, open: true })]);
  const rows = openRows(log);
  const { result: _, ...timing } = await watched(() => model.score(log, rows));
  const shape = { trees: model.training.bestRound, actions: model.actions.length };
  return [{ ...shape, clients: CLIENTS, ...timing, oneClientMs: quantile(calls, 0.5) }];
}

/** The paper's brand: 15 products, 90 e-mails, 65 letters and 12 topics make a million combinations. */
async function ranking(): Promise<object[]> {
  const decisions: Decisions = { product: 15, email: 90, letter: 65, topic: 12 };
  const random = createRandom();
  const [train, readers] = [100_000, 65_000].map(
    (count) => simulateMailings(count, random, decisions).rows,
  );
  const fit = await timed(() => trainMarginal(train, { action: Object.keys(decisions) }));
  const log = fit.result.profile.read(readers);
  const rank = await timed(async () => {
    const rankings = await fit.result.rank(log, indices(log.rowCount));
    return rankings.map(([first, second, third]) => [first, second, third]);
  });
  const combinations = Object.values(decisions).reduce((product, count) => product * count);
  return [
    {
      combinations,
      trainSeconds: fit.seconds,
      clients: log.rowCount,
      topThreeSeconds: rank.seconds,
    },
  ];
}

await runCases({
  loss: compareLosses,
  fit: () => compareSpeed(1_000_000, 50, 3),
  shapes: () =>
    [
      compareSpeed(10_000, 50, 3),
      compareSpeed(100_000, 50, 3),
      compareSpeed(50_000, 500, 1),
    ].flat(),
  'road-fines': onRoadFines,
  calibration: withUselessVariables,
  scoring,
  ranking,
});
