import { type LatticeReportData, NextbestError } from '@nextbest/core';
import type { ConceptLattice } from '../fca/concept-lattice.js';
import { dotGraph, dotLabel } from './dot-syntax.js';

const MOST_CONCEPTS = 500;
const MOST_UPRIGHT = 40;
const MOST_CURVED = 150;
const MOST_OBJECTS_NAMED = 4;

/**
 * A lattice's Hasse diagram in Graphviz's DOT language. As is usual, an attribute is written at the
 * highest concept that has it, and an object at the lowest.
 */
export async function hasseDot(lattice: ConceptLattice): Promise<string> {
  const { concepts, context } = lattice;
  if (concepts.length > MOST_CONCEPTS) {
    throw new NextbestError(
      'too-large',
      `${concepts.length} concepts are too many to draw; the limit is ${MOST_CONCEPTS}. A minimum support of ${concepts[MOST_CONCEPTS].support + 1} keeps few enough.`,
    );
  }
  const written = new Set<number>();
  const vertices = concepts.map((concept, place) => {
    const attributes = concept.intent.filter((at) => !written.has(at));
    for (const at of attributes) written.add(at);
    const own = lattice
      .extentOf(concept)
      .filter((at) => new Set(context.rows[at]).size === concept.intent.length);
    const names =
      own.length <= MOST_OBJECTS_NAMED ? own.map((at) => context.objects[at]).join(', ') : '';
    const label = dotLabel(
      ...attributes.map((at) => context.attributes[at]),
      `(${concept.support}) ${names}`,
    );
    return `${place} [label=${label}, width=0.4${attributes.length > 0 ? ', fillcolor="#e3edfb"' : ''}]`;
  });
  const edges = (await lattice.covers()).map(([upper, lower]) => `${upper} -> ${lower}`);
  // A wide lattice is legible only on its side. Straight lines spare Graphviz its slowest step.
  const layout =
    concepts.length > MOST_UPRIGHT ? ['rankdir=LR', 'ranksep=1', 'nodesep=0.08'] : ['ranksep=0.6'];
  const lines = [
    `splines=${concepts.length > MOST_CURVED ? 'line' : 'spline'}`,
    'outputorder=edgesfirst',
  ];
  return dotGraph([...layout, ...lines, 'edge [dir=none, color="#8793a3"]', ...vertices, ...edges]);
}

/** A lattice as the plain data of a report. */
export async function pictureLattice(lattice: ConceptLattice): Promise<LatticeReportData> {
  return {
    dot: await hasseDot(lattice),
    concepts: lattice.concepts.map((concept) => lattice.describe(concept)),
  };
}
