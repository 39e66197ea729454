import { availableParallelism } from 'node:os';
import { counted, indices } from '@nextbest/core';
import { recommend } from '@nextbest/decisioning';
import { readDecisionLog, readModel, readTable, writeCsv } from '@nextbest/io';
import { goodmanKruskal, loadMarginal, trainGbm, trainMarginal } from '@nextbest/marginal-models';
import { readMatrix, writeMatrix } from '../boosting-peer.js';
import { simulateCampaign } from '../simulated-campaign.js';
import { type DescribeArea, on, SEED, script } from './feature.js';

const FEATURES = 30;
const EXPLAINED_SHARE = 0.01;

export const area: DescribeArea = (scale, file) => {
  const rows = 20_000 * scale;
  const input = `${counted(rows, 'row')} of ${FEATURES}`;
  const [matrix, logFile, modelFile] = ['matrix.f64', 'log.csv', 'marginal'].map(file);
  const readRows = () => readMatrix(matrix, rows);
  const target = `x${FEATURES}`;
  const fitted = async () => ({ table: readRows(), model: await trainGbm(readRows(), { target }) });
  const lightGbm = (key: string) =>
    script(
      'LightGBM',
      ['lightgbm_fit.py', 'matrix', matrix, String(rows), String(availableParallelism())],
      key,
    );
  const action = ['action', 'hour'];
  const offers = `${counted(rows, 'row')}, 2 variables`;
  return {
    async writeInputs() {
      writeMatrix(matrix, rows, FEATURES, SEED);
      const log = simulateCampaign(rows / 2, { steps: 1, seed: SEED, open: true });
      await writeCsv(
        logFile,
        Array.from(log, (row, at) => ({ ...row, hour: row.action && `${8 + (at % 7)}h` })),
      );
    },
    features: {
      'Train trees': {
        input,
        library: on(readRows, (table) => trainGbm(table, { target })),
        peer: lightGbm('fit'),
      },
      'Predict with trees': {
        input,
        library: on(fitted, ({ model, table }) => model.predict(table)),
        peer: lightGbm('predict'),
      },
      'Explain predictions': {
        input: `${counted(rows * EXPLAINED_SHARE, 'row')} of ${FEATURES}`,
        library: on(fitted, ({ model, table }) =>
          model.explain(table.select(indices(rows * EXPLAINED_SHARE))),
        ),
      },
      'Goodman-Kruskal matrix': { input, library: on(readRows, (table) => goodmanKruskal(table)) },
      'Train marginal': {
        input: offers,
        library: on(
          () => readDecisionLog(logFile, { action }),
          (log) => trainMarginal(log),
        ),
        command: [
          'nba',
          'train',
          logFile,
          '--model',
          'marginal',
          '--action',
          action.join(),
          '--out',
          modelFile,
        ],
      },
      'Recommend, marginal': {
        input: offers,
        library: on(
          () => Promise.all([readModel(modelFile, loadMarginal), readTable(logFile)]),
          ([model, table]) => recommend(model, model.profile.read(table)),
        ),
        command: ['nba', 'recommend', modelFile, logFile],
      },
    },
  };
};
