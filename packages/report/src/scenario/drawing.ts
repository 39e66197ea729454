import type { Viz } from '@viz-js/viz';
import { html, type Markup, trusted } from '../page.js';

let graphviz: Promise<Viz> | undefined;

/** Lays out a DOT graph as inline SVG. Graphviz escapes the labels, and loads on first use. */
export async function drawing(dot: string, description: string): Promise<Markup> {
  graphviz ??= import('@viz-js/viz').then(({ instance }) => instance());
  const svg = (await graphviz).renderString(dot, { format: 'svg_inline' });
  // Graphviz names each element for itself, which gives useless tooltips and ids that repeat.
  const bare = svg.replace(/<title>[^<]*<\/title>|<!--.*?-->/g, '').replace(/<g id="[^"]*"/g, '<g');
  return html`<div class="drawing" role="img" aria-label="${description}">${trusted(bare)}</div>`;
}
