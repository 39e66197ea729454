import { html, type Markup } from '@nextbest/report';
import type { Action } from '@nextbest/scenario-graph-jsm';

const AGENTS = ['customer', 'company'];
const BLANK: Action = { agent: 'customer', verb: '' };
const FEWEST_ROWS = 4;

const options = (values: readonly string[], chosen: string): Markup[] =>
  values.map((value) => html`<option${value === chosen && html` selected`}>${value}</option>`);

function row(
  { agent, verb, subject = '', attacks = [] }: Action,
  at: number,
  verbs: readonly string[],
): Markup {
  const number = at + 1;
  return html`<tr>
<td class="number">${number}</td>
<td><select name="agent" aria-label="Agent of action ${number}">${options(AGENTS, agent)}</select></td>
<td><select name="verb" aria-label="Verb of action ${number}">${options(['', ...verbs], verb)}</select></td>
<td><input name="subject" aria-label="Subject of action ${number}" value="${subject}"></td>
<td><input name="attacks" aria-label="Actions that action ${number} attacks" value="${attacks.map((target) => target + 1).join(', ')}"></td>
</tr>`;
}

/** The paper's entry form: a row for each communicative action, and always some to spare. */
export function entryForm(actions: readonly Action[], verbs: readonly string[]): Markup {
  const filled = actions.findLastIndex(({ verb }) => verb !== '') + 1;
  const rows = Array.from({ length: Math.max(filled + 2, FEWEST_ROWS) }, (_, at) =>
    row(actions[at] ?? BLANK, at, verbs),
  );
  return html`<form method="post" action="/actions">
<table>
<colgroup><col width="6%"><col width="23%"><col width="29%"><col><col width="14%"></colgroup>
<thead><tr><th></th><th>Agent</th><th>Verb</th><th>Subject</th><th>Attacks</th></tr></thead>
<tbody>${rows}</tbody>
</table>
<p class="muted">Under Attacks, give the numbers of the earlier actions that one conflicts with. More rows appear as you assess.</p>
<button>Assess these actions</button>
</form>`;
}

/** The rows of a submitted form as they were typed, blank ones included. */
export function readRows(form: URLSearchParams): Action[] {
  const [agents, subjects, attacks] = ['agent', 'subject', 'attacks'].map((name) =>
    form.getAll(name),
  );
  return form.getAll('verb').map((verb, at) => ({
    verb,
    agent: agents[at],
    subject: subjects[at],
    attacks: (attacks[at]?.match(/\d+/g) ?? []).map((number) => Number(number) - 1),
  }));
}

/** The rows that have a verb, or what is wrong with them, in the form's own numbering from 1. */
export function toActions(rows: readonly Action[]): Action[] | string {
  const filled = [...rows.keys()].filter((at) => rows[at].verb !== '');
  for (const at of filled) {
    const stray = rows[at].attacks?.find((target) => target >= at || !filled.includes(target));
    if (stray !== undefined)
      return `Action ${at + 1} can attack only an earlier action, and ${stray + 1} is not one.`;
  }
  return filled.map((at) => ({
    ...rows[at],
    attacks: rows[at].attacks?.map((target) => filled.indexOf(target)),
  }));
}
