import { createRandom, mean } from '@nextbest/core';
import { expect, test } from 'vitest';
import { checkFindings, runPaper } from './paper.js';
import { judge } from './replicate.js';
import { simulationPage } from './report-page.js';
import { drawSample, PAPER_WORLD } from './simulation.js';

test("the sample opens as many e-mails as the paper's, all below the diagonal", () => {
  const rows = drawSample(PAPER_WORLD, 20_000, createRandom()).toRows();
  expect(Math.abs(mean(rows.map(({ z }) => z)) - 0.292)).toBeLessThan(0.015);
  expect(rows.filter(({ x, y, z }) => z === 1 && x + y >= 1)).toEqual([]);
});

test('a model wins only by more than two standard errors', () => {
  const winner = (gaps) =>
    judge(
      0,
      gaps.map((gap) => ({ joint: 10, marginal: 10 - gap })),
    ).winner;
  expect(
    [
      [1, 2, 1],
      [-1, -2, -1],
      [3, -2, 1],
    ].map(winner),
  ).toEqual(['marginal', 'joint', 'neither']);
});

test('the product is less sensitive and sends fewer e-mails, and each figure is drawn', async () => {
  const replications = await runPaper(2);
  const findings = checkFindings(replications.flat());
  const verdict = (words) => findings.find(({ claim }) => claim.includes(words)).reproduces;
  expect([verdict('less sensitive'), verdict('sends more')]).toEqual([true, false]);
  const page = simulationPage(replications, findings, []);
  expect(page.match(/<figure/g)).toHaveLength(5);
  expect(page).not.toContain('NaN');
});
