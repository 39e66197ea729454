import { NextbestError } from '@nextbest/core';
import {
  ARC_LEGEND,
  ASSESSMENT_STYLES,
  assessmentView,
  html,
  type Markup,
  page,
} from '@nextbest/report';
import {
  type Action,
  describeModel,
  extractActions,
  pictureAssessment,
  type ScenarioModel,
  type ScenarioRecord,
} from '@nextbest/scenario-graph-jsm';
import { entryForm, readRows, toActions } from './entry-form.js';
import type { Responder } from './server.js';

const SAMPLE =
  'I called the bank about the late fee. The manager promised to cancel the fee, but they refused to refund it. I complained about the service.';

const STYLES = `
main { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(100%, 460px), 1fr)); gap: 0 16px; align-items: start; }
textarea, input, select, button { font: inherit; }
textarea, input, select { width: 100%; padding: 4px 6px; border: 1px solid #8793a3; border-radius: 4px; background: var(--paper); }
table { table-layout: fixed; }
th, td { padding: 3px; border: 0; }
button { margin-top: 6px; padding: 6px 14px; border: 0; border-radius: 6px; color: #fff; background: var(--accent); cursor: pointer; }
@media (max-width: 984px) { #result.answered { order: -1; } }
`;

interface State {
  readonly text: string;
  readonly rows: readonly Action[];
  readonly result?: Markup;
}

const problem = (message: string): Markup => html`<p class="notice" role="alert">${message}</p>`;

async function assess(model: ScenarioModel, record: ScenarioRecord): Promise<Markup> {
  const [scenario] = await model.toScenarios([record]);
  const view = await assessmentView(pictureAssessment(scenario, await model.classify(scenario)));
  return html`${view}${scenario.graph.size > 0 && ARC_LEGEND}`;
}

async function answer(model: ScenarioModel, form: URLSearchParams): Promise<State> {
  const text = form.get('text');
  const typed = { text: text ?? '', rows: readRows(form) };
  try {
    if (text !== null) {
      return {
        text,
        rows: await extractActions(text, model),
        result: await assess(model, { text }),
      };
    }
    const actions = toActions(typed.rows);
    return {
      ...typed,
      result: typeof actions === 'string' ? problem(actions) : await assess(model, { actions }),
    };
  } catch (error) {
    if (!(error instanceof NextbestError)) throw error;
    return { ...typed, result: problem(`This cannot be assessed: ${error.message}`) };
  }
}

/** The page, with the answer to a submitted form if there is one. */
async function triagePage(model: ScenarioModel, form?: URLSearchParams): Promise<string> {
  const { text, rows, result }: State = form
    ? await answer(model, form)
    : { text: SAMPLE, rows: [] };
  const body = html`<h1>Complaint triage</h1>
<p class="muted">Positive means that a complaint holds together, and negative that it does not. The model learned from simulated complaints, so do not judge a real one by it.</p>
<main>
<div>
<form class="card" method="post" action="/text">
<h2><label for="text">Paste a complaint</label></h2>
<textarea id="text" name="text" rows="6">
${text}</textarea>
<button>Assess this text</button>
</form>
<section class="card"><h2>Or enter its actions</h2>${entryForm(rows, model.verbs.verbs)}</section>
<section class="card"><h2>The model</h2>${describeModel(model.summary).map((note) => html`<p>${note}</p>`)}</section>
</div>
<section id="result" class="card${result && ' answered'}">
<h2>Assessment</h2>
${result ?? html`<p class="muted">The graph, the verdict and the evidence will appear here.</p>`}
</section>
</main>`;
  return page({ title: 'Complaint triage', body, styles: ASSESSMENT_STYLES + STYLES });
}

export const triage =
  (model: ScenarioModel): Responder =>
  async (path, form) =>
    ['/', '/text', '/actions'].includes(path) ? triagePage(model, form) : undefined;
