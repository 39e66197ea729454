// Shapley values of a tree's prediction, where a feature that is left out sends a row down both
// branches in proportion to the training rows (Lundberg, Erion and Lee, 2018).
//
// A leaf is reached through d distinct features. For each, `one` is whether the row passes its
// tests, and `zero` the share of training rows that do. The leaf adds to feature i
//   value * (one_i - zero_i) * integral over t from 0 to 1 of the product over j ≠ i of f_j(t),
// with f_j(t) = zero_j + t * (one_j - zero_j), since the Shapley weights are Beta integrals. The
// product is a polynomial of degree below d, which Gauss-Legendre quadrature integrates exactly.

import { type Forest, goesRight, treeCount } from './forest.js';

/** A score, taken apart: it is `base` plus the sum of `shares`, one for each feature. */
export interface Shares {
  readonly base: number;
  readonly shares: Float64Array;
}

interface Quadrature {
  readonly points: readonly number[];
  readonly weights: readonly number[];
}

/** Nodes and weights on [0, 1], by Newton's method on the Legendre polynomial of that order. */
function gaussLegendre(order: number): Quadrature {
  const points: number[] = [];
  const weights: number[] = [];
  for (let root = 0; root < order; root++) {
    let x = Math.cos((Math.PI * (root + 0.75)) / (order + 0.5));
    let slope = 1;
    for (let step = 0; step < 8; step++) {
      let [value, before] = [x, 1];
      for (let n = 2; n <= order; n++) {
        [value, before] = [((2 * n - 1) * x * value - (n - 1) * before) / n, value];
      }
      slope = (order * (x * value - before)) / (x * x - 1);
      x -= value / slope;
    }
    points.push((1 - x) / 2);
    weights.push(1 / ((1 - x * x) * slope * slope));
  }
  return { points, weights };
}

/** Returns the function that takes a binned row's score apart, in O(leaves × depth²) a tree. */
export function createExplainer(
  forest: Forest,
  featureCount: number,
): (binOf: (column: number) => number) => Shares {
  const { treeStarts, splitChildren, splitColumns, columnFeatures, leafRows, leafValues } = forest;
  const splitRows = new Float64Array(splitColumns.length);
  const rowsAt = (tree: number, node: number): number =>
    node < 0 ? leafRows[treeStarts[tree] + tree + ~node] : splitRows[treeStarts[tree] + node];
  let base = forest.base[0];
  for (let tree = 0; tree < treeCount(forest); tree++) {
    const [start, end] = [treeStarts[tree], treeStarts[tree + 1]];
    for (let split = end - 1; split >= start; split--) {
      splitRows[split] =
        rowsAt(tree, splitChildren[2 * split]) + rowsAt(tree, splitChildren[2 * split + 1]);
    }
    for (let leaf = start + tree; start < end && leaf <= end + tree; leaf++) {
      base += (leafValues[leaf] * leafRows[leaf]) / splitRows[start];
    }
  }

  const quadratures: Quadrature[] = [];
  const ones = new Float64Array(featureCount).fill(1);
  const zeros = new Float64Array(featureCount).fill(1);
  const path: number[] = [];

  const credit = (value: number, shares: Float64Array): void => {
    const order = Math.ceil(path.length / 2);
    quadratures[order] ??= gaussLegendre(order);
    const { points, weights } = quadratures[order];
    for (let at = 0; at < order; at++) {
      const t = points[at];
      let product = value * weights[at];
      for (const j of path) product *= zeros[j] + t * (ones[j] - zeros[j]);
      for (const i of path) {
        const difference = ones[i] - zeros[i];
        shares[i] += (product * difference) / (zeros[i] + t * difference);
      }
    }
  };

  return (binOf) => {
    const shares = new Float64Array(featureCount);
    const visit = (tree: number, node: number): void => {
      if (node < 0) {
        credit(leafValues[treeStarts[tree] + tree + ~node], shares);
        return;
      }
      const split = treeStarts[tree] + node;
      const feature = columnFeatures[splitColumns[split]];
      const taken = Number(goesRight(forest, split, binOf(splitColumns[split])));
      const one = ones[feature];
      const zero = zeros[feature];
      const isNew = !path.includes(feature);
      if (isNew) path.push(feature);
      for (let side = 0; side < 2; side++) {
        const child = splitChildren[2 * split + side];
        ones[feature] = side === taken ? one : 0;
        zeros[feature] = (zero * rowsAt(tree, child)) / splitRows[split];
        visit(tree, child);
      }
      ones[feature] = one;
      zeros[feature] = zero;
      if (isNew) path.pop();
    };
    for (let tree = 0; tree < treeCount(forest); tree++) {
      if (treeStarts[tree] < treeStarts[tree + 1]) visit(tree, 0);
    }
    return { base, shares };
  };
}
