import {
  type ActionRule,
  checkChoice,
  isNumber,
  isRecord,
  isText,
  listOf,
  NextbestError,
  recordOf,
} from '@nextbest/core';
import type { Scale } from '../data/attribute.js';
import { areBins } from '../data/binning.js';
import { field } from './json.js';
import { fromPythonRules, toPythonRules } from './python-format.js';
import { type ListedRules, type RuleBook, withRules } from './rule-book.js';

const FORMAT = 'nextbest-action-rules';
const VERSION = 1;
/** A file is written and read as one string. This keeps it well below the longest there can be. */
const LONGEST_FILE = 400e6;

export type RuleFormat = 'nextbest' | 'python';

function jsonList(items: Iterable<object>, count: number): string {
  const lines: string[] = [];
  let size = 0;
  for (const item of items) {
    size += lines[lines.push(JSON.stringify(item)) - 1].length;
    if (size <= LONGEST_FILE) continue;
    throw new NextbestError(
      'too-large',
      `${count} rules are too many for one file, which holds about ${lines.length}. ` +
        'Keep only the top rules or a covering set, or stream them.',
    );
  }
  return `[\n${lines.join(',\n')}\n]`;
}

/** Rules as JSON, one to a line: in our format, or in that of Python's `action-rules`. */
export function stringifyRules(
  book: RuleBook,
  options: { readonly format?: RuleFormat } = {},
): string {
  const format = checkChoice('format', options.format ?? 'nextbest', ['nextbest', 'python']);
  if (format === 'python') return `${jsonList(toPythonRules(book), book.rules.length)}\n`;
  const header = { format: FORMAT, version: VERSION, ...withRules(book, []), rules: undefined };
  return `${JSON.stringify(header).slice(0, -1)},"rules":${jsonList(book.rules, book.rules.length)}}\n`;
}

const isChange = (value: unknown): value is [string, string] =>
  listOf(isText)(value) && value.length === 2;

const isChanges = (value: unknown): value is ActionRule['changes'] =>
  recordOf(isChange)(value) && Object.keys(value).length > 0;

const isScale = (value: unknown): value is Scale =>
  isRecord(value) &&
  isText(value.column) &&
  (value.order === undefined || listOf(isText)(value.order)) &&
  (value.bins === undefined || (isRecord(value.bins) && areBins(value.bins)));

const MEASURES = [
  'undesiredSupport',
  'undesiredConfidence',
  'desiredSupport',
  'desiredConfidence',
  'confidence',
  'uplift',
];

function checkRule(rule: unknown, index: number): ActionRule {
  const where = `rule ${index + 1}`;
  field(rule, 'stable', recordOf(isText), where);
  field(rule, 'changes', isChanges, where);
  for (const measure of MEASURES) field(rule, measure, isNumber, where);
  return rule as ActionRule;
}

function readBook(json: unknown): ListedRules {
  if (Array.isArray(json)) return fromPythonRules(json);
  if (!isRecord(json) || json.format !== FORMAT) {
    throw new NextbestError(
      'bad-rules',
      "these are neither saved rules nor Python's export of them.",
    );
  }
  const where = 'the rule file';
  if (field(json, 'version', isNumber, where) > VERSION) {
    throw new NextbestError(
      'newer-model',
      'these rules were saved by a later version. Upgrade to read them.',
    );
  }
  return {
    target: field(json, 'target', isText, where),
    from: field(json, 'from', isText, where),
    to: field(json, 'to', isText, where),
    compat: json.compat === true,
    rowCount: json.rowCount === undefined ? undefined : field(json, 'rowCount', isNumber, where),
    scales: field(json, 'scales', listOf(isScale), where),
    rules: field(json, 'rules', Array.isArray, where).map(checkRule),
  };
}

/** Checks and reads parsed JSON in either format of {@link stringifyRules}. Errors name `file`. */
export function loadRules(json: unknown, { file }: { readonly file?: string } = {}): ListedRules {
  try {
    return readBook(json);
  } catch (error) {
    if (!(error instanceof NextbestError)) throw error;
    throw new NextbestError(error.code, error.message, { file });
  }
}
