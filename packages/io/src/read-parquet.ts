import { NextbestError, type Table } from '@nextbest/core';
import {
  type AsyncBuffer,
  asyncBufferFromFile,
  type ColumnData,
  type FileMetaData,
  parquetMetadataAsync,
  parquetRead,
  parquetSchema,
} from 'hyparquet';
import { compressors } from 'hyparquet-compressors';
import { readingFormat } from './file-faults.js';
import { checkNames } from './header.js';
import { checkTableSize } from './limits.js';
import type { ReadOptions } from './read-options.js';
import type { Source } from './source.js';
import { ValueColumns } from './value-columns.js';

const FORMAT = 'Parquet';
/** pandas stores a frame's row labels under this name. */
const PANDAS_INDEX = /^__index_level_\d+__$/;

/** Reads one column of one row group at a time, so that only that much is ever held twice. */
export async function readParquet(source: Source, options: ReadOptions): Promise<Table> {
  const file: AsyncBuffer = source.isSeekable
    ? await asyncBufferFromFile(source.path)
    : new Uint8Array(await source.bytes('wholeFile')).buffer;
  const metadata = await readingFormat(FORMAT, () => parquetMetadataAsync(file));
  const { children } = await readingFormat(FORMAT, () => parquetSchema(metadata));
  const fields = children
    .map(({ element }) => element)
    .filter(({ name }) => !PANDAS_INDEX.test(name));
  const rowCount = Number(metadata.num_rows);
  checkTableSize(rowCount, fields.length);
  checkNames(fields.map(({ name }) => name));

  const columns = new ValueColumns(options);
  for (const [at, { name, converted_type: type }] of fields.entries()) {
    const column = columns.column(name, rowCount);
    let row = 0;
    for (const group of metadata.row_groups) {
      const end = row + Number(group.num_rows);
      for (const { columnData } of await readChunks(file, metadata, name, row, end)) {
        if (type === 'DECIMAL') checkExact(columnData, name, row);
        for (let i = 0; i < columnData.length; i++) column.set(row++, columnData[i]);
      }
      if (row !== end)
        throw new NextbestError('damaged-file', 'values are missing.', { column: name });
      columns.checkSize(rowCount);
      await source.checkpoint({
        stage: 'reading',
        done: at * rowCount + row,
        total: fields.length * rowCount,
      });
    }
  }
  return columns.toTable(source.path, rowCount);
}

async function readChunks(
  file: AsyncBuffer,
  metadata: FileMetaData,
  name: string,
  rowStart: number,
  rowEnd: number,
): Promise<ColumnData[]> {
  const chunks: ColumnData[] = [];
  const onChunk = (chunk: ColumnData): void => void chunks.push(chunk);
  await readingFormat(FORMAT, () =>
    parquetRead({ file, metadata, compressors, columns: [name], rowStart, rowEnd, onChunk }),
  );
  return chunks.sort((a, b) => a.rowStart - b.rowStart);
}

/** Warehouses store IDs as wide decimals, which arrive here rounded. */
function checkExact(values: ArrayLike<unknown>, column: string, offset: number): void {
  const at = Array.from(values).findIndex(
    (value) => Math.abs(Number(value)) > Number.MAX_SAFE_INTEGER,
  );
  if (at < 0) return;
  throw new NextbestError(
    'bad-number',
    'the decimal has too many digits to be read exactly. Export the column as text.',
    { row: offset + at + 1, column },
  );
}
