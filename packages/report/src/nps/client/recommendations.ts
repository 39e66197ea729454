import type { CompanyAdvice, MetaAction, Recommendation } from '@nextbest/meta-action-triggering';
import Papa from 'papaparse';
import { type Content, html, type Markup } from '../../page.js';
import { percent, tenths, whole } from './figures.js';

export interface Ranked extends Recommendation {
  /** Its position among the company's recommendations, which re-ranking does not change. */
  readonly id: number;
  readonly rank: number;
}

export function headline([best]: readonly Ranked[]): Markup {
  if (best.attractiveness === 0) return html`Nothing is feasible with the sliders as they are.`;
  return html`<b>${best.advice}</b>: about <b>+${whole(best.npsImpact)} NPS points</b>
    (${whole(best.low)} to ${whole(best.high)}), from ${whole(best.customers)} customers.`;
}

export function sliders(advice: CompanyAdvice, scoreOf: (area: string) => number): Markup {
  const bySize = advice.recommendations.toSorted(
    (a, b) => a.metaActions.length - b.metaActions.length || b.npsImpact - a.npsImpact,
  );
  const rows = [...new Set(bySize.flatMap(({ metaActions }) => metaActions))].map((area) => {
    const alone = bySize.find(({ metaActions: [first, more] }) => first === area && !more);
    const value = Math.round(100 * scoreOf(area));
    return html`<label>
      <span class="spread"><span><b>${area}</b>
        ${alone && html`<span class="muted">+${tenths(alone.npsImpact)} alone</span>`}</span>
        <output aria-hidden="true">${value}%</output></span>
      <input type="range" min="0" max="100" step="${value % 5 === 0 ? 5 : 1}" value="${value}"
        data-area="${area}" aria-label="Feasibility of ${area}, in percent">
    </label>`;
  });
  return html`<h3>How feasible is each area?</h3>
    <p class="muted">Set your chance of getting each one done. For several areas the chances multiply.
      Attractiveness is impact times feasibility.</p>${rows}`;
}

export function ranking(ranked: readonly Ranked[], chosen: number): Markup {
  const rows = ranked.map(
    (node) => html`<tr class="${node.id === chosen && 'chosen'}">
      <td class="number">${node.rank}</td>
      <td><button type="button" class="link" data-node="${node.id}">${node.advice}</button></td>
      <td class="number">+${tenths(node.npsImpact)}</td>
      <td class="number">${percent(node.feasibility)}</td>
      <td class="number"><b>${tenths(node.attractiveness)}</b></td>
    </tr>`,
  );
  return html`<table><thead><tr><th class="number">#</th><th>Recommendation</th><th class="number">NPS impact</th>
    <th class="number">Feasibility</th><th class="number">Attractiveness</th></tr></thead>
    <tbody>${rows}</tbody></table>`;
}

function comments({ aspect, kind, complaints, praise, quotations }: MetaAction): Content {
  return html`<h4>${kind === 'fix' ? 'Complaints about' : 'Praise for'} ${aspect}
      <span class="muted">${whole(complaints)} complain, ${whole(praise)} praise</span></h4>
    ${quotations.map(
      ({ text, status, row }) =>
        html`<blockquote><q>${text}</q> <span class="muted whole">${status}, row ${row}</span></blockquote>`,
    )}`;
}

/** Figure 4 of the paper: the rules and comments behind one recommendation. */
export function detail(node: Ranked, advice: CompanyAdvice): Markup {
  const rules = node.rules.map(
    ({ text, customers, npsImpact }) => html`<li>${text}
      <span class="muted whole">${whole(customers)} ${customers === 1 ? 'customer' : 'customers'}, +${tenths(npsImpact)}</span></li>`,
  );
  const actions = node.metaActions.flatMap((area) =>
    advice.metaActions.filter(({ aspect }) => aspect === area),
  );
  return html`<h3>Why: ${node.advice}</h3>
      <p>+${tenths(node.npsImpact)} points (${tenths(node.low)} to ${tenths(node.high)}) would take NPS
        from ${whole(advice.nps)} to ${whole(advice.nps + node.npsImpact)}.</p>
      <h4>Rules ${node.ruleCount > rules.length && html`<span class="muted">the ${rules.length} of ${whole(node.ruleCount)} that do most</span>`}</h4>
      <ul>${rules}</ul>
      ${actions.map(comments)}`;
}

/** The ranking as it stands. A cell that a spreadsheet would run as a formula stays text. */
export function rankingCsv(ranked: readonly Ranked[], labels: Record<string, string>): string {
  const rounded = (value: number): number => Number(value.toFixed(2));
  const rows = ranked.map((node) => ({
    ...labels,
    rank: node.rank,
    recommendation: node.advice,
    areas: node.metaActions.join('; '),
    npsImpact: rounded(node.npsImpact),
    low: rounded(node.low),
    high: rounded(node.high),
    customers: node.customers,
    feasibility: Number(node.feasibility.toFixed(4)),
    attractiveness: rounded(node.attractiveness),
  }));
  // Papa's own pattern misses a formula that spans lines. The mark tells Excel that this is UTF-8.
  return `\uFEFF${Papa.unparse(rows, { escapeFormulae: /^\s*[-+=@－＋＝＠]/ })}\r\n`;
}
