import {
  type Breakdown,
  binOf,
  type Categories,
  encodeCategories,
  mergeSpellings,
  NextbestError,
  quantileEdges,
  sortedSample,
  type Table,
} from '@nextbest/core';

/** A decision's first recommendation, if it has one. */
export type First = { readonly action: string; readonly value: number } | undefined;

const EMPTY = '(empty)';
/** A column of numbers with more values than this is cut into ranges. */
const MOST_SINGLE_NUMBERS = 12;
const RANGES = 5;
const MOST_GROUPS = 1000;
/** The ratio of selection rates below which US employment guidelines see adverse impact. */
const FOUR_FIFTHS = 0.8;
const FEWEST_DECISIONS = 30;

/** The group of each of `rows`, with the groups in their natural order. */
function findGroups(table: Table, column: string, rows: Int32Array): Categories {
  const cells = table.column(column);
  const sorted = cells instanceof Float64Array ? sortedSample(cells, rows) : undefined;
  if (cells instanceof Float64Array && sorted && new Set(sorted).size > MOST_SINGLE_NUMBERS) {
    const edges = quantileEdges(sorted, RANGES);
    const levels = edges.map((edge, bin) =>
      bin > 0 ? `${edges[bin - 1]} to ${edge}` : `≤ ${edge}`,
    );
    levels.push(`> ${edges.at(-1)}`, EMPTY);
    const codeOf = (value: number): number =>
      Number.isNaN(value) ? levels.length - 1 : binOf(edges, value);
    return { codes: rows.map((row) => codeOf(cells[row])), levels };
  }
  const all = mergeSpellings(table.categories(column));
  const found = encodeCategories(rows.length, (at) => all.levels[all.codes[rows[at]]] ?? EMPTY);
  if (found.levels.length > MOST_GROUPS) {
    throw new NextbestError(
      'too-large',
      `it has ${found.levels.length} different values, and a breakdown shows at most ${MOST_GROUPS}. Is it an ID?`,
      { file: table.source.file, column },
    );
  }
  const levels = found.levels.toSorted(new Intl.Collator('en', { numeric: true }).compare);
  const places = found.levels.map((level) => levels.indexOf(level));
  return { codes: found.codes.map((code) => places[code]), levels };
}

function findDisparities(actions: readonly string[], groups: Breakdown['groups']) {
  const large = groups.filter(({ decisions }) => decisions >= FEWEST_DECISIONS);
  if (large.length < 2) return [];
  // The extremes of many groups lie further apart by chance; this bounds that gap, in standard errors.
  const threshold = Math.sqrt(2 * Math.log(large.length ** 2 * actions.length * 5));
  return actions.flatMap((action, at) => {
    const ranked = large.toSorted((a, b) => a.shares[at] - b.shares[at]);
    const [least, most] = [ranked[0], ranked[ranked.length - 1]];
    const [low, high] = [least.shares[at], most.shares[at]];
    const pooled =
      (low * least.decisions + high * most.decisions) / (least.decisions + most.decisions);
    const error = Math.sqrt(pooled * (1 - pooled) * (1 / least.decisions + 1 / most.decisions));
    if (!(low < FOUR_FIFTHS * high && high - low > threshold * error)) return [];
    return [{ action, least: least.group, most: most.group, ratio: low / high }];
  });
}

/** How often each action comes first, commonest first. */
export function countActions(firsts: readonly First[]): { action: string; count: number }[] {
  const counts = new Map<string, number>();
  for (const first of firsts) {
    if (first) counts.set(first.action, (counts.get(first.action) ?? 0) + 1);
  }
  const mix = Array.from(counts, ([action, count]) => ({ action, count }));
  return mix.sort((a, b) => b.count - a.count);
}

/** Groups `rows` by a column now, so that a bad one fails before any long work. */
export function prepareBreakdown(
  table: Table,
  name: string,
  rows: Int32Array,
): (firsts: readonly First[]) => Breakdown {
  const column = table.require(name);
  const { codes, levels } = findGroups(table, column, rows);
  return (firsts) => {
    const actions = countActions(firsts).map(({ action }) => action);
    const placeOf = new Map(actions.map((action, at) => [action, at]));
    const sums = levels.map(() => ({ all: 0, served: 0, value: 0, counts: actions.map(() => 0) }));
    for (const [at, first] of firsts.entries()) {
      const sum = sums[codes[at]];
      sum.all++;
      if (!first) continue;
      sum.served++;
      sum.value += first.value;
      sum.counts[placeOf.get(first.action) as number]++;
    }
    const groups = sums
      .map(({ all, served, value, counts }, code) => ({
        group: levels[code],
        decisions: all,
        shares: counts.map((count) => count / all),
        withoutAction: (all - served) / all,
        meanValue: served > 0 ? value / served : null,
      }))
      .filter(({ decisions }) => decisions > 0);
    return { column, actions, groups, disparities: findDisparities(actions, groups) };
  };
}
