import {
  createRandom,
  loggedRows,
  meanSquaredError,
  packModel,
  prepareTraining,
  TrainingProfile,
  unpackModel,
} from '@nextbest/core';

/** A scorer whose value for each action is `valueFor(action, the row as an object)`. */
export function scorerOf(actions, valueFor) {
  return {
    actions,
    score: (log, rows) =>
      Array.from(rows, (row) =>
        actions.map((action) => valueFor(action, log.table.row(row))),
      ).flat(),
  };
}

/** A scorer that gives every client the same values. */
export const fixedScorer = (values) => scorerOf(Object.keys(values), (action) => values[action]);

/** A scorer that reads each action's value from the column of that name. */
export const columnScorer = (actions) => scorerOf(actions, (action, row) => row[action]);

export const firstActions = (plan) => plan.recommendations.map(({ actions }) => actions[0]?.action);

function meansModel(config, arrays) {
  const profile = new TrainingProfile(config.profile, arrays);
  const { actions } = profile.config;
  const means = new Map(config.means);
  const valueAt = (log, row, action) =>
    means.get(`${log.table.cell(row, config.column)} ${action}`) ?? config.overall;
  return {
    kind: 'means',
    actions,
    profile,
    training: { validMse: config.validMse, curve: [], roundName: 'round', bestRound: 1 },
    score: async (log, rows) =>
      Float64Array.from([...rows].flatMap((row) => actions.map((a) => valueAt(log, row, a)))),
    async predict(input, { rows } = {}) {
      const log = profile.read(input);
      const { codes, levels } = log.actions;
      return Float64Array.from(rows ?? loggedRows(log), (r) => valueAt(log, r, levels[codes[r]]));
    },
    toBytes: () => packModel({ kind: 'means', version: 1, config, arrays: profile.arrays }),
  };
}

/** A learner that predicts the mean reward of each action within each value of one column. */
export const meansBy = (column) => async (input) => {
  const { log, trainRows, validRows, profile } = await prepareTraining(input);
  const groups = new Map();
  for (const row of trainRows) {
    const key = `${log.table.cell(row, column)} ${log.actions.levels[log.actions.codes[row]]}`;
    const [sum, count] = groups.get(key) ?? [0, 0];
    groups.set(key, [sum + log.rewards[row], count + 1]);
  }
  const config = {
    column,
    profile: profile.config,
    means: Array.from(groups, ([key, [sum, count]]) => [key, sum / count]),
    overall: trainRows.reduce((sum, row) => sum + log.rewards[row], 0) / trainRows.length,
  };
  const predicted = await meansModel(config, profile.arrays).predict(log, { rows: validRows });
  const actual = Array.from(validRows, (row) => log.rewards[row]);
  return meansModel({ ...config, validMse: meanSquaredError(predicted, actual) }, profile.arrays);
};

export function loadMeans(bytes) {
  const { config, arrays } = unpackModel(bytes, { kind: 'means', version: 1 });
  return meansModel(config, arrays);
}

export const ACTIONS = ['call', 'sms', 'wait'];

/** The chance of a reward: the young answer texts, and the old answer calls. */
export const trueChance = (action, { age }) =>
  action === 'wait' ? 0.2 : (action === 'sms') === (age === 'young') ? 0.55 : 0.3;

/**
 * A simulated log. Each client has a hidden level of goodwill that all their rewards share, so
 * their rows are not independent. `chancesFor` gives the logging policy's chance of each action.
 */
export function simulateLog({
  clients = 2000,
  steps = 1,
  seed = 1,
  chancesFor = () => [1 / 3, 1 / 3, 1 / 3],
  chanceOfReward = trueChance,
  logged = true,
} = {}) {
  const random = createRandom(seed);
  const rows = [];
  for (let client = 0; client < clients; client++) {
    const goodwill = 0.4 * (random.uniform() - 0.5);
    const age = random.uniform() < 0.5 ? 'young' : 'old';
    const region = random.uniform() < 0.5 ? 'north' : 'south';
    for (let step = 1; step <= steps; step++) {
      const row = { client: `${seed}-${client}`, step, age, region };
      const chances = chancesFor(row);
      const drawn = random.weighted(chances);
      const reward = Number(random.uniform() < chanceOfReward(ACTIONS[drawn], row) + goodwill);
      rows.push({
        ...row,
        action: ACTIONS[drawn],
        reward,
        ...(logged && { propensity: chances[drawn] }),
      });
    }
  }
  return rows;
}
