import type { Assessment, Evidence, PicturedAssessment, ScenarioClass } from '@nextbest/core';
import type { ScenarioGraph } from '../graph/scenario-graph.js';
import type { Scenario } from '../graph/scenario-records.js';
import { dotGraph, dotLabel } from './dot-syntax.js';

const COLOURS: Record<ScenarioClass, { line: string; fill: string }> = {
  positive: { line: '#1b7a4b', fill: '#dcf3e6' },
  negative: { line: '#b3372f', fill: '#fbe3e1' },
};
const ARC_STYLES = new Map([
  ['thick', 'penwidth=3.5, arrowsize=0.5, weight=8'],
  ['thin', 'weight=8'],
  ['causal', 'style=dashed, penwidth=1.5, arrowhead=empty, constraint=false'],
]);
/** A chain is drawn down the page, and so needs more room for a vertex than a network does. */
const MOST_VERTICES = { chain: 24, network: 80 };

/** The highlighted vertices and as many around them as fit. */
function chooseVertices(
  graph: ScenarioGraph,
  highlighted: readonly string[],
  most: number,
): Set<string> {
  if (graph.order <= most) return new Set(graph.nodes());
  const shown = new Set(
    highlighted.length > 0 ? highlighted.slice(0, most) : graph.nodes().slice(0, most),
  );
  for (const key of shown) {
    for (const other of graph.neighbors(key)) if (shown.size < most) shown.add(other);
  }
  return shown;
}

/**
 * A graph in Graphviz's DOT language, with the matches of `evidence` in the colour of their class.
 * Of a large graph it shows the part around them, and says so.
 */
export function scenarioDot(graph: ScenarioGraph, evidence: readonly Evidence[] = []): string {
  const keys = graph.nodes();
  const places = new Map(keys.map((key, place) => [key, place]));
  const marks = new Map<string, ScenarioClass>();
  for (const { favours, actions, arcs } of evidence.toReversed()) {
    for (const { index } of actions) marks.set(String(index), favours);
    for (const arc of arcs) marks.set(arc.join(), favours);
  }
  const isChain = graph.everyNode((_, { label }) => label.family !== 'node');
  const highlighted = keys.filter((_, place) => marks.has(String(place)));
  const shown = chooseVertices(graph, highlighted, MOST_VERTICES[isChain ? 'chain' : 'network']);

  const statements = isChain
    ? []
    : ['layout=neato', 'overlap=false', 'node [width=0.3]', 'edge [len=0.7]'];
  if (shown.size < graph.order) statements.push(`label="${shown.size} of ${graph.order} vertices"`);
  for (const [place, key] of keys.entries()) {
    if (!shown.has(key)) continue;
    const { name, subject } = graph.getNodeAttributes(key);
    const mark = marks.get(String(place));
    const look = mark
      ? `, class="${mark}", color="${COLOURS[mark].line}", fillcolor="${COLOURS[mark].fill}", penwidth=2`
      : '';
    statements.push(
      `${place} [label=${dotLabel(isChain ? `${place + 1}. ${name}` : name, subject)}${look}]`,
    );
  }
  graph.forEachEdge((_key, { kind }, source, target, _source, _target, undirected) => {
    if (!shown.has(source) || !shown.has(target)) return;
    const [from, to] = [places.get(source), places.get(target)];
    const mark =
      marks.get([from, to, kind].join()) ?? (undirected && marks.get([to, from, kind].join()));
    const look = [
      ARC_STYLES.get(kind) ?? `label=${dotLabel(kind)}`,
      undirected && 'dir=none',
      mark && `class="${mark}", color="${COLOURS[mark].line}"`,
    ];
    statements.push(`${from} -> ${to} [${look.filter(Boolean).join(', ')}]`);
  });
  return dotGraph(statements);
}

/** Draws a case with the strongest match for its verdict, or if it has none, for each class. */
export function pictureAssessment(
  { graph, text }: Scenario,
  assessment: Assessment,
): PicturedAssessment {
  const { verdict, evidence } = assessment;
  const sides = verdict === 'positive' || verdict === 'negative' ? [verdict] : Object.keys(COLOURS);
  const highlighted = sides.flatMap((side) => {
    const held = [...evidence.keys()].filter(
      (i) => evidence[i].favours === side && evidence[i].class === side,
    );
    // One match shows little of a hypothesis that counts by how often it matches.
    return held.find((i) => evidence[i].relation === 'contains') ?? held.slice(0, 1);
  });
  const dot = scenarioDot(
    graph,
    highlighted.map((place) => evidence[place]),
  );
  return { ...assessment, text, highlighted, dot };
}
