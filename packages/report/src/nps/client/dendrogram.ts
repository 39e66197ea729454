import type { Dendrogram } from '@nextbest/core';
import { html, type Markup } from '../../page.js';
import { abridge } from './figures.js';

const [WIDTH, NAME_WIDTH, ROW_HEIGHT] = [320, 130, 15];

export function dendrogram(root: Dendrogram, chosen: string, merged: readonly string[]): Markup {
  const tallest = ('height' in root && root.height) || 1;
  const marks: Markup[] = [];
  let leaves = 0;

  /** Draws a branch, and returns the point at which it joins its parent. */
  function draw(node: Dendrogram): { x: number; y: number } {
    if ('company' in node) {
      const { company } = node;
      const y = ROW_HEIGHT * (leaves++ + 0.5);
      const role = company === chosen ? 'own' : merged.includes(company) && 'merged';
      marks.push(html`<text class="${role}" x="${NAME_WIDTH - 6}" y="${y + 4}"
        text-anchor="end"><title>${company}</title>${abridge(company, 18)}</text>`);
      return { x: NAME_WIDTH, y };
    }
    const [a, b] = node.children.map(draw);
    const x = NAME_WIDTH + 4 + ((WIDTH - NAME_WIDTH - 8) * node.height) / tallest;
    marks.push(html`<path d="M${a.x},${a.y}H${x}V${b.y}H${b.x}"/>`);
    return { x, y: (a.y + b.y) / 2 };
  }
  draw(root);
  const neighbours = merged.length > 0 ? merged.join(', ') : 'none';
  return html`<svg class="tree" viewBox="0 0 ${WIDTH} ${leaves * ROW_HEIGHT}" width="${WIDTH}" role="img"
    aria-label="Dendrogram of ${leaves} companies. Merged with ${chosen}: ${neighbours}.">${marks}</svg>`;
}
