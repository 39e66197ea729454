import { type Content, html, type Markup } from '../page.js';
import { count } from './wording.js';

/** Rows after these are folded away, and rows after `MOST_ROWS` are only counted. */
const OPEN_ROWS = 12;
const MOST_ROWS = 500;

export function card(id: string, title: string, lead: Content, ...body: Content[]): Markup {
  return html`<section class="card" id="${id}"><h3>${title}</h3><p class="muted">${lead}</p>${body}</section>`;
}

export const sideBySide = (...cards: Content[]): Markup =>
  html`<div class="columns">${cards}</div>`;

export interface TableColumn<Row> {
  readonly title: Content;
  /** `number` by default. A `chart` takes the spare width. */
  readonly kind?: 'label' | 'number' | 'chart';
  cell(row: Row): Content;
}

/** The first column names each row. */
export function table<Row>(rows: readonly Row[], columns: readonly TableColumn<Row>[]): Markup {
  const classOf = (at: number): string => columns[at].kind ?? (at === 0 ? 'label' : 'number');
  const head = columns.map(
    ({ title }, at) => html`<th scope="col" class="${classOf(at)}">${title}</th>`,
  );
  const line = (row: Row): Markup =>
    html`<tr>${columns.map(({ cell }, at) => html`<td class="${classOf(at)}">${cell(row)}</td>`)}</tr>`;
  const part = (some: readonly Row[]): Markup =>
    html`<div class="scroll"><table><thead><tr>${head}</tr></thead><tbody>${some.map(line)}</tbody></table></div>`;
  // Folding away only a row or two would save nothing.
  if (rows.length <= OPEN_ROWS + 3) return part(rows);
  const unlisted = rows.length - MOST_ROWS;
  return html`${part(rows.slice(0, OPEN_ROWS))}${folded(
    `${count(rows.length - OPEN_ROWS)} more`,
    part(rows.slice(OPEN_ROWS, MOST_ROWS)),
    unlisted > 0 && html`<p class="muted">The last ${count(unlisted)} are not listed.</p>`,
  )}`;
}

export const folded = (summary: string, ...body: Content[]): Markup =>
  html`<details><summary>${summary}</summary>${body}</details>`;

export const list = (items: readonly Content[]): Markup =>
  html`<ul>${items.map((item) => item && html`<li>${item}</li>`)}</ul>`;

/** A share from 0 to 1 as a CSS length. */
export const length = (share: number): string =>
  `${(100 * Math.min(Math.max(share || 0, 0), 1)).toFixed(2)}%`;

/** A bar of `share` of the full width, with its figure at the end. */
export function bar(share: number, label: string, colour = 'var(--accent)'): Markup {
  return html`<div class="bar"><i style="width:${length(share)};background:${colour}"></i><span>${label}</span></div>`;
}
