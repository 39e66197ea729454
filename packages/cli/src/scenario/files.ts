import { NextbestError, type PicturedAssessment, type TaskOptions } from '@nextbest/core';
import type { ScenarioModel, ScenarioRecord } from '@nextbest/scenario-graph-jsm';

export interface ScenarioFile {
  readonly records: readonly (ScenarioRecord & { readonly fold?: string | number | null })[];
  readonly source: { readonly file: string; readonly rowNumbers?: readonly number[] };
}

export const SCENARIOS_HELP =
  'JSON Lines of scenarios, or a table with the columns id, label and text';

export const isTable = (file: string): boolean => /\.(csv|tsv|xlsx|parquet)(\.gz)?$/i.test(file);

export async function readText(file: string): Promise<string> {
  return (await import('@nextbest/io')).readText(file);
}

function parseJson(text: string, file: string, row?: number): ScenarioRecord {
  try {
    return JSON.parse(text);
  } catch (cause) {
    const problem = `expected one scenario in JSON on each line: ${(cause as Error).message.replace(/\s+/g, ' ')}.`;
    throw new NextbestError('bad-json', problem, { file, row }, { cause });
  }
}

async function readComplaintTable(file: string, task: TaskOptions): Promise<ScenarioFile> {
  const { readTable } = await import('@nextbest/io');
  const table = await readTable(file, { ...task, text: ['id', 'text'] });
  const known = ['id', 'label', 'fold'].filter((name) => table.find(name));
  const rows = Array.from({ length: table.rowCount }, (_, row) => row);
  const records = rows.map((row) => ({
    ...Object.fromEntries(known.map((name) => [name, table.cell(row, name)])),
    text: String(table.cell(row, 'text') ?? ''),
  }));
  return { records, source: { file, rowNumbers: rows.map((row) => table.rowNumber(row)) } };
}

/** Reads JSON Lines, a JSON array, or a table of complaints. The library checks each record. */
export async function readScenarios(file: string, task: TaskOptions): Promise<ScenarioFile> {
  if (isTable(file)) return readComplaintTable(file, task);
  const text = await readText(file);
  if (text.trim() === '') throw new NextbestError('empty-file', 'the file is empty.', { file });
  if (/^\s*\[/.test(text)) return { records: [parseJson(text, file)].flat(), source: { file } };
  const lines = text.split(/\r\n?|\n/);
  const rowNumbers = lines.flatMap((line, at) => (line.trim() === '' ? [] : at + 1));
  return {
    records: rowNumbers.map((row) => parseJson(lines[row - 1], file, row)),
    source: { file, rowNumbers },
  };
}

export async function openModel(file: string): Promise<ScenarioModel> {
  const { readModel } = await import('@nextbest/io');
  const { loadScenarioModel } = await import('@nextbest/scenario-graph-jsm');
  return readModel(file, loadScenarioModel);
}

/** Refuses an output that could not be written, or would replace an input, before any long work. */
export async function checkOutputs(
  outputs: readonly (string | undefined)[],
  inputs: readonly (string | undefined)[],
): Promise<void> {
  const { checkWritable } = await import('@nextbest/io');
  for (const output of outputs) if (output !== undefined) await checkWritable(output, { inputs });
}

export async function writeReport(
  file: string,
  notes: readonly string[],
  cases: readonly PicturedAssessment[],
  task: TaskOptions,
): Promise<void> {
  const { writeFileAtomically } = await import('@nextbest/io');
  const { scenarioReport } = await import('@nextbest/report');
  await writeFileAtomically(file, await scenarioReport({ notes, cases }, task));
}
