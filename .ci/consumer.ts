// A user's strict program, which `install` compiles and runs against the installed packages.
import assert from 'node:assert/strict';
import { mineActionRules } from '@nextbest/action-rules';
import type { RewardModel } from '@nextbest/core';
import { loadCrn, trainCrn } from '@nextbest/crn-model';
import { type Plan, recommend } from '@nextbest/decisioning';
import { startConversation } from '@nextbest/dialogue-cloning';
import { readDecisionLog, readModel, writeModel } from '@nextbest/io';
import { trainBoosted } from '@nextbest/marginal-models';
import { studySurveys } from '@nextbest/meta-action-triggering';
import { nbaReport } from '@nextbest/report';
import { trainScenarioModel } from '@nextbest/scenario-graph-jsm';
import { loadEncoder } from '@nextbest/text-encoder';

const log = await readDecisionLog('decisions.csv');
await writeModel('crn.model', await trainCrn(log, { epochs: 1 }));
const models: RewardModel[] = [await readModel('crn.model', loadCrn), await trainBoosted(log)];
for (const model of models) {
  const plan: Plan = await recommend(model, log, { top: 2 });
  assert.equal(plan.recommendations.length, 300);
}

// @ts-expect-error The declarations are real: a misspelled choice does not compile.
await assert.rejects(trainCrn(log, { architecture: 'cnn' }));

const others = [
  mineActionRules,
  startConversation,
  studySurveys,
  nbaReport,
  trainScenarioModel,
  loadEncoder,
];
assert.ok(others.every((entry) => typeof entry === 'function'));
