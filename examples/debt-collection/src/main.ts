import { mkdir } from 'node:fs/promises';
import { fileURLToPath } from 'node:url';
import { type DecisionLog, NextbestError, openRows, toDecisionLog } from '@nextbest/core';
import { trainCrn } from '@nextbest/crn-model';
import {
  evaluate,
  type Policy,
  parsePolicy,
  planTable,
  recommend,
  summariseModel,
} from '@nextbest/decisioning';
import { readDecisionLog, readJson, writeCsv, writeFileAtomically, writeModel } from '@nextbest/io';
import { nbaReport } from '@nextbest/report';
import { simulatePortfolio } from './portfolio.js';
import { printEvaluation, printPlan, printTrueValues } from './print.js';
import { trueValues } from './true-values.js';

const CLIENTS = 20_000;
const RULES = fileURLToPath(new URL('../us-contact-rules.json', import.meta.url));

/** Trains on a log, advises on its open decisions, and writes what it found under `out/`. */
async function advise(title: string, log: DecisionLog, policy: Policy) {
  console.log(
    `${title}: ${log.rowCount} decisions about ${log.clients.levels.length} clients. Training…`,
  );
  const model = await trainCrn(log);
  const evaluation = await evaluate(model, log, { ...policy, learner: trainCrn });
  printEvaluation(evaluation);
  const plan = openRows(log).length > 0 ? await recommend(model, log, policy) : undefined;
  printPlan(plan);

  await mkdir('out', { recursive: true });
  await writeModel('out/debt-collection.model', model);
  if (plan) await writeCsv('out/next-actions.csv', planTable(plan));
  await writeFileAtomically(
    'out/debt-collection.html',
    nbaReport({ title, model: summariseModel(model), evaluation, plan }),
  );
  return model;
}

async function runOnSimulation(): Promise<void> {
  const { log, truth } = simulatePortfolio(CLIENTS, 1);
  const model = await advise(
    'Simulated debt portfolio',
    toDecisionLog(log),
    parsePolicy(await readJson(RULES)),
  );
  await writeCsv('out/simulated-log.csv', log);
  // The policies that it is compared with keep to no contact rules, so here it keeps to none either.
  printTrueValues(trueValues(truth, (await recommend(model, log, { top: 1 })).recommendations));
}

async function runOnFile(path: string, rules?: string): Promise<void> {
  const policy = rules ? parsePolicy(await readJson(rules)) : {};
  await advise(path, await readDecisionLog(path), policy);
}

try {
  const [path, rules] = process.argv.slice(2);
  await (path ? runOnFile(path, rules) : runOnSimulation());
  console.log('\nThe report is out/debt-collection.html.');
} catch (error) {
  if (!(error instanceof NextbestError)) throw error;
  console.error(`error: ${error.message}`);
  process.exitCode = 2;
}
