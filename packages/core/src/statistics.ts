/** The standard errors on each side of a 95% interval. */
export const Z_95 = 1.96;

export const sigmoid = (logOdds: number): number => 1 / (1 + Math.exp(-logOdds));

export function softmax(logOdds: readonly number[]): number[] {
  const largest = logOdds.reduce((a, b) => Math.max(a, b));
  const powers = logOdds.map((value) => Math.exp(value - largest));
  const total = powers.reduce((a, b) => a + b);
  return powers.map((power) => power / total);
}

/** Wilson's interval for a share of `count` cases. */
export function wilsonInterval(share: number, count: number, z = Z_95): [number, number] {
  const weight = (z * z) / count;
  const radius = Math.sqrt(weight * (share * (1 - share) + weight / 4));
  const bound = (side: number): number => (share + weight / 2 + side * radius) / (1 + weight);
  return [Math.max(bound(-1), 0), Math.min(bound(1), 1)];
}
