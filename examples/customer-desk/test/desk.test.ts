import { readTable } from '@nextbest/io';
import { serve } from 'example-complaint-triage/server';
import { beforeAll, describe, expect, it } from 'vitest';
import { nextbest, scratchFolder } from '../../../packages/cli/test/run-command.js';
import { useBrowser } from '../../../packages/report/test/browser.js';
import { openDesk } from '../src/desk.js';
import { Ledger } from '../src/ledger.js';
import { routes } from '../src/routes.js';

const file = scratchFolder();

it('keeps recorded outcomes when the desk is opened again', async () => {
  const first = [{ client: 'A1', time: '2026-06-01T00:00:00.000Z', action: null }];
  await (await Ledger.open(file('log.csv'), first)).record('A1', { action: 'reminder' });
  expect((await Ledger.open(file('log.csv'), first)).rows).toEqual([
    { ...first[0], action: 'reminder' },
    { ...first[0], time: '2026-06-04T00:00:00.000Z' },
  ]);
});

describe.runIf(process.env.CI || process.env.NEXTBEST_REAL_ENCODER)('the desk, in Chromium', () => {
  const open = useBrowser();
  const log = file('desk/decisions.csv');
  let url = '';
  let rows = [];
  beforeAll(async () => {
    const started = await serve(routes(await openDesk(file('desk'), 1000)));
    url = started.url;
    rows = (await readTable(log)).toRows();
    return () => started.server.close().closeAllConnections();
  }, 300_000);

  const isNew = ({ client }) => rows.filter((row) => row.client === client).length === 1;

  async function visit(test) {
    const { client } = rows.find((row) => !row.action && test(row));
    const { page, problems } = await open('');
    await page.goto(url + client);
    const press = (name) =>
      Promise.all([page.waitForEvent('load'), page.getByRole('button', { name }).click()]);
    const say = async (text) => {
      await page.getByLabel('Answer as the customer').fill(text);
      await press('Say');
    };
    const text = (id) => page.locator(`#${id}`).textContent();
    return {
      client,
      page,
      press,
      say,
      text,
      faults: () => problems.filter((problem) => !problem.startsWith(`requested ${url}`)),
    };
  }

  it('shows the action, its channel and time, and the assessed complaint', async () => {
    const { page, text, faults } = await visit(
      ({ responses, age }) => responses === 'complained' && age < 35,
    );
    expect(await text('action')).toMatch(/\d+% chance of a payment/);
    expect(await page.locator('#contact b').textContent()).toBe('text | 19:00');
    expect(await page.locator('#complaint svg .node').count()).toBeGreaterThan(1);
    await page.getByRole('link', { name: 'What to fix' }).click();
    await page.getByText(/^Fix /).first().waitFor();
    expect(faults()).toEqual([]);
  });

  it('names the debt only once the customer is verified, and stops for good when asked', async () => {
    const { page, press, say, text } = await visit(isNew);
    await press('Call');
    await say('Yes, speaking. <b>What is it?</b>');
    expect(await text('call')).toContain('<b>What is it?</b>');
    expect(await text('call')).not.toContain('$');
    await say(`I was ${(await text('call')).match(/born in \d+/)}.`);
    expect(await text('call')).toMatch(/attempt to collect a debt.*\$\d+/s);
    await say('Stop calling me.');
    expect(await text('action')).toMatch(/Do not contact.*stop request/s);
    expect(await page.getByRole('button').count()).toBe(0);
  });

  it('records an outcome that the rules obey and that nba train reads', async () => {
    const { client, page, press, text } = await visit(({ responses }) => responses === 'paid');
    await page.locator('[name=action]').selectOption('legal notice');
    await page.locator('[name=channel]').selectOption('call');
    await page.getByLabel('paid').check();
    await press('Record');
    expect(await text('action')).toMatch(/Not legal notice \(one legal notice a month/);
    expect(await text('contact')).toMatch(/Not call .*a week between calls/);
    expect(await text('call')).toContain('The rules forbid a call.');
    const saved = (await readTable(log)).toRows().filter((row) => row.client === client);
    expect(saved.slice(-2)).toMatchObject([
      { action: 'legal notice', reward: 1 },
      { action: null, responses: 'paid' },
    ]);

    const [{ counts }] = nextbest(
      'nba',
      'train',
      log,
      '--out',
      file('desk.model'),
      '--model',
      'boosted',
      '--json',
    ).lines();
    expect(counts.train + counts.valid + counts.test).toBe(
      rows.filter(({ action }) => action).length + 1,
    );
  });
});
