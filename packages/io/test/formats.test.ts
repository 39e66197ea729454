import { gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { zipSync } from 'fflate';
import { parquetWriteBuffer } from 'hyparquet-writer';
import { describe, expect, test } from 'vitest';
import writeWorkbook from 'write-excel-file/node';
import { readTable } from '../src/index.js';
import { file } from './files.js';

const ROWS = [
  { id: '007', amount: 1.5, time: '2024-01-31' },
  { id: '008', amount: null, time: '2024-02-01T09:07:13Z' },
  { id: '009', amount: -2, time: null },
];
const LINES = ROWS.map((row) => JSON.stringify(row)).join('\n');
const date = (text) => text && new Date(text);
const read = async (name, content, options?) =>
  (await readTable(file(name, content), options)).toRows();

const workbook = (...sheets) =>
  writeWorkbook(sheets.map((sheet) => ({ ...sheet, dateFormat: 'dd/mm/yyyy hh:mm' }))).toBuffer();
const SHEET = [
  ['id', 'amount', 'time'],
  ...ROWS.map(({ id, amount, time }) => [id, amount, date(time)]),
];
const parquet = (columnData, options = {}) =>
  new Uint8Array(parquetWriteBuffer({ columnData, ...options }));
const PARQUET = parquet(
  [
    { name: 'id', data: ROWS.map(({ id }) => id) },
    { name: 'amount', data: ROWS.map(({ amount }) => amount), type: 'DOUBLE' },
    { name: 'time', data: ROWS.map(({ time }) => date(time)), type: 'TIMESTAMP' },
  ],
  { rowGroupSize: 2 },
);

test.each([
  ['a.json', JSON.stringify(ROWS, null, 2)],
  ['wrapped.json', JSON.stringify({ count: 3, data: ROWS })],
  ['marked.JSON.gz', gzipSync(`\ufeff${JSON.stringify(ROWS)}`)],
  ['a.jsonl', `${LINES.replaceAll('\n', '\r\n\r\n')}\n`],
  ['lines.json', LINES],
  ['a.ndjson.gz', gzipSync(LINES)],
  ['a.parquet', PARQUET],
  ['a.parquet.gz', gzipSync(PARQUET)],
  ['nameless', PARQUET],
])('%s holds the same table', async (name, content) => {
  expect(await read(name, content)).toEqual(ROWS);
});

describe('JSON', () => {
  test('keeps every digit of a long ID', async () => {
    const line =
      '{"id": 12345678901234567891, "note": "a:12345678901234567891", "x": 0.12345678901234567}';
    expect(await read('id.jsonl', line)).toEqual([
      { id: '12345678901234567891', note: 'a:12345678901234567891', x: 0.12345678901234566 },
    ]);
  });
  test('takes late properties, lists, mixed types and any name', async () => {
    const table = await readTable(
      file('mixed.jsonl', '{"a":1}\n{"a":"x","__proto__":["p","q"]}\n{"b":true}'),
    );
    expect(table.names).toEqual(['a', '__proto__', 'b']);
    expect(table.toRows().map(Object.values)).toEqual([
      ['1', null, null],
      ['x', 'p;q', null],
      [null, null, 'true'],
    ]);
  });
  test('names the line at fault, however far down', async () => {
    const content = `${'{"a":1}\n'.repeat(50_000)}\n{"a":}\n`;
    await expect(read('bad.jsonl', content)).rejects.toThrow(/row 50002: this is not valid JSON/);
    await expect(read('bad.json', '[{"a":1},\n{"a":2,}]')).rejects.toThrow(/line 2, character 8/);
    await expect(read('bad.json', '[{"a":1},2]')).rejects.toThrow(/row 2: expected an object/);
    await expect(read('bad.json', '{"a":[1,2]}')).rejects.toThrow(/expected an array of objects/);
  });
});

describe('xlsx', () => {
  test('finds the table behind a cover sheet and under a title', async () => {
    const bytes = await workbook(
      { sheet: 'Cover', data: [['Quarterly export']] },
      { sheet: 'Data', data: [['Accounts'], [], ...SHEET] },
    );
    const table = await readTable(file('a.xlsx', bytes));
    expect(table.toRows()).toEqual(ROWS);
    expect(table.rowNumber(0)).toBe(4);
    expect((await readTable(file('a.xlsx', bytes), { sheet: 'cover' })).names).toEqual([
      'Quarterly export',
    ]);
    await expect(read('a.xlsx', bytes, { sheet: 'x' })).rejects.toThrow(
      /sheets are "Cover", "Data"/,
    );
  });
  test('reads every second of a day exactly', async () => {
    const times = Array.from({ length: 500 }, (_, at) => Date.UTC(2024, 0, 31) + at * 173_000);
    const bytes = await workbook({ data: [['time'], ...times.map((time) => [new Date(time)])] });
    expect([...(await readTable(file('t.xlsx', bytes))).times('time')]).toEqual(times);
  });
  test('reads numbers among NA and numbers stored as text', async () => {
    const bytes = await workbook({
      data: [
        ['k', 'x'],
        ['a', 1.5],
        ['b', 'NA'],
        ['c', '2'],
      ],
    });
    expect((await read('n.xlsx', bytes)).map(({ x }) => x)).toEqual([1.5, null, 2]);
  });
  test('refuses a workbook that unzips past the limit, without unzipping it', async () => {
    const zip = Buffer.from(
      zipSync({ 'xl/worksheets/sheet1.xml': new Uint8Array(10) }, { level: 0 }),
    );
    zip.writeUInt32LE(2e9, zip.lastIndexOf('PK\x01\x02') + 24);
    await expect(read('big.xlsx', zip)).rejects.toMatchObject({ code: 'too-large' });
  });
});

test('Parquet keeps long IDs, and lists as responses are written', async () => {
  const bytes = parquet([
    { name: 'id', data: [1n, 2n ** 60n + 1n], type: 'INT64' },
    { name: 'count', data: [1n, 2n], type: 'INT64' },
    { name: 'responses', data: [['a', 'b'], []], type: 'JSON' },
  ]);
  expect(await read('b.parquet', bytes)).toEqual([
    { id: '1', count: 1, responses: 'a;b' },
    { id: '1152921504606846977', count: 2, responses: null },
  ]);
});

test.each([
  ['cut.parquet', async () => PARQUET.subarray(0, 200), 'damaged-file'],
  ['cut.xlsx', async () => (await workbook({ data: SHEET })).subarray(0, 900), 'damaged-file'],
  ['other.zip', async () => zipSync({ 'a.csv': new Uint8Array(3) }), 'damaged-file'],
  ['old.xls', async () => Buffer.from('d0cf11e0a1b11ae1', 'hex'), 'unknown-format'],
  ['login.csv', async () => '<!DOCTYPE html><html>', 'unknown-format'],
])('%s is refused by name', async (name, content, code) => {
  await expect(read(name, await content())).rejects.toMatchObject({
    code,
    message: expect.stringContaining(name),
  });
});

describe('XES', () => {
  const XES = `<?xml version="1.0" encoding="UTF-8"?>
<log>
  <global scope="event"><string key="concept:name" value="__INVALID__"/></global>
  <trace>
    <event>
      <string key="concept:name" value="Call &amp; mail"/>
      <date key="time:timestamp" value="2024-01-31T00:00:00+01:00"/>
      <float key="amount" value="3.5"><int key="nested" value="1"/></float>
      <list key="items"><values><int key="item" value="1"/></values></list>
    </event>
    <event><string key="concept:name" value="Pay"/><int key="ref" value="12345678901234567"/></event>
    <string key="concept:name" value="007"/>
    <int key="age" value="40"/>
  </trace>
  <trace><string key="concept:name" value="empty"/></trace>
  <trace><string key="concept:name" value="008"/><event><string key="concept:name" value="Pay"/></event></trace>
</log>`;

  test('gives a row for each event, with the attributes of its trace', async () => {
    const table = await readTable(file('a.xes.gz', gzipSync(XES)));
    const blank = {
      'time:timestamp': null,
      amount: null,
      ref: null,
      'case:age': 40,
      'case:concept:name': '007',
    };
    expect(table.toRows()).toEqual([
      {
        ...blank,
        'concept:name': 'Call & mail',
        'time:timestamp': '2024-01-31T00:00:00+01:00',
        amount: 3.5,
      },
      { ...blank, 'concept:name': 'Pay', ref: '12345678901234567' },
      { ...blank, 'concept:name': 'Pay', 'case:concept:name': '008', 'case:age': null },
    ]);
    expect(table.rowNumber(1)).toBe(11);
  });
  test('refuses a cut log, other XML and entities of its own', async () => {
    await expect(read('a.xes', XES.slice(0, -10))).rejects.toThrow(/truncated or damaged/);
    await expect(read('a.xes', '<?xml version="1.0"?><feed/>')).rejects.toThrow(
      /begins with <log>/,
    );
    const entity = '<!DOCTYPE log [<!ENTITY x "y">]><log><string key="a" value="&x;"/></log>';
    await expect(read('a.xes', entity)).rejects.toThrow(/undefined entity/);
  });
  test('gives a table or a clear error when a piece is cut out', async () => {
    await fc.assert(
      fc.asyncProperty(fc.nat(XES.length), fc.nat(80), async (at, length) => {
        const outcome = await readTable(
          file('f.xes', XES.slice(0, at) + XES.slice(at + length)),
        ).catch((error) => error);
        expect(outcome.constructor.name).toMatch(/^_?(Table|NextbestError)$/);
      }),
      { numRuns: 300 },
    );
  });
});
