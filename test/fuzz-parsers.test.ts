import { readFileSync, writeFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import {
  applyRules,
  describeRule,
  loadRules,
  stringifyRules,
  validateRules,
} from '@nextbest/action-rules';
import { createRandom, prepareTraining } from '@nextbest/core';
import { parsePolicy, recommend } from '@nextbest/decisioning';
import { parseDialogues, parseScripts, toGuards } from '@nextbest/dialogue-cloning';
import { readBytes, readDecisionLog, readTable } from '@nextbest/io';
import { countConcepts, parseCxt, parseFimi, toScenarios } from '@nextbest/scenario-graph-jsm';
import { expect, it } from 'vitest';
import { ACTIONS, campaignPolicy, simulateCampaign } from '../bench/src/simulated-campaign.js';
import { simulateCustomers } from '../examples/churn-rules/src/simulated-customers.js';
import { scratchFolder } from '../packages/cli/test/run-command.js';
import { calls, SCRIPTS } from '../packages/dialogue-cloning/test/fixtures.js';
import { plantedScenarios } from '../packages/scenario-graph-jsm/test/planted.js';
import { fixture } from './models.js';
import { fuzz, mutateBytes, mutateJson } from './mutate.js';

const path = scratchFolder();
const throughFile = (name, read) => (bytes) => {
  writeFileSync(path(name), bytes);
  return read(path(name));
};
const table = (name) => throughFile(name, async (file) => (await readTable(file)).toRows());

const CSV = `client,time,action,reward,note\n${Array.from(
  { length: 12 },
  (_, i) => `00${i >> 1},2024-03-${10 + i},${i % 3 ? 'call' : 'mail'},${i % 2},"a, ""b""\nc"\n`,
).join('')}`;
const event = (name) =>
  `<event><string key="concept:name" value="${name}"/><date key="time:timestamp" value="2024-03-01T10:00:00+01:00"/><float key="amount" value="1.5"/></event>`;
const XES = `<?xml version="1.0"?>\n<log><trace><int key="concept:name" value="7"/>${event('a &amp; b')}\n${event('c')}</trace><trace>${event('d')}</trace></log>`;

function expectOnlyRefusals({ accepted, refused, crashes }) {
  expect(crashes).toEqual([]);
  // Otherwise the changes would be too mild to reach the checks, or too harsh to get past them.
  expect(Math.min(accepted, refused)).toBeGreaterThan(0);
}

it.each([
  ['CSV', CSV, table('a.csv')],
  [
    'CSV with decimal commas',
    '\ufeffReport\r\n\r\na;b\r\n1,5;x\r\n2.000,25;"y;"\r\n',
    table('b.csv'),
  ],
  ['gzipped CSV', gzipSync(CSV), table('a.csv.gz')],
  [
    'a decision log',
    CSV,
    throughFile('log.csv', async (file) => prepareTraining(await readDecisionLog(file))),
  ],
  ['JSON Lines', '{"a":1,"b":["x"]}\n{"a":"2","c":{"d":null}}\n', table('a.jsonl')],
  ['XES', XES, table('a.xes')],
  [
    '.cxt',
    'B\n\n3\n2\n\nfrog\ndog\nreed\nswims\nmoves\nXX\n.X\nX.\n',
    (bytes) => countConcepts(parseCxt(String(bytes))),
  ],
  ['.dat', '1 2 30\n2 4\n\n1 4 5\n', (bytes) => countConcepts(parseFimi(String(bytes)))],
  ['scripts', JSON.stringify(SCRIPTS, null, 1), (bytes) => parseScripts(String(bytes))],
])('%s with changed bytes is read or refused', async (_, sample, read) => {
  const random = createRandom(1);
  await read(Buffer.from(sample));
  expectOnlyRefusals(
    await fuzz(200, () => {
      const bytes = mutateBytes(Buffer.from(sample), random);
      return { change: JSON.stringify(String(bytes)), attempt: () => read(bytes) };
    }),
  );
});

const customers = simulateCustomers(40);
const book = JSON.parse(String(await readBytes(fixture('first-release/rules.model.gz'))));
async function useRules(json) {
  const loaded = loadRules(json);
  for (const rule of loaded.rules) describeRule(rule, loaded);
  await applyRules(loaded, customers);
  await validateRules(loaded, customers);
}
const unbinned = {
  ...book,
  scales: [],
  rules: book.rules.map((rule) => ({ ...rule, stable: {} })),
};

const log = [...simulateCampaign(6, { steps: 2, seed: 1, open: true })];
const scorer = {
  actions: ACTIONS,
  score: (_, rows) => new Float64Array(rows.length * ACTIONS.length).map((_, at) => (at % 7) / 7),
};
const policy = campaignPolicy(100);
policy.rules = policy.rules.map((rule) => (rule.responses ? { ...rule, allowUnseen: true } : rule));

const example = (name) =>
  readFileSync(new URL(`../examples/collection-agent/${name}`, import.meta.url), 'utf8');
const scripts = parseScripts(example('scripts.json'));
const scenarios = [
  ...plantedScenarios('target', { count: 1, longest: 6 }),
  { id: 'b', label: 0, turns: [{ speaker: 'a', acts: ['ask'] }] },
  { id: 'c', nodes: ['x', 'y'], edges: [[0, 1, 'z']], directed: true },
];

it.each([
  ['action rules', book, useRules],
  [
    "action rules in Python's format",
    JSON.parse(stringifyRules(unbinned, { format: 'python' })),
    useRules,
  ],
  ['contact rules', policy, (json) => recommend(scorer, log, parsePolicy(json))],
  ['guards', JSON.parse(example('guards.json')), (json) => toGuards(json, scripts)],
  ['a dialogue', calls(1)[0], (json) => parseDialogues(JSON.stringify(json))],
  ['scenarios', scenarios, (json) => toScenarios(json)],
])('%s with a changed value can be used or are refused', async (_, sample, use) => {
  const random = createRandom(1);
  await use(sample);
  expectOnlyRefusals(
    await fuzz(250, () => {
      const { json = null, change } = mutateJson(sample, random);
      return { change, attempt: () => use(JSON.parse(JSON.stringify(json))) };
    }),
  );
});
