import { once } from 'node:events';
import { request } from 'node:http';
import { evaluateScenarioModel, trainScenarioModel } from '@nextbest/scenario-graph-jsm';
import { afterAll, expect, it } from 'vitest';
import { describeInBrowser, useBrowser } from '../../../packages/report/test/browser.js';
import { simulateComplaints } from '../src/complaints.js';
import { serve } from '../src/server.js';
import { triage } from '../src/triage-page.js';

const model = await trainScenarioModel(simulateComplaints(300));
const { server, url } = await serve(triage(model));
afterAll(() => {
  server.closeAllConnections();
  server.close();
});

it('learns from the text of the simulated complaints, and leaves the unclear ones alone', async () => {
  const { coverage, precision } = await evaluateScenarioModel(
    model,
    simulateComplaints(200, { seed: 2 }),
  );
  expect(precision).toBeGreaterThan(0.97);
  expect(coverage).toBeGreaterThan(0.8);
  expect(coverage).toBeLessThan(0.97);
});

it('gives the verdicts that the README promises', async () => {
  const valid = 'They promised a refund, but they refused it.';
  const invalid = 'I agreed to the loan, but I disputed the loan.';
  const texts = [
    valid,
    invalid,
    `${valid} ${invalid}`,
    'I called about my card. They explained the charge.',
  ];
  const assessments = await model.classifyAll(texts.map((text) => ({ text })));
  expect(assessments.map(({ verdict }) => verdict)).toEqual([
    'positive',
    'negative',
    'contradictory',
    'undetermined',
  ]);
});

it('listens on loopback, and answers only to its own name and to forms of a sane size', async () => {
  const statusOf = async (options) => {
    const sent = request(url, options).end();
    const [response] = await once(sent, 'response');
    sent.destroy();
    return response.statusCode;
  };
  expect(server.address().address).toBe('127.0.0.1');
  expect(await statusOf({})).toBe(200);
  expect(await statusOf({ headers: { host: 'shop.example' } })).toBe(403);
  expect(await statusOf({ method: 'POST', headers: { origin: 'http://shop.example' } })).toBe(403);
  expect(await statusOf({ method: 'POST', headers: { 'content-length': 3_000_000 } })).toBe(413);
});

describeInBrowser('the page', () => {
  const open = useBrowser();
  async function visit(viewport) {
    const { page, problems } = await open('', viewport);
    await page.goto(url);
    const press = (name) =>
      Promise.all([page.waitForEvent('load'), page.getByRole('button', { name }).click()]);
    const verdict = () => page.locator('#result .verdict').textContent();
    const faults = () => problems.filter((problem) => !problem.startsWith(`requested ${url}`));
    return { page, press, verdict, faults };
  }

  it('shows the graph, the verdict and the evidence of a pasted complaint, and lets it be corrected', async () => {
    const { page, press, verdict, faults } = await visit();
    await page
      .getByLabel('Paste a complaint')
      .fill('They promised a refund, but they refused the refund. I asked for the manager.');
    await press('Assess this text');
    expect(await verdict()).toBe('positive');
    expect(await page.locator('svg .node').count()).toBe(3);
    expect(await page.locator('mark').allTextContents()).toEqual([
      'They promised a refund',
      'they refused the refund',
    ]);
    expect(await page.locator('.reason').textContent()).toMatch(
      /company: confirm.*company: deny.*complaint-\d+/s,
    );

    await page.getByLabel('Verb of action 2').selectOption('agree');
    await press('Assess these actions');
    expect(await verdict()).toBe('undetermined');
    expect(faults()).toEqual([]);
  });

  it('assesses entered actions, and keeps them when one is wrong', async () => {
    const { page, press, verdict } = await visit();
    for (const [row, verb] of [
      [1, 'agree'],
      [3, 'disagree'],
    ]) {
      await page.getByLabel(`Verb of action ${row}`).selectOption(verb);
      await page.getByLabel(`Subject of action ${row}`).fill('the "loan"');
    }
    await page.getByLabel('Actions that action 3 attacks').fill('4');
    await press('Assess these actions');
    expect(await page.getByRole('alert').textContent()).toMatch(
      /Action 3 can attack only an earlier action/,
    );
    expect(await page.getByLabel('Subject of action 3').inputValue()).toBe('the "loan"');
    await page.getByLabel('Actions that action 3 attacks').fill('1');
    await press('Assess these actions');
    expect(await verdict()).toBe('negative');
  });

  it('explains text without an action, keeps markup as text, and fits a phone', async () => {
    const { page, press, faults } = await visit({ width: 380, height: 700 });
    const text = '</textarea><script>alert(1)</script>';
    await page.getByLabel('Paste a complaint').fill(text);
    await press('Assess this text');
    expect(await page.locator('#result').textContent()).toContain(
      'No communicative action was found',
    );
    expect(await page.getByLabel('Paste a complaint').inputValue()).toBe(text);
    expect(await page.evaluate('document.documentElement.scrollWidth')).toBeLessThanOrEqual(380);
    expect(faults()).toEqual([]);
  });
});
