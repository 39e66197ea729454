import { renameSync } from 'node:fs';
import {
  applyRules,
  coveringRules,
  crossValidateRules,
  dominantRules,
  loadRules,
  mineActionRules,
  mineCompanies,
  mineSignificantRules,
  validateRules,
} from '@nextbest/action-rules';
import { counted } from '@nextbest/core';
import { readJson, readTable } from '@nextbest/io';
import { mineArguments, type RuleJob, simulateSurveys } from '../rule-jobs.js';
import { type DescribeArea, on, script } from './feature.js';

const RATINGS = 9;

export const area: DescribeArea = (scale, file) => {
  const rows = 20_000 * scale;
  const input = counted(rows, 'survey');
  const job: RuleJob = {
    file: file('surveys.csv'),
    target: 'status',
    from: 'Detractor',
    to: 'Promoter',
    stable: ['type', 'year'],
    flexible: Array.from({ length: RATINGS }, (_, at) => `q${at + 1}`),
    minStable: 0,
    minSupport: [rows / 200, rows / 200],
    minConfidence: [0.6, 0.9],
  };
  const rules = file('rules.json');
  const readSurveys = () => readTable(job.file);
  const readBoth = async () => ({
    book: loadRules(await readJson(rules)),
    table: await readSurveys(),
  });
  const mining = (...flags: string[]): string[] => [...mineArguments(job), ...flags];
  return {
    writeInputs: () =>
      renameSync(
        simulateSurveys({ rows, ratings: RATINGS, highest: 5, noise: 1.1, companies: 12 }).file,
        job.file,
      ),
    features: {
      'Mine rules': {
        input,
        library: on(readSurveys, (table) => mineActionRules(table, { ...job, compat: true })),
        command: mining('--compat', '--out', rules),
        peer: script('action-rules', ['action_rules_fit.py', JSON.stringify(job)]),
      },
      'Mine significant rules': {
        input,
        library: on(readSurveys, (table) => mineSignificantRules(table, job)),
        command: mining('--fdr', '0.05'),
      },
      'Dominant rules': {
        input,
        library: on(readBoth, ({ book }) => dominantRules(book)),
        command: mining('--dominant'),
      },
      'Covering rules': {
        input,
        library: on(readBoth, ({ book, table }) => coveringRules(book, table)),
        command: mining('--cover'),
      },
      'Apply rules': {
        input,
        library: on(readBoth, ({ book, table }) => applyRules(book, table)),
        command: ['rules', 'apply', rules, job.file],
      },
      'Validate rules': {
        input,
        library: on(readBoth, ({ book, table }) => validateRules(book, table)),
        command: ['rules', 'validate', rules, job.file],
      },
      'Cross-validate rules': {
        input,
        library: on(readSurveys, (table) => crossValidateRules(table, job)),
      },
      HAMIS: {
        input,
        library: on(readSurveys, (table) =>
          mineCompanies(table, { company: 'company', target: job.target, flexible: job.flexible }),
        ),
      },
    },
  };
};
