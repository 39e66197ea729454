import { pipeline, Readable } from 'node:stream';
import { createGzip } from 'node:zlib';
import {
  createCheckpoint,
  NextbestError,
  type Table,
  type TableInput,
  type TaskOptions,
  toTable,
} from '@nextbest/core';
import { writeFileAtomically } from '../write-file.js';
import { guardFormula } from './formula-guard.js';
import { separatorOfName } from './separator.js';

const CELLS_PER_CHUNK = 1 << 15;

function field(text: string): string {
  // A spreadsheet skips spaces before a formula, and reading drops them anyway.
  const safe = guardFormula(text.trim());
  return /[",;|\t\r\n]/.test(safe) ? `"${safe.replaceAll('"', '""')}"` : safe;
}

/** Whole numbers past 15 digits get an exponent, or they would be read back as IDs. */
function numberField(value: number): string {
  if (Number.isNaN(value)) return '';
  return Math.abs(value) < 1e15 ? String(value) : value.toExponential();
}

async function* lines(table: Table, separator: string, task: TaskOptions): AsyncGenerator<string> {
  const checkpoint = createCheckpoint(task);
  const { names, rowCount: total } = table;
  const fields = names.map((name): ((row: number) => string) => {
    const column = table.column(name);
    if (column instanceof Float64Array) return (row) => numberField(column[row]);
    const levels = column.levels.map(field);
    return (row) => (column.codes[row] < 0 ? '' : levels[column.codes[row]]);
  });
  if (names.length > 0) yield `${names.map(field).join(separator)}\n`;
  const step = Math.ceil(CELLS_PER_CHUNK / names.length);
  for (let done = 0; done < total; done += step) {
    await checkpoint({ stage: 'writing', done, total });
    let chunk = '';
    for (let row = done; row < Math.min(done + step, total); row++) {
      // A row of one empty cell must not look like an empty line.
      chunk += fields[0](row) || (fields.length === 1 ? '""' : '');
      for (let at = 1; at < fields.length; at++) chunk += separator + fields[at](row);
      chunk += '\n';
    }
    yield chunk;
  }
}

/**
 * Writes a table as UTF-8 CSV, whole or not at all. A name that ends in `.tsv` gets tabs, and one
 * that ends in `.gz` is gzipped. Text that a spreadsheet would run as a formula gets an apostrophe
 * before it, which `readTable` takes off again.
 */
export async function writeCsv(
  path: string,
  input: TableInput,
  task: TaskOptions = {},
): Promise<void> {
  if (/\.(xlsx?|parquet|jsonl?|ndjson|xes)(\.gz)?$/i.test(path)) {
    throw new NextbestError(
      'bad-option',
      'tables are written as CSV. End the name in .csv, .tsv or .csv.gz.',
      { file: path },
    );
  }
  const text = lines(toTable(input), separatorOfName(path), task);
  await writeFileAtomically(path, /\.gz$/i.test(path) ? gzipped(text) : text);
}

async function* gzipped(text: AsyncIterable<string>): AsyncGenerator<Uint8Array> {
  // A failure of either stream reaches whoever reads the last.
  yield* pipeline(Readable.from(text), createGzip(), () => {});
}
