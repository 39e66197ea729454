import type { Evidence, PicturedAssessment, Verdict } from '@nextbest/core';
import { type Content, html, type Markup } from '../page.js';
import { drawing } from './drawing.js';

export const ASSESSMENT_STYLES = `
.verdict { padding: 2px 10px; border-radius: 12px; color: #fff; background: var(--muted); font-weight: 600; white-space: nowrap; }
.verdict.positive { background: var(--good); }
.verdict.negative { background: var(--bad); }
.verdict.contradictory { background: var(--caution); }
.assessment { display: flex; flex-wrap: wrap; gap: 8px 24px; margin-top: 8px; }
.assessment figure { flex: 0 1 auto; min-width: min(100%, 260px); max-width: min(100%, 520px); margin: 0 auto; text-align: center; }
.assessment > div { flex: 1 1 320px; min-width: 0; }
.complaint { margin: 8px 0; padding: 8px 12px; background: var(--ground); white-space: pre-wrap; }
mark { color: inherit; }
mark.positive { background: #c9edd8; }
mark.negative { background: #f8d3d0; }
.reason { margin: 10px 0; padding-left: 12px; border-left: 4px solid var(--good); }
.reason.negative { border-color: var(--bad); }
.reason ul { margin: 4px 0; padding-left: 0; list-style: none; }
.reason .brief { display: inline-block; margin-right: 12px; }
.reason code { font-size: 13px; }
`;

export const verdictBadge = (verdict: Verdict): Markup =>
  html`<span class="verdict ${verdict}">${verdict}</span>`;

/** The complaint, with the clauses that the highlighted reasons match. */
function markedText(text: string, reasons: readonly Evidence[]): Content {
  const spans = reasons
    .flatMap(({ favours, actions }) =>
      actions.flatMap(({ span }) => (span ? { span, favours } : [])),
    )
    .sort((a, b) => a.span[0] - b.span[0]);
  const parts: Content[] = [];
  let done = 0;
  for (const { span, favours } of spans) {
    const start = Math.max(span[0], done);
    if (span[1] <= start) continue;
    parts.push(
      text.slice(done, start),
      html`<mark class="${favours}">${text.slice(start, span[1])}</mark>`,
    );
    done = span[1];
  }
  return [parts, text.slice(done)];
}

function reasonView(evidence: Evidence, isHighlighted: boolean): Markup {
  const { favours, relation, hypothesis, weight, support, counterExamples, cases, actions } =
    evidence;
  const own = evidence.class;
  const other = own === 'positive' ? 'negative' : 'positive';
  const facts = [
    weight !== undefined && `weight ${weight.toFixed(2)}`,
    isHighlighted && 'highlighted',
  ].filter(Boolean);
  const matches = actions.map(({ index, action, text }) =>
    text
      ? html`<li><b>${index + 1}. ${action}</b> <q>${text}</q></li>`
      : html`<li class="brief">${action} (no. ${index + 1})</li>`,
  );
  return html`<div class="reason ${favours}">
<p><b>For ${favours}</b>${facts.length > 0 && html` <span class="muted">(${facts.join(', ')})</span>`}: it ${relation} <code>${hypothesis}</code></p>
${own === favours && html`<ul>${matches}</ul>`}
<p class="muted">Training cases that have it: ${support} ${own} (${cases.join(', ')}${support > cases.length && ', …'}) and ${counterExamples} ${other}.</p>
</div>`;
}

/** One case: its verdict, its graph and its evidence. It needs {@link ASSESSMENT_STYLES}. */
export async function assessmentView(assessment: PicturedAssessment): Promise<Markup> {
  const { verdict, confidence, reason, evidence, highlighted, text, dot, budgetReached } =
    assessment;
  const chance =
    confidence !== null &&
    ` The chance that this is right is about ${Math.min(Math.round(confidence * 100), 99)}%.`;
  return html`<p>${verdictBadge(verdict)} ${reason}${chance}</p>
${budgetReached && html`<p class="notice">A subgraph search reached its budget.</p>`}
<div class="assessment">
<figure>${await drawing(dot, `The graph of case ${assessment.id}`)}</figure>
<div>
${
  text &&
  html`<p class="complaint">${markedText(
    text,
    highlighted.map((place) => evidence[place]),
  )}</p>`
}
${evidence.map((own, place) => reasonView(own, highlighted.includes(place)))}
</div>
</div>`;
}

export const ARC_LEGEND: Markup = html`<p class="muted">A thick arc joins actions on one subject, or acts of one turn; a thin arc joins others. A dashed arc leads from an action to a later one that attacks it or follows from it.</p>`;
