import { type TableInput, toTable } from '@nextbest/core';
import Papa from 'papaparse';
import { writeFileAtomically } from './write-file.js';

export async function writeCsv(path: string, input: TableInput): Promise<void> {
  const text = Papa.unparse(toTable(input).toRows(), { escapeFormulae: true, newline: '\n' });
  await writeFileAtomically(path, `${text}\n`);
}
