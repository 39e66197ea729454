import type { Dendrogram } from '@nextbest/core';

export interface Clustering {
  readonly dendrogram: Dendrogram;
  /** For each company, all the others in the order in which climbing the tree meets them. */
  readonly climbs: readonly (readonly number[])[];
}

/** Joins the two nearest clusters, by mean distance, until one is left. */
export function clusterCompanies(
  names: readonly string[],
  distances: readonly Float64Array[],
): Clustering {
  const between = distances.map((row) => row.slice());
  const climbs = names.map((): number[] => []);
  // A cluster keeps the row of `between` that its first member had.
  const clusters = names.map((company, index) => ({
    tree: { company } as Dendrogram,
    members: [index],
  }));
  while (clusters.length > 1) {
    let [first, second, height] = [0, 1, Infinity];
    const slots = clusters.map(({ members }) => members[0]);
    for (let a = 0; a < slots.length; a++) {
      const row = between[slots[a]];
      for (let b = a + 1; b < slots.length; b++) {
        if (row[slots[b]] < height) [first, second, height] = [a, b, row[slots[b]]];
      }
    }
    const [left, right] = [clusters[first], ...clusters.splice(second, 1)];
    const weight = left.members.length / (left.members.length + right.members.length);
    for (const slot of slots) {
      const mean =
        weight * between[slots[first]][slot] + (1 - weight) * between[slots[second]][slot];
      between[slots[first]][slot] = mean;
      between[slot][slots[first]] = mean;
    }
    for (const [own, other] of [
      [left, right],
      [right, left],
    ]) {
      for (const company of own.members) {
        const row = distances[company];
        climbs[company].push(...other.members.toSorted((a, b) => row[a] - row[b] || a - b));
      }
    }
    clusters[first] = {
      tree: { height, children: [left.tree, right.tree] },
      members: [...left.members, ...right.members],
    };
  }
  return { dendrogram: clusters[0].tree, climbs };
}
