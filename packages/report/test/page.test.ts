import { expect, it } from 'vitest';
import { html, page } from '../src/page.js';
import { describeInBrowser, useBrowser } from './browser.js';

const MARKUP = `</title></script><!--<script>"'><img src=x onerror=alert(1)>&amp;`;

it('joins lists, keeps zero, and leaves nothing for absent values', () => {
  const items = [html`<b>${0}</b>`, '<', null, undefined, false as const];
  expect(html`<p>${items}</p>`.source).toBe('<p><b>0</b>&#60;</p>');
});

describeInBrowser('a page', () => {
  const open = useBrowser();

  it('keeps markup as text in the title, the body, attributes and the data', async () => {
    const { page: tab, problems } = await open(
      page({
        title: MARKUP,
        body: html`<p title="${MARKUP}">${MARKUP}</p><output></output>`,
        data: { text: MARKUP },
        script: `document.querySelector('output').textContent =
          JSON.parse(document.getElementById('data').textContent).text`,
      }),
    );
    expect(await tab.title()).toBe(MARKUP);
    expect(await tab.textContent('p')).toBe(MARKUP);
    expect(await tab.getAttribute('p', 'title')).toBe(MARKUP);
    expect(await tab.textContent('output')).toBe(MARKUP);
    expect(problems).toEqual([]);
  });
});
