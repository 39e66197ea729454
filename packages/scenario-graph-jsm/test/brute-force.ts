import fc from 'fast-check';
import { actionGraph, labelledGraph } from '../src/index.js';

// Slow, obvious versions of the definitions. A graph here is {labels, arcs}, with undirected arcs both ways.

export function plain(graph) {
  const arcs = graph.mapEdges((_, { kind }, from, to, _a, _b, undirected) =>
    undirected
      ? [
          [+from, +to, `~${kind}`],
          [+to, +from, `~${kind}`],
        ]
      : [[+from, +to, kind]],
  );
  return { labels: graph.mapNodes((_, { label }) => label), arcs: arcs.flat() };
}

/** Every one-to-one map from `from` vertices to `to` vertices, with -1 for none if `partial`. */
function* maps(from, to, partial, image = []) {
  if (image.length === from) yield image;
  else {
    for (let v = partial ? -1 : 0; v < to; v++) {
      if (v < 0 || !image.includes(v)) yield* maps(from, to, partial, [...image, v]);
    }
  }
}

const hasArc = ({ arcs }, from, to, kind) =>
  arcs.some((arc) => arc[0] === from && arc[1] === to && arc[2] === kind);

export function matches(general, specific) {
  const covers = (a, b) =>
    a.agent === b.agent && a.values.every((v, i) => v === null || v === b.values[i]);
  return [...maps(general.labels.length, specific.labels.length, false)].filter(
    (image) =>
      general.labels.every((label, u) => covers(label, specific.labels[image[u]])) &&
      general.arcs.every(([from, to, kind]) => hasArc(specific, image[from], image[to], kind)),
  );
}

export const contains = (specific, general) => matches(general, specific).length > 0;
export const setContains = (specific, general) =>
  general.every((g) => specific.some((s) => contains(s, g)));
export const sameSets = (a, b) => a.length === b.length && setContains(a, b) && setContains(b, a);

function isConnected({ labels, arcs }) {
  const reached = new Set([0]);
  for (const at of reached)
    for (const [u, v] of arcs) if (u === at || v === at) reached.add(u).add(v);
  return reached.size === labels.length;
}

function maximal(graphs) {
  let kept = [];
  for (const graph of graphs) {
    if (!kept.some((other) => contains(other, graph)))
      kept = [...kept.filter((other) => !contains(graph, other)), graph];
  }
  return kept;
}

/** The maximal common subgraphs of a set of graphs and one more. */
export function common(graphs, b, connected = true) {
  const all = [];
  for (const a of graphs) {
    for (const image of maps(a.labels.length, b.labels.length, true)) {
      const kept = [...image.keys()].filter((u) => image[u] >= 0);
      if (kept.length === 0 || kept.some((u) => a.labels[u].agent !== b.labels[image[u]].agent))
        continue;
      const labels = kept.map((u) => ({
        ...a.labels[u],
        values: a.labels[u].values.map((v, i) => (v === b.labels[image[u]].values[i] ? v : null)),
      }));
      const arcs = a.arcs
        .filter(([from, to, kind]) => hasArc(b, image[from], image[to], kind))
        .map(([from, to, kind]) => [kept.indexOf(from), kept.indexOf(to), kind]);
      if (!connected || isConnected({ labels, arcs })) all.push({ labels, arcs });
    }
  }
  return maximal(all);
}

export const smallScenarios = (maxLength = 4) =>
  fc
    .array(
      fc.record({
        verb: fc.constantFrom('agree', 'accept', 'deny', 'ask'),
        agent: fc.constantFrom('customer', 'company'),
        subject: fc.constantFrom('fee', 'card'),
        target: fc.nat(6),
      }),
      { minLength: 1, maxLength },
    )
    .map((actions) =>
      actionGraph(
        actions.map((own, i) => ({ ...own, attacks: own.target < i ? [own.target] : [] })),
      ),
    );

/** With loops, parallel edges and several components. */
export const smallNetworks = (directed) =>
  fc
    .tuple(
      fc.array(fc.constantFrom('C', 'N'), { minLength: 1, maxLength: 4 }),
      fc.array(fc.tuple(fc.nat(3), fc.nat(3), fc.constantFrom('-', '=')), { maxLength: 7 }),
    )
    .map(([nodes, edges]) =>
      labelledGraph(
        nodes,
        edges.map(([u, v, kind]) => [u % nodes.length, v % nodes.length, kind]),
        directed,
      ),
    );
