import type { CompanyAdvice, NpsStudy, Segment } from '@nextbest/meta-action-triggering';
import { html, type Markup } from '../../page.js';
import { dendrogram } from './dendrogram.js';
import { percent, tenths, whole } from './figures.js';

/** One company's NPS, what it rests on, and how it has moved. */
export function overview(advice: CompanyAdvice, history: readonly Segment[]): Markup {
  const { nps, margin, surveys, detractors, passives, promoters } = advice;
  const mix = Object.entries({ Detractor: detractors, Passive: passives, Promoter: promoters });
  const figure = (name: string, value: string | Markup): Markup =>
    html`<div><div class="muted">${name}</div><div class="figure">${value}</div></div>`;
  const trend = history.flatMap(({ period, companies }) =>
    companies
      .filter(({ company }) => company === advice.company)
      .map(
        (then) => html`<span>${period}: <b>${whole(then.nps)}</b> ± ${whole(then.margin)}</span>`,
      ),
  );
  return html`
    ${figure('Net Promoter Score', html`${whole(nps)} <small>± ${whole(margin)}</small>`)}
    ${figure('Surveys', whole(surveys))}
    ${figure('With usable ratings', percent(advice.ratedShare))}
    ${figure('With usable comments', percent(advice.commentedShare))}
    <div class="grow">
      <div class="mix" aria-hidden="true">
        ${mix.map(([status, count]) => html`<div class="${status}" style="flex: ${count}"></div>`)}
      </div>
      <div class="mix-key muted">
        ${mix.map(([status, count]) => html`<span>${percent(count / surveys)} ${status}s</span>`)}
      </div>
    </div>
    ${trend.length > 1 && html`<div class="trend muted"><span>NPS by period</span>${trend}</div>`}`;
}

/** Every company of a segment, beside the HAMIS dendrogram. */
export function allCompanies(segment: Segment, chosen: string): Markup {
  const own = segment.companies.find(({ company }) => company === chosen);
  const rows = segment.companies
    .toSorted((a, b) => b.nps - a.nps)
    .map((advice) => {
      const [first] = advice.recommendations
        .filter(({ metaActions }) => metaActions.length === 1)
        .sort((a, b) => b.npsImpact - a.npsImpact);
      return html`<tr class="${advice === own && 'chosen'}">
        <td><button type="button" class="link" data-company="${advice.company}">${advice.company}</button></td>
        <td class="number">${whole(advice.nps)} <span class="muted">± ${whole(advice.margin)}</span></td>
        <td class="number">${whole(advice.surveys)}</td>
        <td class="number">${percent(advice.ratedShare)}</td>
        <td class="number">${percent(advice.commentedShare)}</td>
        <td>${first ? `${first.advice} (+${tenths(first.npsImpact)})` : '–'}</td>
      </tr>`;
    });
  const learnsFrom = own?.neighbours.length
    ? html`${chosen} also learns from those in green, which have a higher NPS.`
    : own && html`${chosen} learns from its own surveys alone.`;
  return html`<div class="peers">
    <div><h2>All companies</h2><div class="scroll"><table>
      <thead><tr><th>Company</th><th class="number">NPS</th><th class="number">Surveys</th>
        <th class="number">With ratings</th><th class="number">With comments</th>
        <th>Largest single gain</th></tr></thead>
      <tbody>${rows}</tbody>
    </table></div></div>
    <div><h2>Similar companies (HAMIS)</h2>
      <p class="muted">Companies join sooner when their customers judge them alike. ${learnsFrom}</p>
      ${dendrogram(segment.dendrogram, chosen, own?.neighbours ?? [])}
    </div>
  </div>`;
}

const METRICS = [
  ['A', 'Action rules extracted', 'rulesExtracted', whole],
  ['B', 'Rules that cover one of its customers', 'rulesRead', whole],
  ['C', 'B over A', 'readRatio', percent],
  ['D', 'Atomic actions', 'atomicActions', whole],
  ['E', 'Atomic actions triggered', 'triggeredAtomicActions', whole],
  ['F', 'Rules triggered', 'triggeredRules', whole],
  ['G', 'F over B', 'triggeredRatio', percent],
  ['H', 'Meta-actions extracted', 'metaActions', whole],
  ['I', 'Effective meta-nodes', 'effectiveNodes', whole],
  ['J', 'Largest NPS impact', 'maxNpsImpact', tenths],
] as const;

export function dataAndMethod(study: NpsStudy, advice?: CompanyAdvice): Markup {
  const aspects = Object.entries(study.aspects).map(([aspect, seeds]) => {
    const ties = study.matrix.filter(({ metaAction }) => metaAction === aspect);
    const ratings = [...new Set(ties.map(({ attribute }) => attribute))].join(', ');
    return html`<tr><td>${aspect}</td><td>${seeds.join(', ')}</td><td>${ratings || '–'}</td></tr>`;
  });
  const metrics = METRICS.map(
    ([letter, name, key, format]) =>
      advice &&
      html`<tr><td>${letter}</td><td>${name}</td><td class="number">${format(advice.metrics[key])}</td></tr>`,
  );
  return html`<h2>Data and method</h2>
    <p>Scores are on the scale ${study.scale}. Margins and ranges are 95% intervals.
      A comment is usable when it gives an opinion on one of the areas. ${study.notes.join(' ')}</p>
    <details><summary>Areas, and the ratings that they are tied to</summary>
      <table><tr><th>Area</th><th>Seed words</th><th>Ratings</th></tr>${aspects}</table></details>
    ${advice && html`<details><summary>Mining metrics</summary><table>${metrics}</table></details>`}`;
}
