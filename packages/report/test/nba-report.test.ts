import type { NbaReportData } from '@nextbest/core';
import { expect, test } from 'vitest';
import { nbaReport } from '../src/nba/nba-report.js';
import { describeInBrowser, useBrowser } from './browser.js';

const around = (value, radius = 0.01) => ({ value, low: value - radius, high: value + radius });
const both = (total) => ({ total, actionAverage: total });
const accuracy = (mse, lift) => ({
  mse: both(mse),
  rewardLift: both(lift),
  precisionLift: both(null),
});

/** Made-up results, in which `name` is an action, a rule, a column and a group. */
function results(name = 'call'): NbaReportData {
  const funnel = [
    { stage: 'all', excluded: 0, remaining: 2000, decisions: 1000 },
    { stage: name, excluded: 500, remaining: 1500, decisions: 950 },
  ];
  const breakdowns = [
    {
      column: name,
      actions: [name, 'email'],
      groups: [
        { group: name, decisions: 400, shares: [0.2, 0.7], withoutAction: 0.1, meanValue: 0.3 },
        { group: 'South', decisions: 600, shares: [0.8, 0.2], withoutAction: 0, meanValue: null },
      ],
      disparities: [{ action: name, least: name, most: 'South', ratio: 0.25 }],
    },
  ];
  const unseen = [{ column: name, values: [name], rows: 2 }];
  const action = { meanReward: 0.2, meanPredicted: 0.21, mse: 0.1, precisionLift: null };
  return {
    title: name,
    model: {
      kind: 'auto',
      actions: [name, 'email'],
      rewardKind: 'binary',
      features: [name],
      leftOut: [{ column: name, reason: 'it holds dates' }],
      counts: { clients: 900, train: 3500, valid: 500, test: 1000 },
      contenders: [{ kind: 'crn', validMse: 0.1, weight: 1 }],
      training: {
        validMse: 0.1,
        roundName: 'epoch',
        bestRound: 2,
        curve: [0.2, 0.1, 0.15].map((validMse, at) => ({
          round: at + 1,
          validMse,
          trainMse: 0.2 / (at + 1),
        })),
      },
    },
    evaluation: {
      rows: 1000,
      clients: 300,
      mse: 0.1,
      lift: 2.5,
      meanReward: 0.2,
      policy: {
        ...around(0.3),
        ips: around(0.31),
        selfNormalised: around(0.29),
        logged: around(0.2),
        gainOverLogged: around(0.1),
        bestConstant: { ...around(0.25), action: name, gain: around(0.05) },
        beatsBestConstant: true,
        observational: false,
      },
      overlap: {
        propensities: 'logged',
        rows: 1000,
        matches: 480,
        effectiveRows: 450,
        meanWeight: 1,
      },
      accuracy: {
        model: accuracy(0.1, 2.5),
        actionMean: accuracy(0.125, 1.2),
        loggedPolicy: accuracy(0.16, 1),
      },
      actions: [
        { ...action, action: name, logged: 300, recommended: 600, rewardLift: 3 },
        { ...action, action: 'email', logged: 700, recommended: 350, rewardLift: null },
      ],
      calibration: [0.1, 0.2, 0.4].map((predicted) => ({
        rows: 333,
        predicted,
        actual: predicted,
      })),
      states: [0, 1, 2].map((x) => ({
        x,
        y: -x,
        logged: name,
        recommended: x ? 'email' : null,
        predicted: x,
        reward: 0,
      })),
      forward: {
        model: 'crn',
        from: '2024-06-02T00:00:00.000Z',
        trainRows: 800,
        rows: 200,
        mse: 0.11,
        actionMeanMse: 0.125,
        lift: 2,
        beatsActionMean: true,
      },
      funnel,
      breakdowns,
      unseen,
      notes: [`A note about ${name}.`],
    },
    plan: {
      decisions: 1000,
      withoutAction: 50,
      ties: 1,
      value: 280,
      cost: 20,
      mix: [{ action: name, count: 950 }],
      budget: {
        limits: [
          { name, limit: 1000, used: 950 },
          { name: 'spend', limit: 0, used: 0 },
        ],
        gap: 0,
      },
      exploration: { seed: 7, explored: 100, control: 50 },
      funnel,
      breakdowns,
      unseen,
    },
  };
}

function changed(evaluation, policy = {}) {
  const data = results();
  return {
    ...data,
    evaluation: {
      ...data.evaluation,
      policy: { ...data.evaluation.policy, ...policy },
      ...evaluation,
    },
  };
}

describeInBrowser('the next-best-action report', () => {
  const open = useBrowser();
  const textOf = async (data, selector) => (await open(nbaReport(data))).page.innerText(selector);

  test('shows every result, with no error and no request', async () => {
    const { page, problems } = await open(nbaReport(results()));
    const expected = {
      earns: /Yes[\s\S]*0\.300.*0\.200.*\+45% and \+55%/,
      predicts: /Yes[\s\S]*20% below.*2\.5 times/,
      holds: /Yes[\s\S]*2 June 2024/,
      notes: /A note about call[\s\S]*unequally[\s\S]*never saw/,
      value: /Randomised[\s\S]*0\.290 to 0\.310[\s\S]*\+0\.0400 to \+0\.0600/,
      mix: /call\s+30%\s+60%[\s\S]*No action allowed\s+0%\s+5%/,
      lift: /3\.00×/,
      plan: /280 in all, after costs of 20[\s\S]*50 for the control group/,
      budget: /call\s+950\s+1,000\s+95%/,
      'plan-funnel': /call\s+500\s+1,500\s+950/,
      'plan-groups-0': /goes to 20% of “call”, but 80% of “South”/,
      forward: /0\.1100, against 0\.1250/,
      model: /coupled recurrent network 100%/,
    };
    for (const [id, text] of Object.entries(expected))
      expect(await page.innerText(`#${id}`)).toMatch(text);
    await page.getByText('How it was estimated').click();
    expect(await page.innerText('#value')).toMatch(/Inverse propensity\s+0\.310/);
    expect(await page.locator('#states circle').count()).toBe(9);
    expect(problems).toEqual([]);
  });

  test('draws in proportion', async () => {
    const { page } = await open(nbaReport(results()));
    const boxes = async (selector) =>
      Promise.all((await page.locator(selector).all()).map((one) => one.boundingBox()));
    const [, , done, recommended] = await boxes('#mix .bar i');
    expect(recommended.width / done.width).toBeCloseTo(2, 1);
    const [a, b, c] = await boxes('#calibration circle');
    expect([(c.x - b.x) / (b.x - a.x), (c.y - b.y) / (b.y - a.y)]).toEqual([
      expect.closeTo(2, 1),
      expect.closeTo(2, 1),
    ]);
    expect(c.y).toBeLessThan(a.y);
  });

  test.each([
    [{ observational: true }, /It seems so[\s\S]*observational/],
    [
      { beatsBestConstant: false },
      /so would one action[\s\S]*not shown to beat always choosing “call”/,
    ],
    [{ gainOverLogged: around(0.005) }, /No clear difference/],
    [{ gainOverLogged: around(-0.1) }, /would earn less/],
  ])('claims no more than %j allows', async (policy, verdict) => {
    expect(await textOf(changed({}, policy), '#earns')).toMatch(verdict);
  });

  test('gives the reason in place of a figure, and survives results that are all but empty', async () => {
    const data = changed({
      policy: null,
      reason: 'overlap is too poor',
      overlap: { propensities: 'estimated', rows: 0, matches: 0, effectiveRows: 0, meanWeight: 0 },
      mse: 0,
      lift: null,
      accuracy: {
        model: accuracy(0, null),
        actionMean: accuracy(0, null),
        loggedPolicy: accuracy(0, null),
      },
      calibration: [{ rows: 1, predicted: 0, actual: 0 }],
      states: [],
      forward: null,
    });
    const training = { ...data.model.training, curve: [{ round: 1, validMse: 0 }] };
    const source = nbaReport({ evaluation: data.evaluation, model: { ...data.model, training } });
    const { page, problems } = await open(source);
    expect(await page.innerText('#value')).toContain('No figure. Overlap is too poor.');
    expect(await page.innerText('#holds')).toContain('Not tested');
    expect(await page.isVisible('#groups-0')).toBe(true);
    expect(source).not.toMatch(/NaN|undefined|Infinity|null/);
    expect(problems).toEqual([]);
  });

  test.each(['"><img src=x onerror=alert(1)></title></svg>', '__proto__'])(
    'keeps %s as text',
    async (name) => {
      const { page, problems } = await open(nbaReport(results(name)));
      expect([await page.title(), await page.locator('img').count(), problems]).toEqual([
        name,
        0,
        [],
      ]);
      expect(await page.innerText('#mix')).toContain(name);
    },
  );

  test('fits a phone, even with long names', async () => {
    const { page } = await open(nbaReport(results('x'.repeat(120))), { width: 375, height: 700 });
    expect(await page.evaluate('document.documentElement.scrollWidth')).toBe(375);
  });

  test('folds a long list of actions, and says how many are not listed', async () => {
    const [one] = results().evaluation.actions;
    const actions = Array.from({ length: 2000 }, (_, at) => ({ ...one, action: `offer ${at}` }));
    const { page } = await open(nbaReport(changed({ actions })));
    expect(await page.locator('#lift tbody tr:visible').count()).toBe(12);
    expect(await page.textContent('#lift')).toContain('The last 1,500 are not listed');
  });
});
