import {
  binOf,
  type Categories,
  checkNumber,
  indices,
  NextbestError,
  quantileEdges,
  quote,
  sortedSample,
  type Table,
} from '@nextbest/core';

/** Each edge is the largest value of its bin, so there is one label more than there are edges. */
export interface Bins {
  readonly edges: readonly number[];
  readonly labels: readonly string[];
  /** The least and the greatest value that the column may hold. */
  readonly range?: readonly [number, number];
}

/** The paper's 0-10 bands, a number of equally full bins, the bins' edges, or the bins in full. */
export type Binning = 'survey' | number | readonly number[] | Bins;

/** Section 2.10 of the paper. */
const SURVEY_BANDS: Bins = {
  edges: [4, 6, 8],
  labels: ['low', 'medium', 'high', 'very high'],
  range: [0, 10],
};

function labelled(edges: readonly number[]): Bins {
  if (edges.length === 0) return { edges, labels: ['any'] };
  const upTo = edges.map((edge, bin) =>
    bin === 0 ? `up to ${edge}` : `over ${edges[bin - 1]} to ${edge}`,
  );
  return { edges, labels: [...upTo, `over ${edges.at(-1)}`] };
}

export function areBins(bins: Partial<Bins> | undefined): bins is Bins {
  const { edges, labels } = bins ?? {};
  return (
    Array.isArray(edges) &&
    Array.isArray(labels) &&
    edges.every((edge, bin) => Number.isFinite(edge) && !(edge <= edges[bin - 1])) &&
    labels.length === edges.length + 1 &&
    new Set(labels.filter((label) => typeof label === 'string')).size === labels.length
  );
}

export function chooseBins(table: Table, column: string, binning: Binning): Bins {
  if (binning === 'survey') return SURVEY_BANDS;
  if (typeof binning === 'number') {
    checkNumber(`The number of bins of ${quote(column)}`, binning, { min: 2, integer: true });
    const sorted = sortedSample(table.numbers(column), indices(table.rowCount));
    return labelled(quantileEdges(sorted, binning));
  }
  const bins = Array.isArray(binning) ? labelled(binning) : (binning as Bins);
  if (areBins(bins)) return bins;
  throw new NextbestError(
    'bad-option',
    'bins must be "survey", a count, or ascending edges (with one more label, if labelled).',
    { column },
  );
}

export function applyBins(table: Table, column: string, bins: Bins): Categories {
  const values = table.numbers(column);
  const [least, greatest] = bins.range ?? [-Infinity, Infinity];
  const codes = new Int32Array(values.length);
  for (let row = 0; row < values.length; row++) {
    const value = values[row];
    if (value < least || value > greatest) {
      throw new NextbestError(
        'out-of-range',
        `${value} is outside the scale of its bins, ${least} to ${greatest}.`,
        table.place(row, column),
      );
    }
    codes[row] = Number.isNaN(value) ? -1 : binOf(bins.edges, value);
  }
  return { codes, levels: bins.labels };
}
