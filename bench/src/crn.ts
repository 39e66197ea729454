import { statSync } from 'node:fs';
import { gather, mean, meanSquaredError, prepareTraining, toDecisionLog } from '@nextbest/core';
import { type CrnOptions, loadCrn, trainCrn } from '@nextbest/crn-model';
import { evaluate, recommend } from '@nextbest/decisioning';
import { readDecisionLog, readModel } from '@nextbest/io';
import { simulatePortfolio } from '../../examples/debt-collection/src/portfolio.js';
import { trueValues } from '../../examples/debt-collection/src/true-values.js';
import { ARCHITECTURES, type Architecture } from '../../packages/crn-model/src/architectures.js';
import { compareThroughput } from './crn-throughput.js';
import { dataFile, quantile, run, runCases, runCommand, scratchFile, timed } from './harness.js';

const roadFines = (): string => dataFile('decisions/road-fines.csv.gz');

async function onRoadFines(): Promise<object[]> {
  const file = scratchFile('road-fines.model');
  const { seconds, peakMb } = runCommand(
    'nba',
    'train',
    roadFines(),
    '--out',
    file,
    '--model',
    'crn',
  );
  const model = await readModel(file, loadCrn);
  const log = await readDecisionLog(roadFines());
  const { rows, accuracy, mse, lift } = await evaluate(model, log);

  // Each test row in turn is the open decision of a client with that history.
  const test = model.profile.unfittedRows(log).filter((row) => log.positions[row] > 0);
  const scores = await model.score(log, test);
  const { actions } = model;
  const createsAgain = (supportedOnly: boolean): number =>
    test.filter((row, at) => {
      const support = model.profile.supportAt(log, row);
      const values = actions.map((action, index) =>
        supportedOnly && support.reasonAgainst(action)
          ? -Infinity
          : scores[at * actions.length + index],
      );
      return actions[values.indexOf(Math.max(...values))] === 'Create Fine';
    }).length;
  return [
    { seconds, peakMb, modelMb: statSync(file).size / 1e6, epochs: model.training.curve.length },
    { rows, mse, lift, actionMeanMse: accuracy.actionMean.mse.total },
    { createFineAgain: createsAgain(true), byPlainArgmax: createsAgain(false) },
  ];
}

async function throughput(modes: string[]): Promise<object[]> {
  return [
    ...(await compareThroughput(
      'road fines',
      await prepareTraining(await readDecisionLog(roadFines())),
      modes,
    )),
    ...(await compareThroughput(
      'portfolio',
      await prepareTraining(simulatePortfolio(20_000, 1).log),
      modes,
    )),
  ];
}

async function latency(): Promise<object[]> {
  // The portfolio's six actions, four of them in two variants, make ten.
  const log = simulatePortfolio(3000, 1).log.map((row, at) =>
    row.action && !row.action.includes(' ') && at % 2
      ? { ...row, action: `${row.action} again` }
      : row,
  );
  const model = await trainCrn(log, { epochs: 2 });
  const histories = new Map<string, typeof log>();
  for (const row of log) histories.set(row.client, [...(histories.get(row.client) ?? []), row]);
  const measure = async (call: string, work: (at: number) => Promise<unknown>): Promise<object> => {
    const times: number[] = [];
    for (let at = 0; at < 3000; at++) times.push(1000 * (await timed(() => work(at))).seconds);
    return {
      call,
      actions: model.actions.length,
      medianMs: quantile(times, 0.5),
      p99Ms: quantile(times, 0.99),
    };
  };
  const results: object[] = [];
  for (const length of [1, 5, 8, 13]) {
    const clients = [...histories.values()].filter((rows) => rows.length === length);
    results.push(
      await measure(`recommend, ${length} rows`, (at) =>
        recommend(model, clients[at % clients.length]),
      ),
    );
  }
  let client = await model.start(histories.get('A00001') ?? []);
  const advance = async (): Promise<void> => {
    client = await model.advance(client, { action: 'call', reward: 0, responses: ['promised'] });
  };
  return [...results, await measure('advance', advance)];
}

/** Trains on one simulated portfolio, and values the advice for its open accounts. */
async function onPortfolio(clients: number, seed: number, options: CrnOptions = {}) {
  const { log: rows, truth } = simulatePortfolio(clients, seed);
  const log = toDecisionLog(rows);
  const { result: model, seconds } = await timed(() => trainCrn(log, options));
  const { gapClosed } = trueValues(
    truth,
    (await recommend(model, log, { top: 1 })).recommendations,
  );
  const test = model.profile.unfittedRows(log);
  const predicted = await model.predict(log, { rows: test });
  const actual = gather(log.rewards, test);
  return {
    gapClosed,
    mse: meanSquaredError(predicted, actual),
    bias: mean(predicted) - mean(actual),
    validMse: model.training.validMse,
    seconds,
  };
}

async function each<T>(
  items: readonly T[],
  measure: (item: T) => Promise<object>,
): Promise<object[]> {
  const rows: object[] = [];
  for (const item of items) rows.push(await measure(item));
  return rows;
}

const VARIANTS: Record<string, CrnOptions> = {
  default: {},
  'no second task': { responseWeight: 0 },
  "the paper's settings": { depth: 3, batchNorm: true, batchSize: 128, responseWeight: 0 },
  'Eq. 13, counts': { imbalance: { actions: 'counts' } },
  'Eq. 13, shares': { imbalance: { actions: 'shares' } },
  'Eq. 14': { imbalance: { histories: true } },
  'Eq. 15': { imbalance: { rewards: true } },
  'largest half of losses': { imbalance: { largestLosses: 0.5 } },
  'Eq. 16': { imbalance: { effectiveness: true } },
};

await runCases({
  'road-fines': onRoadFines,
  throughput: () => throughput(['eager']),
  compiled: () => throughput(['compiled']),
  latency,
  portfolio: () =>
    each([1, 2, 3, 4, 5], async (seed) => ({ seed, ...(await onPortfolio(20_000, seed)) })),
  scaling: () =>
    each([2000, 20_000, 200_000], async (clients) => ({
      clients,
      ...(await onPortfolio(clients, 6)),
    })),
  architectures: () =>
    each(Object.keys(ARCHITECTURES) as Architecture[], async (architecture) => ({
      architecture,
      ...(await onPortfolio(20_000, 1, { architecture })),
    })),
  variants: () =>
    each(Object.entries(VARIANTS), async ([variant, options]) => ({
      variant,
      ...(await onPortfolio(20_000, 1, options)),
    })),
  start: () => {
    const { seconds, peakMb } = run('npm', ['start']);
    return [{ seconds, peakMb }];
  },
});
