import { existsSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { type Browser, chromium } from 'playwright-core';
import { afterAll, describe } from 'vitest';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome'];
const executablePath = (process.env.PATH ?? '')
  .split(delimiter)
  .flatMap((folder) => NAMES.map((name) => join(folder, name)))
  .find((path) => existsSync(path));

/** `describe`, skipped without Chromium on the PATH. In CI a missing Chromium is a failure. */
export const describeInBrowser = describe.skipIf(!executablePath && !process.env.CI);

/**
 * Returns a function that opens HTML from a file, as a reader would. `problems` gathers the page's
 * errors, dialogs and network requests. One browser serves the calling suite.
 */
export function useBrowser() {
  let browser: Promise<Browser> | undefined;
  let folder: string | undefined;
  let pages = 0;
  afterAll(async () => {
    await (await browser)?.close();
    if (folder) rmSync(folder, { recursive: true, force: true });
  });

  return async (source: string, viewport = { width: 1280, height: 900 }) => {
    if (!executablePath) throw new Error(`None of ${NAMES.join(', ')} is on the PATH.`);
    browser ??= chromium.launch({ executablePath });
    folder ??= mkdtempSync(join(tmpdir(), 'nextbest-page-'));
    const file = join(folder, `${pages++}.html`);
    writeFileSync(file, source);

    const page = await (await browser).newPage({ viewport });
    const problems: string[] = [];
    page.on('pageerror', (error) => problems.push(error.message));
    page.on('console', (message) => message.type() === 'error' && problems.push(message.text()));
    page.on('request', (request) => {
      if (!/^(file|data|blob):/.test(request.url())) problems.push(`requested ${request.url()}`);
    });
    page.on('dialog', (dialog) => {
      problems.push(`opened a dialog: ${dialog.message()}`);
      return dialog.dismiss();
    });
    await page.goto(pathToFileURL(file).href);
    return { page, problems };
  };
}
