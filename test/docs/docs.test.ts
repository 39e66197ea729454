import { execFileSync } from 'node:child_process';
import { existsSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { listPages, parsePage, ROOT, readPage } from './pages.js';
import { toProgram } from './program.js';

const localLinks = (page) =>
  readPage(page)
    .links.filter((link) => !/^[a-z]+:/.test(link))
    .map((link) => {
      const [path, anchor] = decodeURI(link).split('#');
      return { link, anchor, target: path ? join(dirname(page), path) : page };
    });

const leadsSomewhere = ({ target, anchor }) =>
  existsSync(join(ROOT, target)) &&
  (anchor === undefined || (target.endsWith('.md') && readPage(target).anchors.includes(anchor)));

it('every relative link leads to a file, and to a heading if it names one', () => {
  const broken = listPages().flatMap((page) =>
    localLinks(page)
      .filter((link) => !leadsSomewhere(link))
      .map(({ link }) => `${page}: ${link}`),
  );
  expect(broken).toEqual([]);
});

it('the manual indexes every page, package and example', () => {
  const index = 'docs/README.md';
  const indexed = [index, ...localLinks(index).map(({ target }) => target)];
  const pages = listPages().filter((page) =>
    /^docs\/|^(packages|examples)\/[^/]+\/README/.test(page),
  );
  expect(pages.filter((page) => !indexed.includes(page))).toEqual([]);
});

describe("a page's program", () => {
  const block = (language, code) => `\`\`\`${language}\n${code}\n\`\`\``;
  const program = (...parts) => toProgram(parsePage(parts.join('\n\n')).blocks);
  function run(...parts) {
    const cwd = mkdtempSync(join(tmpdir(), 'nextbest-page-'));
    const options = { cwd, input: program(...parts), encoding: 'utf8', stdio: 'pipe' };
    try {
      return execFileSync(process.execPath, ['--input-type=module'], options);
    } finally {
      rmSync(cwd, { recursive: true });
    }
  }

  it('runs blocks in order, and lets them use or repeat earlier names and imports', () => {
    const reading = "import { readFileSync } from 'node:fs';";
    const printed = run(
      '<!-- file: a.json -->',
      block('json', '2'),
      block('js', `${reading}\nconst a = +readFileSync('a.json'), b = 1;`),
      block('js', `${reading}\nconst b = 5; console.log(a * b);`),
    );
    expect(printed).toBe('10\n');
  });

  it('fails when a command does, even one that is not the last', () => {
    expect(() => run(block('sh', 'nextbest --no-such-flag | cat\ntrue'))).toThrow(/no-such-flag/);
  });

  it('leaves a block out only for a reason given just before it', () => {
    const failing = block('js', 'throw 1;');
    expect(program('<!-- not run: needs a cluster -->', failing)).toBeUndefined();
    expect(program('<!-- not run: -->', failing)).toContain('throw 1');
    expect(program('<!-- not run: needs a cluster -->', 'Text.', failing)).toContain('throw 1');
  });
});
