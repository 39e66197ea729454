import { scaleLinear, scaleSqrt } from 'd3-scale';
import { html, type Markup } from '../../page.js';
import { abridge, percent, tenths } from './figures.js';
import type { Ranked } from './recommendations.js';

const [WIDTH, HEIGHT] = [820, 380];
const MARGIN = { top: 36, right: 60, bottom: 44, left: 62 };
/** More would hide each other; the ranking lists the rest. */
const MOST_BUBBLES = 8;
const [CHARACTER_WIDTH, LINE_HEIGHT] = [7, 14];

type Box = readonly [left: number, top: number, right: number, bottom: number];
const overlap = (a: Box, b: Box): boolean =>
  a[0] < b[2] && b[0] < a[2] && a[1] < b[3] && b[1] < a[3];

/** Where a label could go inside the chart: above or below a bubble, then beside it. */
function placesAround(cx: number, cy: number, r: number, width: number): Box[] {
  const lefts = [cx - width / 2, cx - r, cx + r - width].map((left) =>
    Math.min(Math.max(left, MARGIN.left), WIDTH - width),
  );
  const corners = [
    ...lefts.flatMap((left) => [cy - r - 2 - LINE_HEIGHT, cy + r + 2].map((top) => [left, top])),
    ...[cx + r + 3, cx - r - 3 - width].map((left) => [left, cy - LINE_HEIGHT / 2]),
  ];
  return corners
    .map(([left, top]): Box => [left, top, left + width, top + LINE_HEIGHT])
    .filter(
      ([left, top, right, bottom]) =>
        left >= MARGIN.left && top >= 0 && right <= WIDTH && bottom <= HEIGHT - MARGIN.bottom,
    );
}

/** Figure 3 of the paper: impact across, feasibility up, and attractiveness as colour. */
export function bubbleChart(ranked: readonly Ranked[], chosen: number): Markup {
  const shown = ranked.filter(({ id }, rank) => rank < MOST_BUBBLES || id === chosen);
  const largest = (of: (node: Ranked) => number): number => Math.max(...ranked.map(of)) || 1;
  const x = scaleLinear([0, largest((n) => n.npsImpact)], [MARGIN.left, WIDTH - MARGIN.right]).nice(
    8,
  );
  const y = scaleLinear([0, 1], [HEIGHT - MARGIN.bottom, MARGIN.top]);
  const radius = scaleSqrt([0, largest((n) => n.customers)], [8, 19]);
  const best = largest((n) => n.attractiveness);
  const colour = scaleLinear([0, best], ['#e4edf9', '#123f85']);

  const placed = shown.map((node) => ({
    node,
    cx: x(node.npsImpact),
    cy: y(node.feasibility),
    r: radius(node.customers),
  }));
  const taken: Box[] = placed.map(({ cx, cy, r }) => [cx - r, cy - r, cx + r, cy + r]);
  const bubbles = placed.map(({ node, cx, cy, r }) => {
    // The more attractive bubbles choose first; a name that finds no room is left to the tooltip.
    const name = abridge(node.metaActions.join(' + '), 44);
    const places = placesAround(cx, cy, r, name.length * CHARACTER_WIDTH);
    const box =
      places.find((place) => !taken.some((other) => overlap(place, other))) ??
      (node.id === chosen ? places[0] : undefined);
    if (box) taken.push(box);
    const summary = `${node.advice}: ${tenths(node.npsImpact)} NPS points, ${percent(node.feasibility)} feasible`;
    return html`<g class="bubble" role="button" tabindex="0" data-node="${node.id}"
      aria-pressed="${String(node.id === chosen)}" aria-label="${node.rank}. ${summary}">
      <title>${summary}</title>
      <circle cx="${cx}" cy="${cy}" r="${r}" fill="${colour(node.attractiveness)}"/>
      <text class="rank" x="${cx}" y="${cy + 4.5}"
        style="fill: ${node.attractiveness > 0.55 * best ? '#fff' : '#1c2430'}">${node.rank}</text>
      ${box && html`<text class="name" x="${(box[0] + box[2]) / 2}" y="${box[3] - 3}">${name}</text>`}
    </g>`;
  });

  const across = x.ticks(8).map(
    (tick) => html`<line class="grid" x1="${x(tick)}" x2="${x(tick)}" y1="${y(0)}" y2="${y(1)}"/>
      <text x="${x(tick)}" y="${y(0) + 17}" text-anchor="middle">${tick > 0 && '+'}${tick}</text>`,
  );
  const up = y.ticks(5).map(
    (
      tick,
    ) => html`<line class="grid" x1="${x(0)}" x2="${x.range()[1]}" y1="${y(tick)}" y2="${y(tick)}"/>
      <text x="${x(0) - 8}" y="${y(tick) + 4}" text-anchor="end">${percent(tick)}</text>`,
  );
  // Drawn last, the most attractive bubble is on top.
  return html`<svg viewBox="0 0 ${WIDTH} ${HEIGHT}" role="group" aria-label="Bubble chart of the recommendations">
    <g aria-hidden="true">${across}${up}
      <text x="${WIDTH / 2}" y="${HEIGHT - 6}" text-anchor="middle">NPS impact, in points</text>
      <text transform="translate(13 ${y(0.5)}) rotate(-90)" text-anchor="middle">Feasibility</text>
    </g>${bubbles.reverse()}</svg>
    <p class="muted">Up and to the right is better. Darker is more attractive; larger reaches more customers.
      ${shown.length < ranked.length && `Showing the first ${shown.length} of ${ranked.length}.`}</p>`;
}
