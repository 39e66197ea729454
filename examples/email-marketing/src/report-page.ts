import { html, type Markup, page, trusted } from '@nextbest/report';
import { COSTS, type HillstromResult } from './hillstrom.js';
import type { Finding, Simulation } from './paper.js';
import {
  plotAgainstJoint,
  plotAssociations,
  plotCutoffs,
  plotDifferences,
  plotPredictions,
  plotSamples,
  plotStudy,
} from './plots.js';
import type { Study } from './replicate.js';
import { findingRows, hillstromRows, type Rows, studyRows } from './results.js';

const STYLES = `
figure { margin: 8px 0; }
.studies { display: grid; grid-template-columns: repeat(auto-fill, minmax(300px, 1fr)); gap: 8px 32px; }
`;

const table = (rows: Rows): Markup => html`<table>
<tr>${Object.keys(rows[0]).map((name) => html`<th>${name}</th>`)}</tr>
${rows.map((row) => html`<tr>${Object.values(row).map((cell) => html`<td>${cell}</td>`)}</tr>`)}
</table>`;

const card = (title: string, text: string, content: Markup): Markup =>
  html`<section class="card"><h2>${title}</h2><p>${text}</p>${content}</section>`;

const report = (title: string, cards: readonly Markup[]): string =>
  page({ title, styles: STYLES, body: html`<h1>${title}</h1>${cards}` });

export function simulationPage(
  replications: readonly (readonly Simulation[])[],
  findings: readonly Finding[],
  studies: readonly Study[],
): string {
  const all = replications.flat();
  const shown = replications[0].filter(({ quantile }) => [0.25, 0.5, 0.75].includes(quantile));
  const panels = studies.map(
    (study) =>
      html`<div><h3>${study.title}</h3>${trusted(plotStudy(study))}${table(studyRows(study))}</div>`,
  );
  return report('Joint and marginal models of simulated e-mail openings', [
    card(
      'Which findings reproduce',
      `Over ${replications.length} replications of five simulations, at 19 cutoffs each, on rows that no model was fitted on.`,
      table(findingRows(findings)),
    ),
    card(
      'The samples (Figure 3)',
      'An e-mail can be opened only where x + y < 1. A higher quantile makes openings rarer.',
      trusted(plotSamples(shown)),
    ),
    card(
      'What the models predict (Figure 4)',
      'At quantile 0.25. The marginal model of x shows no structure along y.',
      trusted(plotPredictions(shown[0])),
    ),
    card(
      'Combined marginals against the joint model (Figure 5)',
      'The raw product falls far below the diagonal. Multiplying odds and dividing by the base odds brings it back.',
      trusted(plotAgainstJoint(shown[0])),
    ),
    card(
      'Deciding by a cutoff (Figure 6)',
      'An e-mail is sent when its prediction is above the cutoff. Bands are two standard errors over the replications.',
      trusted(plotCutoffs(all, [0.25, 0.5])),
    ),
    card(
      'The joint model less the product (Figure 7)',
      'Above zero, the joint model is better.',
      trusted(plotDifferences(all)),
    ),
    card(
      'Where marginal beats joint',
      'Above zero, the calibrated combination has the lower loss. Bars are two standard errors over the replications; a grey one crosses zero.',
      html`<div class="studies">${panels}</div>`,
    ),
  ]);
}

export function hillstromPage(result: HillstromResult): string {
  return report("Joint and marginal models of Kevin Hillstrom's e-mail experiment", [
    card(
      'Predicting a visit',
      `On every fifth row, where the true rate is ${result.visitRate.toFixed(3)}. A missed visit costs ${COSTS.falseNegative}, and an e-mail that draws none ${COSTS.falsePositive}.`,
      table(hillstromRows(result)),
    ),
    card(
      "Goodman and Kruskal's τ (Figure 2)",
      "The share of a column's variability that knowing the row's variable removes. The diagonal counts each variable's values.",
      trusted(plotAssociations(result.associations)),
    ),
  ]);
}
