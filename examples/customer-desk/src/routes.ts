import { checkChoice } from '@nextbest/core';
import { npsDashboard } from '@nextbest/report';
import type { Responder } from 'example-complaint-triage/server';
import { ACTIONS, CHANNELS, HOURS, RESPONSES } from './company.js';
import type { Desk, Outcome } from './desk.js';
import { customerPage } from './pages.js';

function readOutcome(form: URLSearchParams): Outcome {
  const chosen = (name: string, choices: readonly string[]): string =>
    checkChoice(name, form.get(name) ?? '', choices);
  return {
    action: chosen('action', ACTIONS),
    channel: chosen('channel', CHANNELS),
    hour: chosen('hour', HOURS),
    reached: form.has('reached'),
    responses: RESPONSES.filter((response) => form.has(response)),
  };
}

export function routes(desk: Desk): Responder {
  const respond: Responder = async (path, form) => {
    const [, client, verb] = path.split('/');
    if (path === '/') return { redirect: `/${desk.clients[0]}` };
    if (path === '/manager')
      return npsDashboard(desk.study, { title: 'What to fix to raise NPS (simulated branches)' });
    if (!desk.clients.includes(client)) return undefined;
    if (!form) return customerPage(desk, await desk.customer(client));
    if (verb === 'talk') await desk.talk(client, form.get('heard') ?? undefined);
    else await desk.record(client, readOutcome(form));
    return { redirect: `/${client}` };
  };
  // One request at a time, so that two outcomes are never written over each other.
  let last: Promise<unknown> = Promise.resolve();
  return (path, form) => {
    const answer = last.then(() => respond(path, form));
    last = answer.catch(() => {});
    return answer;
  };
}
