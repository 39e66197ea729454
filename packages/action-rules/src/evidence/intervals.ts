import { type Random, wilsonInterval } from '@nextbest/core';
import { randomBeta, randomBinomial } from 'd3-random';
import jStat from 'jstat';

/** Some rows, and how many of them are of the desired class. */
export interface Sample {
  readonly desired: number;
  readonly rows: number;
}

export type IntervalMethod =
  'newcombe' | 'wald' | 'clopper-pearson' | 'bootstrap' | 'bayesian' | 'jeffreys';

type Bounds = readonly [low: number, high: number];

/** Bounds the rise in the desired class's share from `before` to `after`. */
export type RiseInterval = (before: Sample, after: Sample) => Bounds;

const shareOf = ({ desired, rows }: Sample): number => desired / rows;

const wilson = (sample: Sample, z: number): Bounds =>
  wilsonInterval(shareOf(sample), sample.rows, z);

function clopperPearson({ desired, rows }: Sample, tail: number): Bounds {
  return [
    desired === 0 ? 0 : jStat.beta.inv(tail, desired, rows - desired + 1),
    desired === rows ? 1 : jStat.beta.inv(1 - tail, desired + 1, rows - desired),
  ];
}

/** Percentiles of the difference between draws of each share. */
function simulated(
  tail: number,
  draws: number,
  drawer: (sample: Sample) => () => number,
): RiseInterval {
  // Many rules share a half, and many halves share their counts.
  const drawn = [new Map<string, Float32Array>(), new Map<string, Float32Array>()];
  const sharesOf = (sample: Sample, side: number): Float32Array => {
    const key = `${sample.desired}/${sample.rows}`;
    if (drawn[side].size * draws > MOST_KEPT_DRAWS) drawn[side].clear();
    if (!drawn[side].has(key)) drawn[side].set(key, new Float32Array(draws).map(drawer(sample)));
    return drawn[side].get(key) as Float32Array;
  };
  return (before, after) => {
    const [starts, ends] = [sharesOf(before, 0), sharesOf(after, 1)];
    const rises = ends.map((end, draw) => end - starts[draw]).sort();
    const beyond = Math.floor(tail * draws);
    return [rises[beyond], rises[draws - 1 - beyond]];
  };
}

const MOST_KEPT_DRAWS = 1e7;

/** `tail` is the chance left out on each side. */
export function riseInterval(
  method: IntervalMethod,
  tail: number,
  draws: number,
  random: Random,
): RiseInterval {
  const z = -jStat.normal.inv(tail, 0, 1);
  switch (method) {
    case 'wald':
      return (before, after) => {
        const variance = (it: Sample): number => (shareOf(it) * (1 - shareOf(it))) / it.rows;
        const rise = shareOf(after) - shareOf(before);
        const radius = z * Math.sqrt(variance(before) + variance(after));
        return [rise - radius, rise + radius];
      };
    case 'newcombe':
      // Newcombe 1998, method 10.
      return (before, after) => {
        const [start, end] = [shareOf(before), shareOf(after)];
        const [starts, ends] = [wilson(before, z), wilson(after, z)];
        return [
          end - start - Math.hypot(end - ends[0], starts[1] - start),
          end - start + Math.hypot(ends[1] - end, start - starts[0]),
        ];
      };
    case 'clopper-pearson':
      return (before, after) => {
        const [starts, ends] = [clopperPearson(before, tail / 2), clopperPearson(after, tail / 2)];
        return [ends[0] - starts[1], ends[1] - starts[0]];
      };
    case 'bootstrap':
      // Resampling a half's rows is drawing its count from a binomial.
      return simulated(tail, draws, (sample) => {
        const draw = randomBinomial.source(random.uniform)(sample.rows, shareOf(sample));
        return () => draw() / sample.rows;
      });
    default: {
      const prior = method === 'jeffreys' ? 0.5 : 1;
      return simulated(tail, draws, ({ desired, rows }) =>
        randomBeta.source(random.uniform)(prior + desired, prior + rows - desired),
      );
    }
  }
}
