import type { Block } from './pages.js';

const IMPORT = /^import\s+(type\s+)?\{([^}]*)\}\s+from\s+('[^']+');/gm;
const COMMAND = /\b(?:npx nextbest|node packages\/cli\/bin\.js)\b/g;
/** Lines that install or start something, and so belong to other checks. */
const SET_UP = /^(?:npm|npx|git|cd|alias) .*$/gm;

const PRELUDE = `
import { execFileSync as $exec } from 'node:child_process';
import { writeFileSync as $write } from 'node:fs';
`;

function shellStatement(code: string): string | undefined {
  const script = code.replace(COMMAND, 'nextbest').replace(SET_UP, '');
  if (!/(?:^|\| )nextbest /m.test(script)) return undefined;
  return `$exec('bash', ['-euxo', 'pipefail', '-c', ${JSON.stringify(script)}], { stdio: 'inherit' });`;
}

function statement({ language, code, comment = '' }: Block): string | undefined {
  if (/^not run: \S/.test(comment)) return undefined;
  const file = /^file: (\S+)$/.exec(comment)?.[1];
  if (file) return `$write(${JSON.stringify(file)}, ${JSON.stringify(`${code}\n`)});`;
  if (/^(?:ts|typescript|js|javascript)$/.test(language)) return code;
  return /^(?:sh|bash)$/.test(language) ? shellStatement(code) : undefined;
}

/**
 * One module that does what a reader of the page would, in order; or nothing, if there is nothing
 * to do. Each block opens a scope inside the last, so it may use earlier names or declare them anew.
 */
export function toProgram(blocks: readonly Block[]): string | undefined {
  const statements = blocks.flatMap((block) => statement(block) ?? []);
  if (statements.length === 0) return undefined;
  const imports = new Set<string>();
  const body = statements.join('\n{\n').replace(IMPORT, (_, type = '', names: string, from) => {
    for (const name of names.split(',').filter((name) => name.trim())) {
      imports.add(`import { ${type}${name.trim()} } from ${from};`);
    }
    return '';
  });
  return [PRELUDE, ...imports, body, '}'.repeat(statements.length - 1)].join('\n');
}
