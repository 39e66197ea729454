import {
  binOf,
  indices,
  NextbestError,
  quantileEdges,
  sortedSample,
  type Table,
} from '@nextbest/core';
import { EigenvalueDecomposition, Matrix } from 'ml-matrix';
import { addOuter, dot, zeros } from '../linear-algebra.js';

/** The answers to one survey question. Higher is better, and NaN is no answer. */
export interface Rating {
  readonly name: string;
  readonly values: Float64Array;
  /** What the rules see: each value as the lowest of its band. */
  readonly bands: Float64Array;
  /** Such as `5–6` for the band 5. */
  readonly labels: ReadonlyMap<number, string>;
}

const MOST_BANDS = 6;
/** Section 2.10 of the paper: low, medium, high and very high. */
const PAPER_EDGES = [4, 6, 8];

export function readRating(table: Table, column: string): Rating {
  const values = table.numbers(column);
  const levels = [...new Set(values)].filter((value) => !Number.isNaN(value)).sort((a, b) => a - b);
  refuseStrayCodes(table, column, levels);
  const onPaperScale = levels.every(
    (value) => Number.isInteger(value) && value >= 0 && value <= 10,
  );
  let edges = levels;
  if (levels.length > MOST_BANDS) {
    const sample = (): Float64Array => sortedSample(values, indices(values.length));
    edges = onPaperScale ? PAPER_EDGES : quantileEdges(sample(), MOST_BANDS - 1);
  }
  const spans: [low: number, high: number][] = [];
  for (const value of levels) {
    const band = binOf(edges, value);
    spans[band] = [spans[band]?.[0] ?? value, value];
  }
  const labels = new Map<number, string>();
  spans.forEach(([low, high]) => void labels.set(low, low === high ? `${low}` : `${low}–${high}`));
  const bands = values.map((v) => (Number.isNaN(v) ? v : spans[binOf(edges, v)][0]));
  return { name: table.require(column), values, bands, labels };
}

/** Survey tools write 99 or -1 for "don't know". Taken as a rating, it would swamp the real ones. */
function refuseStrayCodes(table: Table, column: string, levels: readonly number[]): void {
  const usual = levels.filter((value) => value >= 0 && value <= 10);
  // A scale such as -2 to 2 is no code: it reaches as far above zero as below.
  const centred = levels[0] === -(usual.at(-1) ?? 0);
  const code = levels.find((value) => value > 50 || (value < 0 && !centred));
  if (code === undefined || levels.length - usual.length > Math.min(3, usual.length - 1)) return;
  throw new NextbestError(
    'stray-rating',
    `${code} is outside the other ratings, ${usual[0]} to ${usual.at(-1)}. If it stands for no answer, leave the cell empty.`,
    table.place(table.numbers(column).indexOf(code), column),
  );
}

/** Those of `rows` that answer at least one question. */
export function ratedRows(ratings: readonly Rating[], rows: Int32Array): Int32Array {
  return rows.filter((row) => ratings.some(({ values }) => !Number.isNaN(values[row])));
}

export interface StandardRatings {
  /** The ratings that have enough answers, and vary. */
  readonly ratings: readonly Rating[];
  readonly deviations: readonly number[];
  /** The inverse of their correlation matrix. */
  readonly precision: readonly Float64Array[];
  /** A row in standard units, with each gap filled by what its other answers predict. */
  at(row: number): Float64Array;
}

const LEAST_ANSWERS = 20;
const LEAST_EIGENVALUE = 0.05;
const SWEEPS = 12;

/**
 * Filling a gap with the mean would hand the missing rating's effect to the ratings that move with
 * it, so a gap gets its conditional mean under a multivariate normal.
 */
export function standardise(all: readonly Rating[], rows: Int32Array): StandardRatings {
  const usable = all.flatMap((rating) => {
    let [count, sum, squares] = [0, 0, 0];
    for (const row of rows) {
      const value = rating.values[row];
      if (!Number.isNaN(value))
        [count, sum, squares] = [count + 1, sum + value, squares + value ** 2];
    }
    const mean = sum / count;
    const deviation = Math.sqrt(squares / count - mean ** 2);
    return count >= LEAST_ANSWERS && deviation > 1e-6 ? { rating, mean, deviation } : [];
  });
  const size = usable.length;
  const known = new Float64Array(size);
  /** Gaps are 0, and are marked by a 0 in `known`. */
  const read = (row: number): Float64Array => {
    const standard = new Float64Array(size);
    for (let i = 0; i < size; i++) {
      const value = usable[i].rating.values[row];
      known[i] = Number(!Number.isNaN(value));
      if (known[i]) standard[i] = (value - usable[i].mean) / usable[i].deviation;
    }
    return standard;
  };

  const [products, pairs] = [zeros(size, size), zeros(size, size)];
  for (const row of rows) {
    addOuter(products, read(row));
    addOuter(pairs, known);
  }
  const precision = invertCorrelation(products, pairs);
  return {
    ratings: usable.map(({ rating }) => rating),
    deviations: usable.map(({ deviation }) => deviation),
    precision,
    at(row) {
      const standard = read(row);
      for (let sweep = known.includes(0) ? 0 : SWEEPS; sweep < SWEEPS; sweep++) {
        for (let i = 0; i < size; i++) {
          if (!known[i]) standard[i] -= dot(precision[i], standard) / precision[i][i];
        }
      }
      return standard;
    },
  };
}

/** Correlations taken pair by pair need not fit together; raising the least eigenvalues mends that. */
function invertCorrelation(products: Float64Array[], pairs: Float64Array[]): Float64Array[] {
  if (products.length === 0) return [];
  const lower = (i: number, j: number): number => products[i][j] / (pairs[i][j] || 1);
  const correlation = products.map((row, i) =>
    Array.from(row, (_, j) => lower(Math.max(i, j), Math.min(i, j))),
  );
  const { realEigenvalues, eigenvectorMatrix: vectors } = new EigenvalueDecomposition(correlation, {
    assumeSymmetric: true,
  });
  const inverted = Matrix.diag(realEigenvalues.map((v) => 1 / Math.max(v, LEAST_EIGENVALUE)));
  const precision = vectors.mmul(inverted).mmul(vectors.transpose());
  return precision.to2DArray().map((row) => Float64Array.from(row));
}
