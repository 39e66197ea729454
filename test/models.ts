import { loadCrn, trainCrn } from '@nextbest/crn-model';
import { loadAuto, trainAuto } from '@nextbest/decisioning';
import { loadBoosted, loadMarginal, trainBoosted, trainMarginal } from '@nextbest/marginal-models';
import { smallLog } from '../packages/crn-model/test/small-log.js';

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

/** Every kind of model, with small inputs for it and one way to ask it questions. */
export const MODELS = { ...REWARD_MODELS };
