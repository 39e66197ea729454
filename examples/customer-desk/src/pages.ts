import { ACTION_JOINER } from '@nextbest/core';
import type { Recommendation } from '@nextbest/decisioning';
import { ASSESSMENT_STYLES, assessmentView, html, type Markup, page } from '@nextbest/report';
import { ACTIONS, CHANNELS, HOURS, RESPONSES } from './company.js';
import type { Customer, Desk } from './desk.js';

const STYLES = `
main { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(100%, 380px), 1fr)); gap: 0 16px; }
nav a, label { margin-right: 12px; }
label { display: inline-block; margin-bottom: 8px; }
input, select, button { font: inherit; }
#call { grid-column: span 2; }
@media (max-width: 840px) { #call { grid-column: auto; } }
.agent { color: var(--accent); }`;

const percent = (chance: number): string => `${Math.round(100 * chance)}%`;
const card = (id: string, title: string, body: Markup | false | undefined) =>
  body && html`<section class="card" id="${id}"><h2>${title}</h2>${body}</section>`;
const choice = (name: string, options: readonly string[], chosen?: string): Markup =>
  html`<label>${name} <select name="${name}">${options.map((option) => html`<option ${option === chosen && 'selected'}>${option}</option>`)}</select></label>`;

function advice({ actions: [best, ...others], excluded }: Recommendation, outcome: string): Markup {
  const leftOut = (reason: string): string =>
    excluded.flatMap((left) => (left.reason === reason ? left.action : [])).join(', ');
  const reasons = [...new Set(excluded.map(({ reason }) => reason))];
  return html`<p><b>${best?.action ?? 'Do not contact'}</b>${best && `: ${percent(best.value)} chance of ${outcome}`}</p>
${others.map(({ action, value }) => html`<p class="muted">${action}: ${percent(value)}</p>`)}
${reasons.map((reason) => html`<p class="notice">Not ${leftOut(reason)} (${reason})</p>`)}`;
}

function conversation({ client, call, next, contact, birthYear }: Customer): Markup {
  const turns = call?.turns.map(
    ({ speaker, text }) => html`<p class="${speaker}"><b>${speaker}:</b> ${text}</p>`,
  );
  const form = (fields: Markup): Markup =>
    html`<form method="post" action="/${client}/talk">${fields}</form>`;
  const mayCall =
    next.actions.length > 0 && !contact.excluded.some(({ action }) => action.startsWith('call'));
  if (!call)
    return mayCall ? form(html`<button>Call</button>`) : html`<p>The rules forbid a call.</p>`;
  if (call.status !== 'open')
    return html`${turns}<p class="muted">The call is ${call.status.replace('-', ' ')}.</p>`;
  return html`${turns}${form(html`<label>Answer as the customer, born in ${birthYear} <input name="heard" required autofocus autocomplete="off"></label><button>Say</button>`)}`;
}

function outcomeForm({ client, next, contact }: Customer): Markup {
  const [channel, hour] = contact.actions[0]?.action.split(ACTION_JOINER) ?? [];
  return html`<form method="post" action="/${client}/record">
<div>${choice('action', ACTIONS, next.actions[0]?.action)}${choice('channel', CHANNELS, channel)}${choice('hour', HOURS, hour)}</div>
<div>${['reached', ...RESPONSES].map((name) => html`<label><input type="checkbox" name="${name}"> ${name}</label>`)}</div>
<button>Record</button></form>`;
}

export async function customerPage(desk: Desk, customer: Customer): Promise<string> {
  const { client, history, next, contact, assessment } = customer;
  const { balance, age, time } = history[history.length - 1];
  const neighbour = (by: number): string =>
    desk.clients.at((desk.clients.indexOf(client) + by) % desk.clients.length) ?? client;
  const past = history
    .slice(1)
    .map(
      ({ responses }, at) =>
        html`<tr><td>${String(history[at].time).slice(0, 10)}<td>${history[at].action}<td>${responses ?? 'no answer'}`,
    );
  const mayContact = next.actions.length > 0;
  const body = html`<h1>Account ${client}</h1>
<p>Owes $${balance}, aged ${age}. Due on ${String(time).slice(0, 10)}. The company and its customers are simulated.</p>
<nav><a href="/${neighbour(-1)}">Previous account</a><a href="/${neighbour(1)}">Next account</a><a href="/manager">What to fix to raise NPS</a></nav>
<main>
${card('action', 'Next best action', advice(next, 'a payment'))}
${card('contact', 'Channel and local time', mayContact && advice(contact, 'getting through'))}
${card('history', 'History', past.length > 0 ? html`<table><tr><th>Date<th>Action<th>Response${past}</table>` : html`<p>A new account.</p>`)}
${card('call', 'Conversation', conversation(customer))}
${card('outcome', 'What happened', mayContact && outcomeForm(customer))}
</main>
${card('complaint', 'Their complaint: does it hold together?', assessment && (await assessmentView(assessment)))}`;
  return page({ title: `Account ${client}`, body, styles: ASSESSMENT_STYLES + STYLES });
}
