// Runs the code of the given pages, or of every README and guide, against the built packages.
import { execFile } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { availableParallelism, tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { promisify } from 'node:util';
import ts from 'typescript';
import { listPages, ROOT, readPage } from './pages.js';
import { toProgram } from './program.js';
import { writeSamples } from './samples.js';

/** The pages of the benchmarks and of the examples show whole runs, which take minutes. */
const MANUAL = /^(?:README|docs\/[^/]+|packages\/[^/]+\/README)\.md$/;
const PAGE_TIMEOUT_MS = 180_000;

const scratch = mkdtempSync(join(tmpdir(), 'nextbest-docs-'));
const [samples, bin] = [join(scratch, 'samples'), join(scratch, 'node_modules', '.bin')];

function install(): void {
  mkdirSync(bin, { recursive: true });
  symlinkSync(join(ROOT, 'packages'), join(scratch, 'node_modules', '@nextbest'));
  symlinkSync(join(ROOT, 'packages/cli/bin.js'), join(bin, 'nextbest'));
}

async function runPage(path: string, program: string): Promise<void> {
  const cwd = mkdtempSync(join(scratch, 'page-'));
  cpSync(samples, cwd, { recursive: true });
  const compilerOptions = { module: ts.ModuleKind.ESNext, target: ts.ScriptTarget.ESNext };
  writeFileSync(join(cwd, 'page.mjs'), ts.transpile(program, compilerOptions));
  const started = performance.now();
  try {
    const running = promisify(execFile)(process.execPath, ['page.mjs'], {
      cwd,
      env: { ...process.env, PATH: bin + delimiter + process.env.PATH },
      timeout: PAGE_TIMEOUT_MS,
      maxBuffer: Number.POSITIVE_INFINITY,
    });
    running.child.stdin?.end();
    const { stdout } = await running;
    console.log(`ok    ${path} (${((performance.now() - started) / 1000).toFixed(1)} s)`);
    if (named.length > 0) console.log(stdout);
  } catch (error) {
    console.error(`FAIL  ${path}\n${(error as Error).message}`);
    process.exitCode = 1;
  }
}

const named = process.argv.slice(2);
const queue = named.length > 0 ? [...named] : listPages().filter((path) => MANUAL.test(path));

async function work(): Promise<void> {
  for (let path = queue.shift(); path; path = queue.shift()) {
    const program = toProgram(readPage(path).blocks);
    if (program) await runPage(path, program);
  }
}

try {
  install();
  await writeSamples(samples);
  await Promise.all(Array.from({ length: availableParallelism() }, work));
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
