import { writeFileSync } from 'node:fs';
import { createRandom, gather, indices, mean } from '@nextbest/core';
import { type OffPolicyEstimates, offPolicyEstimates, recommend } from '@nextbest/decisioning';
import { readDecisionLog } from '@nextbest/io';
import { trainBoosted } from '@nextbest/marginal-models';
import { dataFile, quantile, runPeer, scratchFile, timed } from './harness.js';
import { ACTIONS, COSTS, campaignPolicy } from './simulated-campaign.js';

function writeInput(content: object): string {
  const file = scratchFile('input.json');
  const plain = (_: string, value: unknown): unknown =>
    ArrayBuffer.isView(value) ? Array.from(value as Float64Array) : value;
  writeFileSync(file, JSON.stringify(content, plain));
  return file;
}

/** Values a policy that follows a boosted model, but for a random share, here and in OBP. */
export async function againstOpenBandit(name: string, epsilon: number): Promise<object> {
  const columns = { action: 'item_id', reward: 'click', propensity: 'propensity_score' };
  const log = await readDecisionLog(dataFile(`decisions/open-bandit-${name}.csv.gz`), columns);
  const ignore = log.table.names.filter((column) => !/^(user_feature|position)/.test(column));
  const model = await trainBoosted(log, { ignore });
  const rows = indices(log.rowCount);
  const width = model.actions.length;
  const scores = await model.score(log, rows);
  const policy = scores.map(() => epsilon / width);
  const scoresAt = (row: number): Float64Array => scores.subarray(row * width, (row + 1) * width);
  for (const row of rows) {
    policy[row * width + scoresAt(row).indexOf(Math.max(...scoresAt(row)))] += 1 - epsilon;
  }
  const actions = model.profile.encode(log).actions;
  const { rewards, propensities = new Float64Array() } = log;

  const estimate = (): OffPolicyEstimates => {
    const logged = rows.map((row) => row * width + actions[row]);
    const policyPredicted = rewards.map((_, row) => {
      let sum = 0;
      for (let at = row * width; at < (row + 1) * width; at++) sum += policy[at] * scores[at];
      return sum;
    });
    const [policyChances, predicted] = [policy, scores].map((all) => gather(all, logged));
    return offPolicyEstimates({ rewards, propensities, policyChances, predicted, policyPredicted });
  };
  const times: number[] = [];
  for (let round = 0; round < 9; round++) times.push((await timed(estimate)).seconds);
  const ours = estimate();
  const [peer] = runPeer(
    'obp_estimators.py',
    writeInput({ rewards, actions, propensities, policy, scores }),
  ).lines<{ values: Record<string, number>; seconds: number; withIntervals: number }>();
  const differences = Object.entries(ours).map(([key, { value }]) => value - peer.values[key]);
  return {
    log: name,
    epsilon,
    logged: mean(rewards),
    ...Object.fromEntries(Object.entries(ours).map(([key, { value }]) => [key, value])),
    largestDifference: Math.max(...differences.map(Math.abs)),
    ms: 1000 * quantile(times, 0.5),
    obpMs: 1000 * peer.seconds,
    obpWithIntervalsMs: 1000 * peer.withIntervals,
  };
}

/** The whole of `recommend` under a budget, against HiGHS on the linear relaxation alone. */
export async function againstHighs(clients: number): Promise<object> {
  const random = createRandom(clients);
  const rewards = new Float64Array(clients * ACTIONS.length).map(
    (_, at) => 20 + (5 + 3 * (at % ACTIONS.length)) * random.uniform(),
  );
  const { budget = {} } = campaignPolicy(clients);
  const scorer = { actions: ACTIONS, score: () => rewards };
  const list = Array.from({ length: clients }, (_, client) => ({ client }));
  const { result: plan, seconds } = await timed(() =>
    recommend(scorer, list, { costs: COSTS, budget }),
  );
  const input = writeInput({
    rewards,
    costs: Object.values(COSTS),
    capacities: Object.entries(budget.capacity ?? {}).map(([action, limit]) => [
      ACTIONS.indexOf(action),
      limit,
    ]),
    spend: budget.spend,
  });
  const [peer] = runPeer('highs_budget.py', input).lines<{ value: number; seconds: number }>();
  return {
    clients,
    value: plan.value,
    statedGap: plan.budget?.gap,
    belowRelaxation: peer.value - plan.value,
    seconds,
    highsSeconds: peer.seconds,
    ratio: peer.seconds / seconds,
  };
}
