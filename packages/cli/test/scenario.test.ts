import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { beforeAll, describe, expect, it } from 'vitest';
import { describeInBrowser, useBrowser } from '../../report/test/browser.js';
import { plantedScenarios } from '../../scenario-graph-jsm/test/planted.js';
import { nextbest, scratchFolder } from './run-command.js';

const file = scratchFolder();
const scenario = (...args) => nextbest('scenario', ...args);
function save(name, content) {
  writeFileSync(
    file(name),
    Array.isArray(content) ? content.map((own) => JSON.stringify(own)).join('\r\n') : content,
  );
  return file(name);
}

const HOSTILE = '<script>alert(1)</script>"\\N &lt;';
const training = plantedScenarios('subject', { count: 60 });
const fresh = plantedScenarios('subject', { count: 10, seed: 2 });
const model = file('scenario.model');
let summary = {};
beforeAll(() => {
  [summary] = scenario('train', save('train.jsonl', training), '--out', model, '--json').lines();
});

describe('scenario', () => {
  it('trains, and says what to expect', () => {
    expect(summary).toMatchObject({
      method: 'jsm',
      abstains: false,
      validation: { cases: 60, signal: true },
    });
  });

  it('classifies each case in file order, with evidence', () => {
    const lines = scenario('classify', model, save('fresh.jsonl', fresh), '--json').lines();
    expect(lines.map(({ id, verdict }) => [id, verdict])).toEqual(
      fresh.map(({ id, label }) => [id, label ? 'positive' : 'negative']),
    );
    expect(lines[0].evidence[0].hypothesis).toContain('[company: deny]');
  });

  it('reads complaints from a spreadsheet, and shows people the matching sentences', () => {
    const table = save(
      'texts.csv',
      'ID;Text\n007;I requested a refund. They refused the refund.\n008;\n',
    );
    const { stdout } = scenario('classify', model, table);
    expect(stdout).toMatch(/^007: positive/);
    expect(stdout).toContain('2. company: deny: "They refused the refund."');
    expect(stdout).toContain('008: undetermined. No communicative action');
  });

  it('evaluates a model on new cases only, or cross-validates without one', () => {
    const mixed = save('mixed.jsonl', [...training, ...fresh]);
    expect(scenario('evaluate', model, mixed, '--json').lines()).toMatchObject([
      { cases: 10, skipped: 60, precision: 1 },
    ]);
    expect(scenario('evaluate', mixed, '--folds', '2').stdout).toMatch(/Out of fold.* of 70 cases/);
    expect(scenario('evaluate', model, mixed, '--seed', '2').stderr).toMatch(
      /--seed is for cross-validation/,
    );
  });

  it('counts and lists concepts', () => {
    const context = save('pets.dat.gz', gzipSync('1 2\n2 3\n'));
    expect(scenario('concepts', context, '--summary', '--json').lines()).toEqual([
      { concepts: 4, seconds: expect.any(Number) },
    ]);
    expect(scenario('concepts', context, '--min-support', '2', '--json').lines()).toEqual([
      { support: 2, attributes: ['2'], objects: ['1', '2'] },
    ]);
  });

  it.each([
    [
      [training[0], { id: 'x', actions: [{ verb: 'denny', agent: 'company' }] }],
      /row 2: in scenario "x".*Did you mean "deny"/,
    ],
    [training.filter(({ label }) => label), /both classes/],
    ['{"text": ""}\n\n{"text": ', /row 3: expected one scenario in JSON/],
    ['', /empty/],
  ])('exits 2 on bad input, with one line and no model: %#', (content, message) => {
    const { status, stdout, stderr } = scenario(
      'train',
      save('bad.jsonl', content),
      '--out',
      file('bad.model'),
    );
    expect([status, stdout, stderr.trim().split('\n').length]).toEqual([2, '', 1]);
    expect(stderr).toMatch(message);
    expect(existsSync(file('bad.model'))).toBe(false);
  });

  it('will not write over its input', () => {
    expect(scenario('classify', model, file('train.jsonl'), '--report', model).stderr).toMatch(
      /overwrite the input/,
    );
  });
});

describeInBrowser('scenario reports', () => {
  const open = useBrowser();

  it("highlight the match, filter by verdict and keep users' text as text", async () => {
    const actions = [
      { agent: 'company', verb: 'inform' },
      { agent: 'customer', verb: 'request', subject: HOSTILE },
      { agent: 'company', verb: 'deny', subject: HOSTILE },
    ];
    const cases = save('drawn.jsonl', [
      { id: HOSTILE, actions },
      { id: 'quiet', text: HOSTILE },
    ]);
    scenario('classify', model, cases, '--report', file('cases.html'));
    const { page, problems } = await open(readFileSync(file('cases.html'), 'utf8'));
    expect(await page.locator('svg .node.positive text').allTextContents()).toEqual([
      '2. customer: request',
      HOSTILE,
      '3. company: deny',
      HOSTILE,
    ]);
    expect(await page.locator('svg .edge.positive').count()).toBe(1);
    await page.uncheck('#show-positive');
    expect(await page.locator('details:visible .complaint').allTextContents()).toEqual([HOSTILE]);
    expect(await page.locator('details:visible').count()).toBe(1);
    expect(problems).toEqual([]);
  });

  it('draw a Hasse diagram', async () => {
    const context = save('pets.cxt', `B\n\n2\n2\n\ncat\nhen\n${HOSTILE}\nlays\nX.\n.X\n`);
    scenario('concepts', context, '--report', file('lattice.html'), '--dot', file('lattice.dot'));
    const { page, problems } = await open(readFileSync(file('lattice.html'), 'utf8'));
    expect([
      await page.locator('svg .node').count(),
      await page.locator('svg .edge').count(),
    ]).toEqual([4, 4]);
    expect(await page.locator('svg text').allTextContents()).toEqual(
      expect.arrayContaining([HOSTILE, '(1) cat']),
    );
    expect(readFileSync(file('lattice.dot'), 'utf8')).toMatch(/^digraph/);
    expect(problems).toEqual([]);
  });
});
