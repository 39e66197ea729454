import { createRandom, toTable } from '@nextbest/core';
import { expect, it } from 'vitest';
import { computeNps, type SurveyColumns } from '../src/index.js';
import { readRating } from '../src/surveys/ratings.js';

const npsOf = (scores: (number | null)[], columns: Partial<SurveyColumns> = {}) =>
  computeNps(
    scores.map((score) => ({ company: 'A', score })),
    { company: 'company', score: 'score', ...columns },
  );

it('classes both scales', () => {
  expect(npsOf([0, 6, 7, 8, 9, 10, 10, 10]).groups).toMatchObject([
    { nps: 25, detractors: 2, passives: 2, promoters: 4 },
  ]);
  expect(npsOf([1, 2, 3, 4, 5], { scale: '1-5' }).groups).toMatchObject([
    { nps: -40, passives: 1 },
  ]);
});

it('asks for the scale when no valid score exceeds 5', () => {
  expect(() => npsOf([1, 4, 5, 99])).toThrow(/Give the scale/);
  expect(npsOf([1, 4, 5], { scale: '0-10' }).groups[0].nps).toBe(-100);
});

it('counts the scores that it cannot class', () => {
  const { groups, leftOut } = npsOf([5, 0, 6, 4.5, null], { scale: '1-5' });
  expect(groups).toMatchObject([{ nps: 100, surveys: 1 }]);
  expect(leftOut).toMatchObject({ outsideScale: 3, noScore: 1 });
  expect(() => npsOf([77, null])).toThrow(/no score is a whole number on the scale/);
});

it('has a margin that covers the true NPS about 19 times in 20', () => {
  const random = createRandom();
  const samples = Array.from({ length: 1000 }, () =>
    npsOf(Array.from({ length: 50 }, () => [3, 7, 10][random.weighted([2, 3, 5])])),
  );
  const covered = samples.filter(({ groups: [g] }) => Math.abs(g.nps - 30) <= g.margin).length;
  expect(covered).toBeGreaterThan(925);
  expect(covered).toBeLessThan(975);
  expect(npsOf([10, 10, 10]).groups[0].margin).toBeGreaterThan(40);
});

it('breaks NPS down by survey type and period, or keeps one period', () => {
  const rows = [
    { company: 'Acme', score: 10, type: 'parts', date: '2016-03-31' },
    { company: 'acme', score: 0, type: 'service', date: '2016-04-01' },
    { company: 'Acme', score: 8, type: 'service', date: null },
    { company: null, score: 8, type: 'service', date: '2016-04-01' },
  ];
  const columns = { company: 'company', score: 'score', date: 'date', surveyType: 'type' };
  const { groups, leftOut } = computeNps(rows, { ...columns, period: 'quarter' });
  expect(groups.map((g) => [g.company, g.surveyType, g.period, g.nps].join())).toEqual([
    'Acme,,,0',
    'Acme,parts,,100',
    'Acme,service,,-50',
    'Acme,,2016-Q1,100',
    'Acme,,2016-Q2,-100',
    'Acme,parts,2016-Q1,100',
    'Acme,service,2016-Q2,-100',
  ]);
  expect(leftOut.noCompany).toBe(1);
  expect(computeNps(rows, { ...columns, period: '2016-03' }).groups[0]).toMatchObject({
    surveys: 1,
  });
  expect(() => computeNps(rows, { ...columns, period: '2017' })).toThrow(/There are "2016"/);
  expect(() => computeNps(rows, { ...columns, period: 'week' })).toThrow(
    /year, half, quarter or month/,
  );
});

it("puts ratings in the paper's bands, and refuses a code for no answer", () => {
  const bands = (values: number[]) => [
    ...readRating(toTable(values.map((q) => ({ q }))), 'q').labels.values(),
  ];
  expect(bands([0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10])).toEqual(['0–4', '5–6', '7–8', '9–10']);
  expect(bands([-2, -1, 0, 1, 2])).toHaveLength(5);
  expect(bands(Array.from({ length: 100 }, (_, i) => i))).toHaveLength(5);
  expect(() => bands([1, 2, 3, 99])).toThrow(/row 4, column "q": 99 is outside the other ratings/);
  expect(() => bands([-1, 1, 2, 5])).toThrow(/-1 is outside/);
});
