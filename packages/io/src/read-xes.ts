// IEEE 1849: a log holds traces, a trace holds events, and each holds typed attributes.
import { grow, NextbestError, quote, type Table } from '@nextbest/core';
import { SaxesParser, type SaxesTagPlain } from 'saxes';
import { checkLimit } from './limits.js';
import type { ReadOptions } from './read-options.js';
import { type Source, textPieces } from './source.js';
import { ValueColumns } from './value-columns.js';

const CASE = 'case:concept:name';
const DEEPEST = 1000;

/** An attribute's value by its type. A list or container has none. */
function attributeValue({ name, attributes: { value } }: SaxesTagPlain): unknown {
  const isNumber = name === 'float' || (name === 'int' && value?.length <= 15);
  const number = isNumber && value ? Number(value) : Number.NaN;
  return Number.isNaN(number) && !(isNumber && /^nan$/i.test(value)) ? value : number;
}

/**
 * Reads an event log as a table with a row for each event and a column for each attribute. Those of
 * a trace are repeated on its events, with `case:` before their names. Rows are numbered by the line
 * on which the event begins.
 */
export async function readXes(source: Source, options: ReadOptions): Promise<Table> {
  const columns = new ValueColumns(options);
  const parser = new SaxesParser();
  const fault = (problem: string): NextbestError =>
    new NextbestError('bad-xes', problem, { row: parser.line });
  const open: string[] = [];
  const trace = new Map<string, unknown>();
  let rowNumbers = new Int32Array(0);
  let rowCount = 0;
  let traceStart = 0;
  let sinceTag = 0;
  columns.column(CASE);

  parser.on('error', ({ message }) => {
    throw fault(`the XML is truncated or damaged: ${message.replace(/^\d+:\d+: /, '')}`);
  });
  parser.on('opentag', (tag) => {
    const depth = open.push(tag.name);
    const { key } = tag.attributes;
    sinceTag = 0;
    if (depth === 1 && tag.name !== 'log') {
      throw fault(`an XES file begins with <log>, and this one with ${quote(`<${tag.name}>`)}.`);
    }
    if (depth > DEEPEST) throw fault(`elements are nested more than ${DEEPEST} deep.`);
    if (depth === 2 && tag.name === 'event') {
      throw fault('the event is outside any trace, so it belongs to no case.');
    }
    if (open[1] !== 'trace') return;
    if (depth === 2) {
      trace.clear();
      traceStart = rowCount;
    } else if (depth === 3 && tag.name === 'event') {
      rowNumbers = grow(rowNumbers, rowCount + 1);
      rowNumbers[rowCount++] = parser.line;
    } else if (key !== undefined && tag.attributes.value !== undefined) {
      if (depth === 3) trace.set(`case:${key}`, attributeValue(tag));
      // Some writers copy the trace's attributes onto its events.
      else if (depth === 4 && open[2] === 'event' && !key.startsWith('case:')) {
        columns.column(key).set(rowCount - 1, attributeValue(tag));
      }
    }
  });
  parser.on('closetag', () => {
    if (open.pop() !== 'trace' || open.length !== 1) return;
    // A trace's attributes may follow its events, so they are known only now.
    for (const [name, value] of trace) {
      const column = columns.column(name);
      for (let row = traceStart; row < rowCount; row++) column.set(row, value);
    }
  });

  for await (const piece of textPieces(source, '>')) {
    sinceTag += piece.length;
    parser.write(piece);
    checkLimit('row', sinceTag, { row: parser.line });
    columns.checkSize(rowCount);
  }
  parser.close();
  return columns.toTable(source.path, rowCount, rowNumbers);
}
