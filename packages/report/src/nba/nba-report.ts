import { counted, type NbaReportData, quoteList, type UnseenValues } from '@nextbest/core';
import { html, page } from '../page.js';
import { aboutCard } from './about-model.js';
import { liftCard, mixCard } from './actions.js';
import { breakdownCard } from './breakdown.js';
import { accuracyCard, calibrationCard, learningCard } from './fit.js';
import { funnelCard } from './funnel.js';
import { folded, list, sideBySide } from './layout.js';
import { createPalette } from './palette.js';
import { planPart } from './plan.js';
import { policyValueCard } from './policy-value.js';
import { stateMapCard } from './state-map.js';
import { STYLES } from './styles.js';
import { verdicts } from './verdicts.js';

const describeUnseen = ({ column, values, rows }: UnseenValues): string =>
  `In ${counted(rows, 'row')}, “${column}” has a value that training never saw, scored as unknown: ${quoteList(values)}.`;

/**
 * The next-best-action report as one HTML file, with no script and nothing to download. It opens
 * with what a manager must know, and ends with what an analyst would check.
 */
export function nbaReport(data: NbaReportData): string {
  const { title = 'Next best actions', model, evaluation, plan } = data;
  const palette = createPalette(data);
  const unseen = [...evaluation.unseen, ...(plan?.unseen ?? [])].map(describeUnseen);
  const unequal = [...evaluation.breakdowns, ...(plan?.breakdowns ?? [])]
    .filter(({ disparities }) => disparities.length > 0)
    .map(
      ({ column }) =>
        `The recommendations treat groups unequally by “${column}”; see “Who gets what”.`,
    );
  const notes = [...new Set([...evaluation.notes, ...unequal, ...unseen])];
  // Where there is a list to act on, its own exclusions and groups matter more than these.
  const screening = [
    funnelCard('funnel', evaluation.funnel),
    ...evaluation.breakdowns.map((breakdown, at) =>
      breakdownCard(`groups-${at}`, breakdown, palette),
    ),
  ].filter(Boolean);
  const body = html`<header><h1>${title}</h1>
<p class="muted">Tested on ${counted(evaluation.rows, 'past decision')} about ${counted(evaluation.clients, 'client')}. The model was fitted on none of those decisions.</p></header>
<main>
${verdicts(evaluation)}
${notes.length > 0 && html`<section class="card" id="notes"><h3>Before you act on this</h3>${list(notes)}</section>`}
<h2 class="part">The recommendations, tried on past decisions</h2>
${policyValueCard(evaluation)}
${sideBySide(mixCard(evaluation), liftCard(evaluation))}
${plan && screening.length > 0 ? folded('Exclusions and groups on past decisions', screening) : screening}
${plan && planPart(plan, palette)}
<h2 class="part">The model behind them</h2>
${sideBySide(calibrationCard(evaluation.calibration), learningCard(model.training))}
${stateMapCard(evaluation.states, palette)}
${sideBySide(accuracyCard(evaluation), aboutCard(model))}
</main>`;
  return page({ title, body, styles: STYLES });
}
