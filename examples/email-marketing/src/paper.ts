import { mean, type Random, type Table } from '@nextbest/core';
import { type Confusion, cutoffCurve } from '@nextbest/marginal-models';
import { replicate } from './replicate.js';
import { drawSample, PAPER_WORLD } from './simulation.js';
import { METHODS, type Method, type Predictions, predictThreeWays } from './three-models.js';

export const QUANTILES = [0.1, 0.25, 0.5, 0.6, 0.75];
const ROWS = 1000;
export const SMALL_TREES = { target: 'z', leaves: 4, minLeafRows: 10, rowShare: 0.5 };
const CUTOFFS = Array.from({ length: 19 }, (_, step) => (step + 1) / 20);

export interface Simulation extends Predictions {
  readonly quantile: number;
  /** The rows that were predicted: a second sample, which no model was fitted on. */
  readonly test: Table;
  readonly curves: Readonly<Record<Method, readonly Confusion[]>>;
}

async function simulate(quantile: number, random: Random): Promise<Simulation> {
  const [train, test] = [0, 1].map(() => drawSample({ ...PAPER_WORLD, quantile }, ROWS, random));
  const predictions = await predictThreeWays(train, test, [['x'], ['y']], SMALL_TREES);
  const curves = METHODS.map((method) => [
    method,
    cutoffCurve(predictions[method] ?? [], predictions.actual, { cutoffs: CUTOFFS }),
  ]);
  return { ...predictions, quantile, test, curves: Object.fromEntries(curves) };
}

/** For each replication, the paper's five simulations. */
export function runPaper(replications: number): Promise<Simulation[][]> {
  return replicate(replications, async (random) => {
    const simulations: Simulation[] = [];
    for (const quantile of QUANTILES) simulations.push(await simulate(quantile, random));
    return simulations;
  });
}

export interface Finding {
  readonly claim: string;
  readonly reproduces: boolean;
  readonly evidence: string;
}

/** "Consistently" is read as in this share of the comparisons that are not ties. */
const CONSISTENT = 0.9;
const percent = (share: number): string => `${Math.round(100 * share)}%`;

/** Checks each of the paper's findings on every simulation and cutoff. */
export function checkFindings(simulations: readonly Simulation[]): Finding[] {
  const pairs = simulations.flatMap(({ curves, quantile }) =>
    curves.joint.map((joint, at) => ({ quantile, joint, product: curves.product[at] })),
  );
  const compare = (
    claim: string,
    measure: (matrix: Confusion) => number | null,
    among = pairs,
  ): Finding => {
    const gaps = among.map(({ joint, product }) => (measure(product) ?? 0) - (measure(joint) ?? 0));
    const share = mean(gaps.filter(Boolean).map((gap) => Number(gap > 0)));
    const evidence = `true in ${percent(share)} of the comparisons in which they differ`;
    return { claim, reproduces: share >= CONSISTENT, evidence };
  };
  const gapAt = (cutoff: number): number =>
    mean(
      pairs
        .filter(({ joint }) => joint.cutoff === cutoff)
        .map(({ joint, product }) =>
          Math.abs((joint.sensitivity ?? 0) - (product.sensitivity ?? 0)),
        ),
    );
  const [early, late] = [gapAt(0.25), gapAt(0.95)];
  return [
    compare('The product is more accurate than the joint model', ({ accuracy }) => accuracy),
    compare(
      'The same, where under 15% are opened',
      ({ accuracy }) => accuracy,
      pairs.filter(({ quantile }) => quantile >= 0.5),
    ),
    compare('The product is less sensitive', ({ sensitivity }) => -(sensitivity ?? 0)),
    compare('The product is more specific', ({ specificity }) => specificity),
    {
      claim: 'The two converge as the cutoff nears 1',
      reproduces: late < early / 10,
      evidence: `sensitivity differs by ${early.toFixed(3)} at a cutoff of 0.25, and ${late.toFixed(3)} at 0.95`,
    },
    compare(
      'The product sends more e-mails',
      (matrix) => matrix.truePositives + matrix.falsePositives,
    ),
  ];
}
