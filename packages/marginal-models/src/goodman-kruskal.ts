import {
  binOf,
  checkNumber,
  createCheckpoint,
  type Groups,
  groupByCode,
  indices,
  mergeSpellings,
  quantileEdges,
  sortedSample,
  type Table,
  type TableInput,
  type TaskOptions,
  toTable,
} from '@nextbest/core';

export interface AssociationOptions extends TaskOptions {
  /** By default, all. */
  readonly columns?: readonly string[];
  /** A column of numbers with more values than this is cut into so many quantiles. Default 20. */
  readonly bins?: number;
  /** Columns of numbers that are codes, and so are never cut. */
  readonly categorical?: readonly string[];
}

export interface AssociationMatrix {
  readonly columns: readonly string[];
  /** How many values each column has, counting an empty cell as one. */
  readonly distinct: readonly number[];
  /**
   * `tau[i][j]` is the share of column j's variability that knowing column i removes, from 0 to 1.
   * It is not symmetric, and is `null` where column j never varies.
   */
  readonly tau: readonly (readonly (number | null)[])[];
}

interface Coded extends Groups {
  /** 0 is an empty cell. */
  readonly codes: Int32Array;
  readonly sizes: Int32Array;
}

function hasMoreValues(column: Float64Array, count: number): boolean {
  const seen = new Set<number>();
  return column.some((value) => !Number.isNaN(value) && seen.add(value).size > count);
}

function cut(column: Float64Array, bins: number): Int32Array {
  const edges = quantileEdges(sortedSample(column, indices(column.length)), bins);
  const codes = new Int32Array(column.length);
  for (let row = 0; row < codes.length; row++) {
    if (!Number.isNaN(column[row])) codes[row] = binOf(edges, column[row]) + 1;
  }
  return codes;
}

function readCodes(table: Table, name: string, bins: number): Coded {
  const column = table.column(name);
  const codes =
    column instanceof Float64Array && hasMoreValues(column, bins)
      ? cut(column, bins)
      : mergeSpellings(table.categories(name)).codes.map((code) => code + 1);
  const groups = groupByCode(codes, codes.reduce((most, code) => Math.max(most, code), 0) + 1);
  const sizes = groups.starts.subarray(1).map((end, code) => end - groups.starts[code]);
  return { ...groups, codes, sizes };
}

/** τ = (Σ nₓᵧ² / nₓ − Σ nᵧ² / n) / (n − Σ nᵧ² / n), in O(n) however many values there are. */
function tau(known: Coded, guessed: Coded): number | null {
  const rows = known.codes.length;
  const blind = guessed.sizes.reduce((sum, size) => sum + size * size, 0) / rows;
  if (!(blind < rows)) return null;
  const counts = new Int32Array(guessed.sizes.length);
  let informed = 0;
  for (let group = 0; group < known.sizes.length; group++) {
    const [start, end] = [known.starts[group], known.starts[group + 1]];
    let squares = 0;
    // (c + 1)² − c² = 2c + 1
    for (let at = start; at < end; at++)
      squares += 2 * counts[guessed.codes[known.members[at]]]++ + 1;
    if (counts.length < end - start) counts.fill(0);
    else for (let at = start; at < end; at++) counts[guessed.codes[known.members[at]]] = 0;
    if (end > start) informed += squares / (end - start);
  }
  return Math.max(0, (informed - blind) / (rows - blind));
}

/** Goodman and Kruskal's τ (1954) between every two columns. An empty cell is a value of its own. */
export async function goodmanKruskal(
  input: TableInput,
  options: AssociationOptions = {},
): Promise<AssociationMatrix> {
  const table = toTable(input);
  const bins = checkNumber('bins', options.bins ?? 20, { min: 2, integer: true });
  const columns = options.columns?.map((name) => table.require(name)) ?? table.names;
  const uncut = options.categorical?.map((name) => table.require(name)) ?? [];
  const checkpoint = createCheckpoint(options);
  const coded: Coded[] = [];
  for (const name of columns) {
    coded.push(readCodes(table, name, uncut.includes(name) ? Infinity : bins));
    await checkpoint();
  }
  const matrix: (number | null)[][] = [];
  for (const known of coded) {
    const row: (number | null)[] = [];
    for (const guessed of coded) {
      row.push(tau(known, guessed));
      await checkpoint({ stage: 'associating', done: matrix.length, total: coded.length });
    }
    matrix.push(row);
  }
  return { columns, distinct: coded.map(({ sizes }) => sizes.filter(Boolean).length), tau: matrix };
}
