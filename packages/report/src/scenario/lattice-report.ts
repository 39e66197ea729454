import type { LatticeReportData } from '@nextbest/core';
import { html, page } from '../page.js';
import { drawing } from './drawing.js';

const OBJECTS_NAMED = 12;

const STYLES = `
.drawing { overflow-x: auto; text-align: center; }
body:has(#actual-size:checked) svg { max-width: none; }
`;

function listObjects(objects: readonly string[]): string {
  const named = objects.slice(0, OBJECTS_NAMED).join(', ');
  return objects.length > OBJECTS_NAMED
    ? `${named} and ${objects.length - OBJECTS_NAMED} more`
    : named;
}

/** An offline page with a concept lattice's Hasse diagram, and a table of its concepts. */
export async function latticeReport({
  title = 'Concept lattice',
  dot,
  concepts,
}: LatticeReportData): Promise<string> {
  const rows = concepts.map(
    ({ attributes, objects }) =>
      html`<tr><td class="number">${objects.length}</td><td>${attributes.join(', ') || html`<span class="muted">none</span>`}</td><td>${listObjects(objects)}</td></tr>`,
  );
  const body = html`<h1>${title}</h1>
<section class="card">
<h2>Hasse diagram of ${concepts.length} concepts</h2>
<p class="muted">Lines lead from general concepts to specific ones: downwards, or in a large diagram rightwards. A concept has every attribute written on the way to it, and every object named beyond it. The number of its objects is in brackets.</p>
<label><input type="checkbox" id="actual-size"> Actual size</label>
${await drawing(dot, 'The Hasse diagram. The table that follows lists its concepts.')}
</section>
<section class="card">
<h2>Concepts</h2>
<table><thead><tr><th class="number">Objects</th><th>Shared attributes</th><th>Which</th></tr></thead><tbody>${rows}</tbody></table>
</section>`;
  return page({ title, body, styles: STYLES });
}
