import { counted, type StatePoint } from '@nextbest/core';
import { scaleLinear } from 'd3-scale';
import { html, type Markup } from '../page.js';
import { scaleOver } from './chart.js';
import { card } from './layout.js';
import type { Palette } from './palette.js';
import { figure } from './wording.js';

const WIDTH = 360;
const HEIGHT = 280;
const PADDING = 8;
const SHADES = ['#f2c14e', '#2a9d8f', '#231a5c'];

/** The same points three times over, so that the eye can compare a region across them. */
export function stateMapCard(states: readonly StatePoint[], palette: Palette): Markup {
  const title = 'Map of client states';
  if (states.length === 0) {
    return card(
      'states',
      title,
      'There is none: only a recurrent model keeps a state for each client.',
    );
  }
  const x = scaleOver(
    states.map((state) => state.x),
    [PADDING, WIDTH - PADDING],
  );
  const y = scaleOver(
    states.map((state) => state.y),
    [HEIGHT - PADDING, PADDING],
  );
  // A few extreme predictions would leave all the others one shade.
  const sorted = states.map(({ predicted }) => predicted).sort((a, b) => a - b);
  const [low, high] = [0.02, 0.98].map((share) => sorted[Math.round(share * (sorted.length - 1))]);
  const shade = scaleLinear([low, (low + high) / 2, high], SHADES).clamp(true);

  const panel = (caption: string, colourOf: (state: StatePoint) => string, key: Markup): Markup =>
    html`<figure><figcaption>${caption}</figcaption><svg class="map" viewBox="0 0 ${WIDTH} ${HEIGHT}" role="img" aria-label="${title}: ${caption}">${states.map(
      (state) =>
        html`<circle cx="${x(state.x).toFixed(1)}" cy="${y(state.y).toFixed(1)}" r="2.5" fill="${colourOf(state)}"/>`,
    )}</svg>${key}</figure>`;
  const byAction = (caption: string, part: 'logged' | 'recommended'): Markup =>
    panel(
      caption,
      (state) => palette.colourOf(state[part]),
      palette.legendOf(states.map((state) => state[part])),
    );
  const ramp = html`<div class="ramp">${figure(low)}<i style="background:linear-gradient(90deg,${SHADES.join()})"></i>${figure(high)}</div>`;
  return card(
    'states',
    title,
    `A sample of ${counted(states.length, 'decision')}. Dots lie close where the model sees the clients as alike; the axes have no meaning of their own.`,
    html`<div class="columns thirds">${byAction('What was done', 'logged')}${byAction('What is recommended', 'recommended')}${panel('Predicted reward of what was done', (state) => shade(state.predicted), ramp)}</div>`,
  );
}
