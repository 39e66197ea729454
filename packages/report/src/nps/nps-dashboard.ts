import { readFileSync } from 'node:fs';
import type { CompanyAdvice, NpsStudy } from '@nextbest/meta-action-triggering';
import { html, page } from '../page.js';
import { STYLES } from './styles.js';

export interface DashboardOptions {
  readonly title?: string;
}

/** Quotations are shown only behind a recommendation, and the page carries no others. */
function withoutUnusedQuotations(advice: CompanyAdvice): CompanyAdvice {
  const used = new Set(advice.recommendations.flatMap(({ metaActions }) => metaActions));
  const metaActions = advice.metaActions.map((action) =>
    used.has(action.aspect) ? action : { ...action, quotations: [] },
  );
  return { ...advice, metaActions };
}

const shorten = (_: string, value: unknown): unknown =>
  typeof value === 'number' ? Number(value.toFixed(3)) : value;

/** The interactive dashboard of a study, as one HTML file that works offline. */
export function npsDashboard(study: NpsStudy, options: DashboardOptions = {}): string {
  const { title = 'What to fix to raise NPS' } = options;
  const segments = study.segments.map((segment) => ({
    ...segment,
    companies: segment.companies.map(withoutUnusedQuotations),
  }));
  const body = html`
<header>
  <h1>${title}</h1>
  <form id="filters" aria-label="Choose the surveys"></form>
</header>
<noscript><p class="notice">This dashboard needs JavaScript.</p></noscript>
<main>
  <section class="card" id="overview" aria-label="NPS overview"></section>
  <section class="card" aria-labelledby="advice-title">
    <h2 id="advice-title">What to fix first</h2>
    <p id="headline" role="status"></p>
    <div id="company-notes"></div>
    <div id="advice">
      <div class="explorer">
        <form id="sliders" aria-label="Feasibility"></form>
        <div id="bubbles"></div>
      </div>
      <div class="pair">
        <div>
          <h3 class="with-button">Ranking <button type="button" id="export">Export CSV</button></h3>
          <div id="ranking" class="scroll"></div>
        </div>
        <div id="detail" role="region" aria-label="Rules and comments" tabindex="-1"></div>
      </div>
    </div>
    <p class="muted">These figures are associations in survey data, not proven causes.
      ${
        study.adjusted
          ? 'Each is the gain expected if the ratings in those areas rose for every Detractor and Passive that a rule covers, while their other ratings stayed as they are.'
          : 'They are not adjusted for the other ratings, so areas that move together each get the credit for all.'
      }</p>
  </section>
  <section class="card" id="companies" aria-label="All companies"></section>
  <section class="card" id="method" aria-label="Data and method"></section>
</main>`;
  return page({
    title,
    body,
    styles: STYLES,
    data: JSON.parse(JSON.stringify({ ...study, segments }, shorten)),
    script: readFileSync(new URL(import.meta.resolve('#dashboard')), 'utf8'),
  });
}
