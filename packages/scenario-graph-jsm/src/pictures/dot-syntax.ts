const LINE_LENGTH = 34;
const MOST_LINES = 2;

/** Breaks text between words. What does not fit gives way to an ellipsis. */
function wrap(text: string): string[] {
  const plain = text
    .slice(0, LINE_LENGTH * 8)
    .replace(/[\s\p{Cc}\p{Cs}\uFFFE\uFFFF]+/gu, ' ')
    .trim();
  const lines =
    plain.match(new RegExp(`\\S.{0,${LINE_LENGTH - 1}}(?= |$)|\\S{${LINE_LENGTH}}`, 'gu')) ?? [];
  const shown = lines.slice(0, MOST_LINES);
  return lines.length > MOST_LINES ? shown.with(-1, `${shown.at(-1)}…`) : shown;
}

/** Lines of text as a DOT string. Graphviz would read `\N` and `&lt;` in it, so both are escaped. */
export function dotLabel(...texts: readonly (string | undefined)[]): string {
  const lines = texts.flatMap((text) => wrap(text ?? ''));
  return `"${lines.map((line) => line.replace(/["\\]/g, '\\$&').replaceAll('&', '&amp;')).join('\\n')}"`;
}

export function dotGraph(statements: readonly string[]): string {
  const defaults = [
    'graph [bgcolor=transparent, fontname=Helvetica, fontsize=11, nodesep=0.25, ranksep=0.3]',
    'node [shape=box, style="rounded,filled", fillcolor=white, color="#8793a3", fontname=Helvetica, fontsize=11, margin="0.16,0.06", height=0.3]',
    'edge [color="#566171", arrowsize=0.7, fontname=Helvetica, fontsize=9]',
  ];
  return `digraph {\n${[...defaults, ...statements].map((line) => `  ${line};\n`).join('')}}\n`;
}
