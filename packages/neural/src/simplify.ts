import type { Graph, GraphNode } from './graph.js';

/** Drops what no output needs, and merges pairs of nodes that ONNX Runtime leaves apart. */
export function simplify(graph: Graph): Graph {
  return dropUnused(mergeAdditions(dropUnused(graph)));
}

function dropUnused(graph: Graph): Graph {
  const needed = new Set(graph.outputs.map(({ name }) => name));
  const nodes = graph.nodes.toReversed().filter(({ inputs, outputs }) => {
    if (!outputs.some((name) => needed.has(name))) return false;
    for (const name of inputs) needed.add(name);
    return true;
  });
  const constants = graph.constants.filter(({ name }) => needed.has(name));
  return { ...graph, nodes: nodes.reverse(), constants };
}

/** `a·b + c` becomes one Gemm, and `-a + b` one Sub. Gradients are full of both. */
function mergeAdditions(graph: Graph): Graph {
  const uses = new Map<string, number>();
  for (const name of graph.nodes.flatMap(({ inputs }) => inputs)) {
    uses.set(name, (uses.get(name) ?? 0) + 1);
  }
  const producers = new Map<string, GraphNode>();
  const merge = (node: GraphNode): GraphNode => {
    if (node.op !== 'Add') return node;
    for (const side of [0, 1]) {
      const term = producers.get(node.inputs[side]);
      const other = node.inputs[1 - side];
      if (term?.op === 'Neg') return { ...node, op: 'Sub', inputs: [other, term.inputs[0]] };
      // A Gemm's addend may be broadcast to the product, but not the product to the addend.
      const fits = graph.shapes.get(node.inputs[side]) === graph.shapes.get(node.outputs[0]);
      if (
        term?.op === 'Gemm' &&
        term.inputs.length === 2 &&
        uses.get(term.outputs[0]) === 1 &&
        fits
      ) {
        return { ...term, inputs: [...term.inputs, other], outputs: node.outputs };
      }
    }
    return node;
  };
  const nodes = graph.nodes.map((node) => {
    const merged = merge(node);
    producers.set(merged.outputs[0], merged);
    return merged;
  });
  return { ...graph, nodes };
}
