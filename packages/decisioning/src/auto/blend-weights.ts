const ROUNDS = 200;
/** A model with less weight than this is not worth the time that it takes to score. */
const LEAST_WEIGHT = 0.1;

function descend(products: readonly number[][], members: readonly number[]): number[] {
  const weights = products.map((_, m) => (members.includes(m) ? 1 / members.length : 0));
  const slope = (m: number): number => products[m].reduce((sum, p, n) => sum + p * weights[n], 0);
  for (let round = 0; round < ROUNDS; round++) {
    for (const a of members) {
      for (const b of members) {
        const curvature = products[a][a] - 2 * products[a][b] + products[b][b];
        // Between two models that predict alike, the earlier takes all.
        const ideal = curvature > 0 ? (slope(b) - slope(a)) / curvature : a < b ? 1 : 0;
        const shift = Math.min(Math.max(ideal, -weights[a]), weights[b]);
        weights[a] += shift;
        weights[b] -= shift;
      }
    }
  }
  return weights;
}

/**
 * The weights, none negative and summing to 1, whose blend has the least squared error: stacked
 * regression (Breiman 1996), solved by shifting weight between pairs. `errors` holds each model's
 * residuals on the same rows.
 */
export function blendWeights(errors: readonly Float64Array[]): number[] {
  const products = errors.map((a) => errors.map((b) => a.reduce((sum, e, i) => sum + e * b[i], 0)));
  let members = errors.map((_, m) => m);
  for (;;) {
    const weights = descend(products, members);
    const weakest = members.reduce((least, m) => (weights[m] < weights[least] ? m : least));
    if (members.length === 1 || weights[weakest] >= LEAST_WEIGHT) return weights;
    members = members.filter((m) => m !== weakest);
  }
}
