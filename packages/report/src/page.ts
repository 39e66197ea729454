/** HTML that is safe to insert as it is. */
export class Markup {
  constructor(readonly source: string) {}
}

/** What a template accepts. Text is escaped; `null`, `undefined` and `false` leave nothing. */
export type Content = Markup | string | number | null | undefined | false | readonly Content[];

function escapeHtml(text: string): string {
  return text.replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}

function render(content: Content): string {
  if (content instanceof Markup) return content.source;
  if (Array.isArray(content)) return content.map(render).join('');
  return content === null || content === undefined || content === false
    ? ''
    : escapeHtml(String(content));
}

/** A template that escapes each value that is not {@link Markup}. Quote every attribute. */
export function html(parts: TemplateStringsArray, ...values: readonly Content[]): Markup {
  return new Markup(parts.reduce((source, part, i) => source + render(values[i - 1]) + part));
}

/** Vouches for HTML that holds no unescaped text from a user, such as a serialised chart. */
export function trusted(source: string): Markup {
  return new Markup(source);
}

const BASE_STYLES = `
:root {
  --ink: #1c2430; --muted: #566171; --line: #dde2e9; --paper: #fff; --ground: #f4f6f9;
  --accent: #1f5fbf; --good: #1b7a4b; --caution: #8a5a00; --bad: #b3372f;
  color-scheme: light;
}
* { box-sizing: border-box; }
body {
  margin: 0 auto; padding: 24px; max-width: 1240px; color: var(--ink); background: var(--ground);
  font: 15px/1.45 system-ui, -apple-system, 'Segoe UI', Roboto, sans-serif; overflow-wrap: anywhere;
}
h1 { margin: 0 0 4px; font-size: 24px; }
h2 { margin: 0 0 8px; font-size: 17px; }
h3 { margin: 16px 0 6px; font-size: 15px; }
p { margin: 6px 0; }
svg { max-width: 100%; height: auto; }
table { width: 100%; border-collapse: collapse; }
th, td { padding: 6px 8px; border-bottom: 1px solid var(--line); text-align: left; overflow-wrap: break-word; }
th { color: var(--muted); font-size: 13px; font-weight: 600; }
:focus-visible { outline: 3px solid var(--accent); outline-offset: 2px; }
.card { margin-top: 16px; padding: 16px 20px; min-width: 0; background: var(--paper); border: 1px solid var(--line); border-radius: 8px; }
.number { text-align: right; font-variant-numeric: tabular-nums; white-space: nowrap; }
.muted { color: var(--muted); font-size: 13px; }
.notice { padding: 8px 12px; background: #fff7e3; border-left: 4px solid var(--caution); }
@media print { body { background: none; } .card { break-inside: avoid; } }
`;

export interface PageParts {
  readonly title: string;
  readonly body: Markup;
  /** Our own CSS, added to the base styles. */
  readonly styles?: string;
  /** Our own JavaScript, run once the body is there. */
  readonly script?: string;
  /** Embedded as JSON in the element with the id `data`, for the script to read. */
  readonly data?: unknown;
}

/** A whole page in one file. Its security policy forbids every request, so it works offline. */
export function page({ title, body, styles = '', script, data }: PageParts): string {
  const policy = `default-src 'none'; img-src data:; style-src 'unsafe-inline'${script ? "; script-src 'unsafe-inline'" : ''}`;
  // Inside a script element only "<" can begin something that ends the element.
  const json = JSON.stringify(data)?.replaceAll('<', '\\u003c');
  return html`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="${policy}">
<title>${title}</title>
<link rel="icon" href="data:,">
<style>${trusted(BASE_STYLES + styles)}</style>
</head>
<body>
${body}
${json && html`<script type="application/json" id="data">${trusted(json)}</script>`}
${script && html`<script>${trusted(script)}</script>`}
</body>
</html>
`.source;
}
