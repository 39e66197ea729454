import { writeFileSync } from 'node:fs';
import { counted, prepareTraining, type RewardModel } from '@nextbest/core';
import { evaluate, recommend, summariseModel, trainAuto } from '@nextbest/decisioning';
import { readDecisionLog, readModel, writeCsv } from '@nextbest/io';
import { loadBoosted, trainBoosted } from '@nextbest/marginal-models';
import { campaignPolicy, simulateCampaign } from '../simulated-campaign.js';
import { type DescribeArea, type Feature, on, SEED } from './feature.js';

const STEPS = 4;

export const area: DescribeArea = (scale, file) => {
  const clients = 2500 * scale;
  const input = `${counted(clients, 'client')}, ${counted(clients * (STEPS + 1), 'row')}`;
  const [logFile, rules] = ['log.csv', 'rules.json'].map(file);
  const readLog = () => readDecisionLog(logFile);
  // Imported only where it is used, so that tfjs does not count in the others' memory.
  const crn = () => import('@nextbest/crn-model');
  const withCrn = () => Promise.all([readLog(), crn()]);
  const open = (kind: string) => async () => {
    const load = kind === 'crn' ? (await crn()).loadCrn : loadBoosted;
    return { model: await readModel<RewardModel>(file(kind), load), log: await readLog() };
  };
  const train = (kind: string): string[] => [
    'nba',
    'train',
    logFile,
    '--model',
    kind,
    '--out',
    file(kind),
  ];
  const predicting = (kind: string): Feature => ({
    input,
    library: on(open(kind), ({ model, log }) => model.predict(log)),
    command: ['nba', 'predict', file(kind), logFile],
  });
  const recommending = (kind: string): Feature => ({
    input,
    library: on(open(kind), ({ model, log }) => recommend(model, log, campaignPolicy(clients))),
    command: ['nba', 'recommend', file(kind), logFile, '--rules', rules],
  });
  return {
    async writeInputs() {
      await writeCsv(logFile, [
        ...simulateCampaign(clients, { steps: STEPS, seed: SEED, open: true }),
      ]);
      writeFileSync(rules, JSON.stringify(campaignPolicy(clients)));
    },
    features: {
      'Train boosted': {
        input,
        library: on(readLog, (log) => trainBoosted(log)),
        command: train('boosted'),
      },
      'Train CRN': {
        input,
        library: on(withCrn, ([log, { trainCrn }]) => trainCrn(log)),
        command: train('crn'),
      },
      'Train auto': {
        input,
        library: on(withCrn, ([log, { trainCrn }]) =>
          trainAuto(log, { learners: [trainBoosted, trainCrn] }),
        ),
        command: train('auto'),
      },
      'Predict, boosted': predicting('boosted'),
      'Predict, CRN': predicting('crn'),
      'Recommend under rules, boosted': recommending('boosted'),
      'Recommend under rules, CRN': recommending('crn'),
      'Evaluate and report, boosted': {
        input,
        library: on(
          () => Promise.all([open('boosted')(), import('@nextbest/report')]),
          async ([{ model, log }, { nbaReport }]) =>
            nbaReport({
              model: summariseModel(model),
              evaluation: await evaluate(model, log, { learner: trainBoosted }),
            }),
        ),
        command: ['nba', 'evaluate', file('boosted'), logFile, '--report', file('report.html')],
      },
      'Share a budget': {
        input: counted(clients, 'client'),
        peer: {
          name: 'HiGHS',
          async time() {
            const { againstHighs } = await import('../decisioning-peers.js');
            const both = (await againstHighs(clients)) as Record<string, number>;
            return { ours: both.seconds, seconds: both.highsSeconds };
          },
        },
      },
      ...(scale > 1 && {
        'CRN training steps': {
          input: '100,000 rows',
          peer: {
            name: 'PyTorch',
            async time() {
              const { compareThroughput } = await import('../crn-throughput.js');
              const rows = await compareThroughput('', await prepareTraining(await readLog()), [
                'eager',
              ]);
              const [ours, ...theirs] = (rows as { rowsPerSecond: number }[]).map(
                ({ rowsPerSecond }) => 100_000 / rowsPerSecond,
              );
              return { ours, seconds: Math.min(...theirs) };
            },
          },
        },
      }),
    },
  };
};
