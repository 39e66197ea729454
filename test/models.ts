import { fileURLToPath } from 'node:url';
import { loadCrn, trainCrn } from '@nextbest/crn-model';
import { loadAuto, trainAuto } from '@nextbest/decisioning';
import { loadDialogueModel, trainDialogueModel } from '@nextbest/dialogue-cloning';
import {
  loadBoosted,
  loadGbm,
  loadMarginal,
  trainBoosted,
  trainGbm,
  trainMarginal,
} from '@nextbest/marginal-models';
import { loadScenarioModel, trainScenarioModel } from '@nextbest/scenario-graph-jsm';
import { smallLog } from '../packages/crn-model/test/small-log.js';
import { calls, SCRIPTS, tinyEncoder } from '../packages/dialogue-cloning/test/fixtures.js';
import { plantedScenarios } from '../packages/scenario-graph-jsm/test/planted.js';

const onLogs = {
  data: smallLog({ clients: 200 }),
  oneClass: smallLog().map((row) => ({ ...row, reward: 0 })),
  cases: smallLog({ clients: 5, seed: 2 }),
  unseen: (cases) => cases.map((row) => ({ ...row, region: 'atlantis' })),
  incomplete: (cases) => cases.map(({ age, ...row }) => row),
  answer: async (model, cases) => [...(await model.predict(cases))],
};

export const REWARD_MODELS = {
  crn: { ...onLogs, train: trainCrn, load: loadCrn },
  boosted: { ...onLogs, train: trainBoosted, load: loadBoosted },
  marginal: { ...onLogs, train: trainMarginal, load: loadMarginal },
  auto: {
    ...onLogs,
    train: (data, options) => trainAuto(data, { ...options, learners: [trainCrn, trainBoosted] }),
    load: (bytes) => loadAuto(bytes, { crn: loadCrn, boosted: loadBoosted }),
  },
};

const withoutIds = (rows) => rows.map(({ client, ...row }) => row);

const gbm = {
  ...onLogs,
  data: withoutIds(onLogs.data),
  train: (data, options) => trainGbm(data, { ...options, target: 'reward' }),
  load: loadGbm,
};

const scenarios = plantedScenarios('subject', { count: 80, longest: 6 });
const changeActions = (cases, change) =>
  cases.map((own) => ({ ...own, actions: own.actions.map(change) }));

const scenarioModel = (method) => ({
  data: scenarios,
  oneClass: scenarios.filter(({ label }) => label),
  cases: plantedScenarios('subject', { count: 6, longest: 6, seed: 2 }),
  unseen: (cases) => changeActions(cases, (action) => ({ ...action, subject: 'atlantis' })),
  incomplete: (cases) => changeActions(cases, ({ verb, ...action }) => action),
  train: (data, options) => trainScenarioModel(data, { ...options, method }),
  load: loadScenarioModel,
  answer: (model, cases) => model.classifyAll(cases),
});

const encoder = tinyEncoder();
const changeTurns = (cases, change) =>
  cases.map((own) => ({ ...own, turns: own.turns.map(change) }));

const dialogue = {
  data: calls(30),
  oneClass: changeTurns(calls(30), (turn) =>
    turn.policies ? { ...turn, policies: ['greet'] } : turn,
  ),
  cases: calls(3, { seed: 2 }),
  unseen: (cases) =>
    changeTurns(cases, (turn) => ({ ...turn, text: '亚特兰蒂斯', policies: ['atlantis'] })),
  incomplete: (cases) => changeTurns(cases, ({ speaker, ...turn }) => turn),
  train: (data, options) =>
    trainDialogueModel(data, {
      headEpochs: 8,
      ...options,
      encoder,
      scripts: SCRIPTS,
      quick: true,
      threads: 1,
    }),
  load: loadDialogueModel,
  async answer(model, cases) {
    const answers = [];
    for await (const prediction of model.predict(cases)) answers.push(prediction);
    return answers;
  },
};

/** Every kind of model, with small inputs for it and one way to ask it questions. */
export const MODELS = {
  ...REWARD_MODELS,
  gbm,
  'scenario-jsm': scenarioModel('jsm'),
  'scenario-neighbour': scenarioModel('neighbour'),
  dialogue,
};

export const fixture = (path: string) =>
  fileURLToPath(new URL(`fixtures/${path}`, import.meta.url));
