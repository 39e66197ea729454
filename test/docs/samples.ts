import { cpSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { simulateCustomers } from '../../examples/churn-rules/src/simulated-customers.js';
import { simulateTranscripts } from '../../examples/collection-agent/src/calls.js';
import { simulateComplaints } from '../../examples/complaint-triage/src/complaints.js';
import { simulatePortfolio } from '../../examples/debt-collection/src/portfolio.js';
import { FEW_DECISIONS, simulateCampaign } from '../../examples/email-marketing/src/campaign.js';
import { createRandom } from '../../packages/core/dist/index.js';
import { writeCsv, writeModel } from '../../packages/io/dist/index.js';
import { trainBoosted } from '../../packages/marginal-models/dist/index.js';
import { simulateSurveys } from '../../packages/meta-action-triggering/dist/index.js';
import { ROOT } from './pages.js';

/** By file name: the rows of a table, or the file's text. */
type Samples = Record<string, readonly object[] | string>;

const jsonLines = (rows: readonly object[]): string =>
  rows.map((row) => `${JSON.stringify(row)}\n`).join('');
const example = (path: string): string => readFileSync(join(ROOT, 'examples', path), 'utf8');

const decisions = simulatePortfolio(100, 1).log;
const portfolio = decisions.map((row) => ({ ...row, region: row.zone.replace('America/', '') }));
const survey = simulateSurveys({ companies: 2, surveys: 200 });

function collections(): Samples {
  const events = portfolio.flatMap(({ client, time, action, reward }) => {
    if (!action) return [];
    const later = new Date(Date.parse(time) + 3_600_000).toISOString();
    const answer = { client, time: later, event: reward ? 'payment' : 'opened' };
    return [
      { client, time, event: action === 'call' ? 'call' : 'email', amount: null },
      { ...answer, amount: reward ? 50 : null },
    ];
  });
  const open = portfolio.filter(({ action }) => !action);
  return {
    'decisions.csv': decisions,
    'log.csv': portfolio,
    'rules.json': example('debt-collection/us-contact-rules.json'),
    'events.csv': events,
    'accounts.csv': open.map(({ client, region, balance }) => ({ client, region, balance })),
  };
}

/** As a spreadsheet saves them where the decimal mark is a comma. */
function sheets(): Samples {
  const sheet = (title: string, header: string, rows: unknown[][]): string =>
    [title, '', header, ...rows.map((row) => row.join(';'))].join('\r\n');
  const date = (time: string): string => time.slice(0, 10).split('-').reverse().join('.');
  const money = (amount: number): string => amount.toFixed(2).replace('.', ',');
  const contacts = decisions.flatMap(({ client, time, action, reward = 0, balance, age }) =>
    action ? [[client, date(time), action, money(49.5 * reward), money(balance), age]] : [],
  );
  const answers = survey.rows.map((row) => {
    const { company, score, speed, price, comment } = row;
    return [company, date(row.date), score, speed, price, comment];
  });
  return {
    'contacts.csv': sheet(
      'Contacts',
      'Account No.;Date;Contact;Paid (€);Balance (€);Age',
      contacts,
    ),
    'survey.csv': sheet('Survey', 'Branch;Date;Would recommend;Speed;Price;Remarks', answers),
  };
}

function mailings(): Samples {
  const { rows } = simulateCampaign(600, createRandom(1), FEW_DECISIONS);
  const visits = rows.map(({ reward, ...row }) => ({ ...row, visit: reward }));
  return {
    'mailings.csv': [...rows, { engagement: 1, age: 0, specialist: 1 }],
    'train.csv': visits.slice(0, 400),
    'valid.csv': visits.slice(400),
  };
}

function churn(): Samples {
  const customers = simulateCustomers(900);
  return {
    'telco.csv': customers.slice(0, 600),
    'this-month.csv': customers.slice(600, 620),
    'next-quarter.csv': customers.slice(600),
  };
}

function surveys(): Samples {
  const { rows, aspects } = survey;
  const labelled = rows.map((row) => ({
    ...row,
    dealer: row.company,
    year: row.date.slice(0, 4),
    status: row.score > 8 ? 'Promoter' : row.score > 6 ? 'Passive' : 'Detractor',
  }));
  return {
    'surveys.csv': labelled,
    'reviews.csv': rows.slice(0, 200),
    'aspects.json': JSON.stringify(aspects),
  };
}

function scenarios(): Samples {
  const complaints = simulateComplaints(75);
  return {
    'cases.jsonl': jsonLines(complaints.slice(0, 60)),
    'held-out.jsonl': jsonLines(complaints.slice(60)),
    'new.jsonl': jsonLines(complaints.slice(72).map(({ id, text }) => ({ id, text }))),
    'zoo.cxt': 'B\n\n3\n3\n\ncat\nhen\nbat\nfur\nwings\neggs\nX..\n.XX\nXX.\n',
    'pets.csv': 'pet,fur,legs\ncat,yes,4\nhen,no,2\nrat,yes,4\n',
  };
}

function calls(): Samples {
  const transcripts = simulateTranscripts(14);
  return {
    'calls.jsonl': jsonLines(transcripts.slice(0, 12)),
    'other-calls.jsonl': jsonLines(transcripts.slice(12)),
    'scripts.json': example('collection-agent/scripts.json'),
    'case.json': example('collection-agent/case.json'),
  };
}

/** Small simulated files, under the names that the pages use. */
export async function writeSamples(folder: string): Promise<void> {
  const samples = {
    ...collections(),
    ...mailings(),
    ...churn(),
    ...surveys(),
    ...scenarios(),
    ...sheets(),
    ...calls(),
  };
  mkdirSync(folder);
  for (const [name, content] of Object.entries(samples)) {
    if (typeof content === 'string') writeFileSync(join(folder, name), content);
    else await writeCsv(join(folder, name), content);
  }
  await writeModel(join(folder, 'collections.model'), await trainBoosted(portfolio));
  cpSync(join(ROOT, 'test/fixtures/first-release/dialogue.model.gz'), join(folder, 'agent.model'));
}
