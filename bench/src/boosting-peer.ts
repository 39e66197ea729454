import { appendFileSync, readFileSync, rmSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { createRandom, indices, mean, meanSquaredError, Table } from '@nextbest/core';
import { readTable, writeCsv } from '@nextbest/io';
import { logLoss, trainGbm } from '@nextbest/marginal-models';
import { dataFile, quantile, type Run, run, runPeer, scratchFile } from './harness.js';

const TABLES = [
  {
    file: 'decisions/hillstrom.csv.gz',
    target: 'visit',
    drop: ['history_segment', 'conversion', 'spend'],
  },
  { file: 'rules/telco.csv.gz', target: 'Churn', positive: 'Yes', drop: ['customerID'] },
  {
    file: 'rules/airline-satisfaction.csv.gz',
    target: 'satisfaction',
    positive: 'satisfied',
    drop: ['id'],
    dropsFirst: true,
  },
  {
    file: 'rules/hotel-ratings.csv.gz',
    target: 'overall',
    drop: ['date', 'status'],
    isAmount: true,
  },
];

/** Both libraries with the same settings, on five folds. Fold 0 tests rows 0, 5, 10 and so on. */
export async function compareLosses(): Promise<object[]> {
  const results: object[] = [];
  for (const { file, target, positive, drop, dropsFirst, isAmount } of TABLES) {
    const read = await readTable(dataFile(file));
    const kept = read.names.slice(dropsFirst ? 1 : 0).filter((name) => !drop.includes(name));
    let table = new Table(kept.map((name) => [name, read.column(name)] as const));
    if (positive) {
      const { codes, levels } = table.categories(target);
      table = table.with(
        target,
        Float64Array.from(codes, (code) => Number(levels[code] === positive)),
      );
    }
    const ours: number[] = [];
    for (let fold = 0; fold < 5; fold++) {
      const [train, test] = [false, true].map((isTest) =>
        table.select(indices(table.rowCount, (row) => (row % 5 === fold) === isTest)),
      );
      const predicted = await (await trainGbm(train, { target })).predict(test);
      ours.push((isAmount ? meanSquaredError : logLoss)(predicted, test.numbers(target)) as number);
    }
    const csv = scratchFile('table.csv');
    await writeCsv(csv, table);
    const theirs = runPeer('lightgbm_fit.py', 'table', csv, target, isAmount ? 'l2' : 'binary')
      .lines<{ loss: number }>()
      .map(({ loss }) => loss);
    results.push({
      file,
      'fold 0': ours[0],
      'LightGBM, fold 0': theirs[0],
      ratio: ours[0] / theirs[0],
      'five folds': mean(ours),
      'LightGBM, five folds': mean(theirs),
      'ratio of five': mean(ours) / mean(theirs),
    });
  }
  return results;
}

/** Normal features, of which the first 20 bear on a target of 0 or 1. */
export function writeMatrix(file: string, rows: number, features: number, seed?: number): void {
  const random = createRandom(seed);
  const scores = new Float64Array(rows);
  let previous = new Float64Array(rows);
  for (let feature = 0; feature < features; feature++) {
    const column = new Float64Array(rows).map(() => random.normal());
    for (let row = 0; row < rows && feature < 20; row++) {
      const terms = [column[row], Math.sin(2 * column[row]), column[row] * previous[row]];
      scores[row] += terms[feature % 3] / Math.sqrt(feature + 1);
    }
    appendFileSync(file, new Uint8Array(column.buffer));
    previous = column;
  }
  const labels = scores.map((score) => Number(random.uniform() < 1 / (1 + Math.exp(-score))));
  appendFileSync(file, new Uint8Array(labels.buffer));
}

export function readMatrix(file: string, rows: number): Table {
  const values = new Float64Array(readFileSync(file).buffer);
  return new Table(
    Array.from(
      { length: values.length / rows },
      (_, at) => [`x${at}`, values.subarray(at * rows, (at + 1) * rows)] as const,
    ),
  );
}

/** Each library's run with the median time to fit, of `repeats` taken in turn. */
export function compareSpeed(rows: number, features: number, repeats: number): object[] {
  const file = scratchFile('matrix.f64');
  writeMatrix(file, rows, features);
  const args = [file, String(rows), '2'];
  const script = fileURLToPath(new URL('boosting-fit.ts', import.meta.url));
  const rounds: Run[][] = Array.from({ length: repeats }, () => [
    run(process.execPath, [...process.execArgv, script, ...args]),
    runPeer('lightgbm_fit.py', 'matrix', ...args),
  ]);
  rmSync(file);
  return ['nextbest', 'LightGBM'].map((library, at) => {
    const runs = rounds.map((round) => ({
      ...round[at].lines<{ fit: number }>()[0],
      peakMb: round[at].peakMb,
    }));
    const median = quantile(
      runs.map(({ fit }) => fit),
      0.5,
    );
    return { rows, features, library, ...runs.find(({ fit }) => fit === median) };
  });
}
