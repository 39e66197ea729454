import {
  counted,
  type Estimate,
  type Evaluation,
  type Overlap,
  type PolicyValue,
} from '@nextbest/core';
import { html, type Markup } from '../page.js';
import { scaleOver } from './chart.js';
import { card, folded, length, table } from './layout.js';
import { count, figure, percent, sentence, signed } from './wording.js';

type Row = readonly [label: string, estimate: Estimate, colour?: string];

/** Estimates on one scale. Gains are drawn against zero. */
function intervals(title: string, rows: readonly Row[], areGains = false): Markup {
  const ends = rows.flatMap(([, { low, high }]) => [low, high]);
  const scale = scaleOver(areGains ? [...ends, 0] : ends, [0, 1]);
  const format = areGains ? signed : figure;
  const [from, to] = scale.domain();
  const tick = scale.tickFormat(5, ',~f');
  const draw = ([, { value, low, high }, colour = 'var(--accent)']: Row): Markup =>
    html`<div class="interval" style="color:${colour}">${areGains && html`<s style="left:${length(scale(0))}"></s>`}<i style="left:${length(scale(low))};width:${length(scale(high) - scale(low))}"></i><b style="left:${length(scale(value))}"></b></div>`;
  return html`<div class="estimates">${table(rows, [
    { title, cell: ([label]) => label },
    { title: 'Estimate', cell: ([, { value }]) => format(value) },
    { title: '95% interval', cell: ([, { low, high }]) => `${format(low)} to ${format(high)}` },
    {
      title: html`<div class="ends"><span>${tick(from)}</span><span>${tick(to)}</span></div>`,
      kind: 'chart',
      cell: draw,
    },
  ])}</div>`;
}

const colourOfGain = ({ low, high }: Estimate): string =>
  `var(--${low > 0 ? 'good' : high < 0 ? 'bad' : 'muted'})`;

function comparisons(policy: PolicyValue): Markup {
  const { logged, gainOverLogged, bestConstant } = policy;
  const values: Row[] = [
    ['Following the recommendations', policy],
    ['What was done', logged, 'var(--muted)'],
  ];
  const gains: Row[] = [['Over what was done', gainOverLogged, colourOfGain(gainOverLogged)]];
  if (bestConstant) {
    const always = `choosing “${bestConstant.action}”`;
    values.push([`Always ${always} (best single action)`, bestConstant, 'var(--muted)']);
    gains.push([`Over always ${always}`, bestConstant.gain, colourOfGain(bestConstant.gain)]);
  }
  return html`${intervals('Value per decision', values)}${intervals('Gain from the recommendations', gains, true)}
<p class="muted">A gain whose interval crosses the upright line at zero could be chance.</p>`;
}

function describeOverlap({
  rows,
  matches,
  effectiveRows,
  meanWeight,
  propensities,
}: Overlap): Markup {
  return html`<p class="muted">The log took the recommended action in ${count(matches)} of ${counted(rows, 'decision')} (${percent(matches / rows || 0)}). Weighted by their ${propensities} chances, these are worth ${counted(Math.round(effectiveRows), 'plain observation')}. The mean weight is ${figure(meanWeight)}; it is near 1 when the log covers the recommendations well.</p>`;
}

export function policyValueCard({ policy, reason = '', overlap }: Evaluation): Markup {
  const title = 'What the recommendations would earn';
  if (!policy) {
    const notice = html`<p class="notice"><b>No figure.</b> ${sentence(reason)}</p>`;
    return card(
      'value',
      title,
      'It can be estimated only where the log tried the recommended actions too.',
      notice,
      overlap.rows > 0 && folded('How far the log overlaps with them', describeOverlap(overlap)),
    );
  }
  const label = policy.observational
    ? html`<span class="tag caution">Observational</span> The log’s actions are not known to have been drawn at random, so this is an association.`
    : html`<span class="tag good">Randomised</span> The log’s actions were drawn at random.`;
  return card(
    'value',
    title,
    html`${label} Values are for one decision at a time, net of any costs.`,
    comparisons(policy),
    folded(
      'How it was estimated',
      intervals('Estimator', [
        ['Doubly robust, used above', policy],
        ['Self-normalised', policy.selfNormalised],
        ['Inverse propensity', policy.ips],
      ]),
      describeOverlap(overlap),
    ),
  );
}
