import {
  createCheckpoint,
  type ScenarioReportData,
  type TaskOptions,
  type Verdict,
} from '@nextbest/core';
import { html, type Markup, page } from '../page.js';
import { ARC_LEGEND, ASSESSMENT_STYLES, assessmentView, verdictBadge } from './assessment-view.js';

const VERDICTS: readonly Verdict[] = ['positive', 'negative', 'contradictory', 'undetermined'];
const MOST_CASES = 1000;
const CASES_OPEN = 3;

// The boxes filter by CSS alone, so the page needs no script.
const STYLES = `
summary { cursor: pointer; font-weight: 600; }
details[open] > summary .verdict { display: none; }
details.card { margin-top: 8px; padding-block: 10px; }
fieldset { margin: 12px 0 0; padding: 0; border: 0; }
label { display: inline-block; margin: 4px 16px 4px 0; }
${VERDICTS.map((verdict) => `body:has(#show-${verdict}:not(:checked)) [data-verdict="${verdict}"] { display: none; }`).join('\n')}
`;

/** An offline page with each case's verdict, its evidence, and its graph with the match highlighted. */
export async function scenarioReport(
  data: ScenarioReportData,
  options: TaskOptions = {},
): Promise<string> {
  const { title = 'Scenario assessments', notes, cases } = data;
  const checkpoint = createCheckpoint(options);
  const shown = cases.slice(0, MOST_CASES);
  const cards: Markup[] = [];
  for (const [done, assessment] of shown.entries()) {
    await checkpoint({ stage: 'drawing', done, total: shown.length });
    cards.push(html`<details class="card" data-verdict="${assessment.verdict}"${done < CASES_OPEN && html` open`}>
<summary>${assessment.id} ${verdictBadge(assessment.verdict)}</summary>
${await assessmentView(assessment)}
</details>`);
  }
  const filters = VERDICTS.map((verdict) => {
    const count = cases.filter((own) => own.verdict === verdict).length;
    return html`<label><input type="checkbox" id="show-${verdict}" checked> ${verdictBadge(verdict)} ${count}</label>`;
  });
  const body = html`<h1>${title}</h1>
<section class="card">
${notes.map((note) => html`<p>${note}</p>`)}
<fieldset aria-label="Verdicts to show">${filters}</fieldset>
${ARC_LEGEND}
${shown.length < cases.length && html`<p class="notice">The counts are of all ${cases.length} cases. Only the first ${shown.length} are drawn.</p>`}
</section>
${cards}`;
  return page({ title, body, styles: ASSESSMENT_STYLES + STYLES });
}
