import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import GithubSlugger from 'github-slugger';
import { marked, type Token } from 'marked';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));

export interface Block {
  readonly language: string;
  readonly code: string;
  /** The HTML comment just before the block, without its marks. */
  readonly comment?: string;
}

export interface Page {
  readonly blocks: readonly Block[];
  readonly links: readonly string[];
  /** As GitHub names them. */
  readonly anchors: readonly string[];
}

/** Every Markdown file that git does not ignore, as a path from the root. */
export function listPages(): string[] {
  const args = ['ls-files', '--cached', '--others', '--exclude-standard', '*.md'];
  const paths = execFileSync('git', args, { cwd: ROOT, encoding: 'utf8' }).trim().split('\n');
  return paths.filter((path) => existsSync(join(ROOT, path)));
}

export const readPage = (path: string): Page => parsePage(readFileSync(join(ROOT, path), 'utf8'));

const plainText = (token: Token): string =>
  'tokens' in token && token.tokens
    ? token.tokens.map(plainText).join('')
    : 'text' in token
      ? token.text
      : '';

export function parsePage(markdown: string): Page {
  const blocks: Block[] = [];
  const links: string[] = [];
  const anchors: string[] = [];
  const slugger = new GithubSlugger();
  let comment: string | undefined;
  marked.walkTokens(marked.lexer(markdown), (token) => {
    if (token.type === 'code') blocks.push({ language: token.lang, code: token.text, comment });
    if (token.type === 'link' || token.type === 'image') links.push(token.href);
    if (token.type === 'heading') anchors.push(slugger.slug(plainText(token)));
    if (token.type !== 'space') comment = /^<!--(.*)-->\s*$/s.exec(token.raw)?.[1].trim();
  });
  return { blocks, links, anchors };
}
