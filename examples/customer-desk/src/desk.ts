import { mkdir } from 'node:fs/promises';
import { join } from 'node:path';
import { mineCompanies } from '@nextbest/action-rules';
import { createRandom } from '@nextbest/core';
import { trainCrn } from '@nextbest/crn-model';
import { recommend } from '@nextbest/decisioning';
import { type Conversation, startConversation } from '@nextbest/dialogue-cloning';
import { trainMarginal } from '@nextbest/marginal-models';
import { simulateSurveys, studySurveys } from '@nextbest/meta-action-triggering';
import { pictureAssessment, trainScenarioModel } from '@nextbest/scenario-graph-jsm';
import { cloneCollector } from 'example-collection-agent/agent';
import { SAMPLE_CASE } from 'example-collection-agent/library';
import { simulateComplaint, simulateComplaints } from 'example-complaint-triage/complaints';
import { ACTION_RULES, CONTACT_RULES, simulateLogs } from './company.js';
import { Ledger } from './ledger.js';

/** The hand-overs that the contact rules must hear of, as responses in the log. */
const OBJECTIONS = new Map([
  ['stop', 'stop request'],
  ['dispute', 'dispute'],
]);

export interface Outcome {
  readonly action: string;
  readonly channel: string;
  readonly hour: string;
  readonly reached: boolean;
  readonly responses: readonly string[];
}

/** Trains all six libraries for one simulated company, on the logs in `folder`. */
export async function openDesk(folder: string, customers = 3000) {
  await mkdir(folder, { recursive: true });
  const simulated = simulateLogs(customers);
  const decisions = await Ledger.open(join(folder, 'decisions.csv'), simulated.decisions);
  const contacts = await Ledger.open(join(folder, 'contacts.csv'), simulated.contacts);
  const surveys = simulateSurveys({ companies: 4 });

  const actionModel = await trainCrn(decisions.rows);
  const contactModel = await trainMarginal(contacts.rows, { action: ['channel', 'hour'] });
  const agent = await cloneCollector();
  const complaintModel = await trainScenarioModel(simulateComplaints(150));
  const study = await studySurveys(surveys.rows, {
    ...surveys.columns,
    aspects: surveys.aspects,
    mine: mineCompanies,
  });
  const calls = new Map<string, Conversation>();

  async function customer(client: string) {
    const history = decisions.history(client);
    const [next] = (await recommend(actionModel, history, { rules: ACTION_RULES })).recommendations;
    const [contact] = (
      await recommend(contactModel, contacts.history(client), { rules: CONTACT_RULES })
    ).recommendations;
    const random = createRandom(Number(client.slice(1)));
    const complained = history.some(({ responses }) => String(responses).includes('complained'));
    const [complaint] = complained
      ? await complaintModel.toScenarios([
          { id: client, text: simulateComplaint(random, random.uniform() < 0.5) },
        ])
      : [];
    const assessment =
      complaint && pictureAssessment(complaint, await complaintModel.classify(complaint));
    return {
      client,
      history,
      next,
      contact,
      assessment,
      call: calls.get(client)?.save(),
      birthYear: caseOf(client).birthYear,
    };
  }

  function caseOf(client: string) {
    const [{ balance, age, time }] = decisions.history(client).slice(-1);
    return {
      ...SAMPLE_CASE,
      name: `the holder of account ${client}`,
      birthYear: new Date(String(time)).getUTCFullYear() - Number(age),
      amount: `$${balance}`,
      instalment: `$${Math.ceil(Number(balance) / 6)}`,
    };
  }

  /** Starts a call, or goes on with one in which the customer has just said `heard`. */
  async function talk(client: string, heard?: string): Promise<void> {
    const call = calls.get(client) ?? startConversation(agent, { caseData: caseOf(client) });
    calls.set(client, call);
    const { reason } = await (heard === undefined ? call.open() : call.respond(heard));
    const objection = OBJECTIONS.get(reason ?? '');
    if (objection) await decisions.hear(client, objection);
  }

  async function record(
    client: string,
    { action, channel, hour, reached, responses }: Outcome,
  ): Promise<void> {
    const reward = Number(responses.includes('paid'));
    await decisions.record(client, { action, reward }, { responses: responses.join(';') });
    await contacts.record(client, { channel, hour, reward: Number(reached) });
    calls.delete(client);
  }

  const clients = [...new Set(decisions.rows.map(({ client }) => String(client)))];
  return { clients, study, customer, talk, record };
}

export type Desk = Awaited<ReturnType<typeof openDesk>>;
export type Customer = Awaited<ReturnType<Desk['customer']>>;
