import { indices, mean, type Table } from '@nextbest/core';
import { bestCutoff, goodmanKruskal, logLoss, trainMarginal } from '@nextbest/marginal-models';
import { predictThreeWays } from './three-models.js';

const FEATURES = ['recency', 'history', 'mens', 'womens', 'zip_code', 'newbie', 'channel'];
/** A visit that is missed costs as much as five e-mails that draw none. */
export const COSTS = { falsePositive: 1, falseNegative: 5 };

/** Predicts visits in Kevin Hillstrom's e-mail experiment, on every fifth row, from the others. */
export async function runHillstrom(table: Table) {
  const used = [...FEATURES, 'segment', 'visit'].map((name) => table.require(name));
  const visits = table.numbers('visit');
  const [train, test] = [false, true].map((isTest) =>
    table.select(
      indices(table.rowCount, (row) => !Number.isNaN(visits[row]) && (row % 5 === 0) === isTest),
    ),
  );
  const groups = [used.slice(0, -2), used.slice(-2, -1)];
  const { actual, joint, product, calibrated } = await predictThreeWays(train, test, groups, {
    target: 'visit',
  });
  // Marking the rows as training keeps it from setting aside test rows of its own.
  const marked = train.with('split', { codes: new Int32Array(train.rowCount), levels: ['train'] });
  const ignore = table.names.filter((name) => !used.includes(name));
  const personal = await trainMarginal(marked, { action: 'segment', reward: 'visit', ignore });
  const predictions = {
    joint,
    'product of P(visit|client) and P(visit|e-mail)': product ?? [],
    'the same two, calibrated': calibrated,
    'trainMarginal, whose marginal sees the client': await personal.predict(test),
  };
  return {
    visitRate: mean(actual),
    models: Object.entries(predictions).map(([model, predicted]) => {
      const { cutoff, cost } = bestCutoff(predicted, actual, COSTS);
      return {
        model,
        logLoss: logLoss(predicted, actual) as number,
        mean: mean(predicted),
        cutoff,
        cost,
      };
    }),
    associations: await goodmanKruskal(table, { columns: used }),
  };
}

export type HillstromResult = Awaited<ReturnType<typeof runHillstrom>>;
