import { createRandom } from '@nextbest/core';
import { describe, expect, it } from 'vitest';
import { clusterCompanies } from '../src/hamis/dendrogram.js';
import { mineActionRules, mineCompanies } from '../src/index.js';
import { conditionsOf, matchesBefore } from './brute-force.js';

const random = createRandom(1);
const CLASSES = ['Detractor', 'Detractor', 'Passive', 'Promoter', 'Promoter'];

/** Simulated surveys whose class follows one rating, `driver`. A higher `lean` raises the NPS. */
function surveysOf(company, driver, lean, count = 400) {
  return Array.from({ length: count }, (_, index) => {
    const rate = () => 1 + Math.floor(5 * random.uniform() ** (1 / lean));
    const ratings = { speed: rate(), price: rate() };
    return { company, year: 2015 + (index % 2), ...ratings, status: CLASSES[ratings[driver] - 1] };
  });
}

const table = [
  ...[0.5, 0.8, 1.2, 1.8, 2.6].flatMap((lean, index) => surveysOf(`fast${index}`, 'speed', lean)),
  ...[0.7, 3.5].flatMap((lean, index) => surveysOf(`cheap${index}`, 'price', lean)),
  { company: 'tiny', year: 2015, speed: 1, price: 3, status: 'Detractor' },
  { company: 'unscored', year: 2015, speed: 1, price: 3, status: null },
];
const options = {
  company: 'company',
  target: 'status',
  flexible: ['speed', 'price'],
  changes: 'up' as const,
};
const [segment] = await mineCompanies(table, options);
const named = (name) => segment.companies.find(({ company }) => company === name);
const merged = (name) =>
  named(name)
    .neighbours.filter((it) => it.merged)
    .map((it) => it.company);
const leaves = (tree) => ('company' in tree ? [tree.company] : tree.children.flatMap(leaves));
const clusters = (tree) =>
  'company' in tree ? [] : [String(leaves(tree).sort()), ...tree.children.flatMap(clusters)];

describe('the dendrogram', () => {
  it('joins clusters at their mean distance, and is climbed nearest first', () => {
    const points = [0, 1, 4, 10];
    const distances = points.map((a) => Float64Array.from(points, (b) => Math.abs(a - b)));
    const { dendrogram, climbs } = clusterCompanies(['a', 'b', 'c', 'd'], distances);
    const ab = { height: 1, children: [{ company: 'a' }, { company: 'b' }] };
    const abc = { height: 3.5, children: [ab, { company: 'c' }] };
    expect(dendrogram).toEqual({
      height: expect.closeTo(25 / 3),
      children: [abc, { company: 'd' }],
    });
    expect(climbs).toEqual([
      [1, 2, 3],
      [0, 2, 3],
      [1, 0, 3],
      [2, 1, 0],
    ]);
  });

  it('groups companies whose customers care about the same thing', async () => {
    const [{ dendrogram }] = await mineCompanies(table.slice(0, -2), options);
    expect(clusters(dendrogram)).toEqual(
      expect.arrayContaining(['cheap0,cheap1', 'fast0,fast1,fast2,fast3,fast4']),
    );
  });
});

describe('extension', () => {
  it('takes at most three neighbours, all with a higher NPS', () => {
    expect(merged('fast0')).toHaveLength(3);
    expect(merged('fast0').every((name) => name.startsWith('fast'))).toBe(true);
    for (const { nps, neighbours } of segment.companies)
      expect(neighbours.every((it) => it.nps > nps)).toBe(true);
    expect(named('cheap1').extendedRows).toEqual(named('cheap1').rows);
  });

  it('turns down a neighbour that makes the classifier worse', () => {
    const { fScore, neighbours } = named('fast4');
    expect(neighbours).toMatchObject([{ company: 'cheap1', merged: false }]);
    expect(neighbours[0].fScore).toBeLessThan(fScore);
  });

  it('lends rules to a company with a single survey, and skips one with none', () => {
    expect(named('tiny')).toMatchObject({ nps: -100 });
    expect(named('tiny').moves[0].rules.length).toBeGreaterThan(0);
    expect(named('unscored')).toBeUndefined();
  });

  it('can be turned off', async () => {
    const [{ companies }] = await mineCompanies(table, { ...options, maxNeighbours: 0 });
    expect(companies.flatMap(({ neighbours }) => neighbours)).toEqual([]);
    expect(companies.at(-1)?.moves[0].advice).toContain('No row is of class "Promoter"');
  });
});

describe('rules', () => {
  it('are those of the extended surveys, for each pair of classes', async () => {
    const { moves } = named('fast0');
    const extended = table.filter(({ company }) => ['fast0', ...merged('fast0')].includes(company));
    expect(moves.map(({ from, to }) => `${from} ${to}`)).toEqual([
      'Detractor Promoter',
      'Passive Promoter',
      'Detractor Passive',
    ]);
    for (const { from, to, rules, coveredRows } of moves) {
      expect(rules).toEqual([...(await mineActionRules(extended, { ...options, from, to })).rules]);
      const own = [...table.keys()].filter(
        (row) => table[row].company === 'fast0' && table[row].status === from,
      );
      expect([...coveredRows(rules[0])]).toEqual(
        own.filter((row) => matchesBefore(table[row], conditionsOf(rules[0]))),
      );
    }
  });

  it('are mined for each period apart', async () => {
    const segments = await mineCompanies(table, { ...options, period: 'year' });
    expect(segments.map(({ period, companies }) => [period, companies.length])).toEqual([
      ['2015', 8],
      ['2016', 7],
    ]);
    const years = segments[1].companies.flatMap(({ extendedRows }) =>
      [...extendedRows].map((row) => table[row].year),
    );
    expect(new Set(years)).toEqual(new Set([2016]));
  });

  it('need the NPS classes', async () => {
    await expect(
      mineCompanies(table, { ...options, classes: ['bad', 'Passive', 'Promoter'] }),
    ).rejects.toThrow('holds "Detractor", but the NPS classes are "bad"');
  });
});
