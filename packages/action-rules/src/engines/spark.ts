import { type ChildProcessByStdio, spawn } from 'node:child_process';
import { once } from 'node:events';
import { copyFile, mkdtemp, rm, writeFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { availableParallelism, tmpdir } from 'node:os';
import { delimiter, dirname, join, resolve } from 'node:path';
import { createInterface } from 'node:readline';
import type { Readable } from 'node:stream';
import { setTimeout } from 'node:timers/promises';
import { checkNumber, NextbestError, quote } from '@nextbest/core';
import type { Engine, Found, Job } from '../search/job.js';
import { OUT_OF_MEMORY } from '../search/kernel.js';
import { planShards } from '../search/shards.js';
import { FILES, fromLine, type NumberedPiece, type SparkPlan, unpack } from './spark-protocol.js';

export interface SparkOptions {
  /** Such as `spark://host:7077` or `yarn`. Default: Spark's local mode, on every core. */
  readonly master?: string;
  /** Spark's folder. Default: `SPARK_HOME`, or else `spark-sql` on the `PATH`. */
  readonly home?: string;
  /** A few for each core of the cluster. Default 64, or two per core in local mode. */
  readonly tasks?: number;
  /** Spark properties, such as `spark.driver.memory`. */
  readonly conf?: Readonly<Record<string, string>>;
}

const SHARDS_PER_TASK = 16;
const PROGRESS_MS = 100;
const LOG_TAIL = 1 << 16;

const isLocal = ({ master = 'local' }: SparkOptions): boolean => master.startsWith('local');

/** Starts `spark-sql`, without a shell. The only thing that varies in its query is a number. */
function startSpark(
  folder: string,
  tasks: number,
  options: SparkOptions,
): ChildProcessByStdio<null, Readable, Readable> {
  const home = options.home ?? process.env.SPARK_HOME;
  const local = isLocal(options);
  const conf = {
    'spark.app.name': 'nextbest action rules',
    'spark.ui.showConsoleProgress': 'true',
    // On one machine there is no reason to listen to the network.
    ...(local && { 'spark.ui.enabled': 'false', 'spark.driver.host': '127.0.0.1' }),
    ...options.conf,
  };
  const query = `SELECT TRANSFORM(id) USING 'node ${FILES.script}' AS (line STRING) FROM range(0, ${tasks}, 1, ${tasks})`;
  const args = [
    `--master=${options.master ?? 'local[*]'}`,
    ...Object.entries(conf).flatMap(([key, value]) => ['--conf', `${key}=${value}`]),
    ...['--files', Object.values(FILES).join(','), '-S', '-e', query],
  ];
  const env = {
    ...(local && { SPARK_LOCAL_IP: '127.0.0.1' }),
    ...process.env,
    ...(home && { SPARK_HOME: resolve(home) }),
    PATH: [process.env.PATH, dirname(process.execPath)].join(delimiter),
  };
  const program = home ? resolve(home, 'bin', 'spark-sql') : 'spark-sql';
  return spawn(program, args, { cwd: folder, env, stdio: ['ignore', 'pipe', 'pipe'] });
}

function notFound(error: NodeJS.ErrnoException): never {
  throw new NextbestError(
    'spark-not-found',
    `Spark cannot be started from ${quote(error.path)} (${error.code}). Install Java 17 and Spark 4 ` +
      '(pip install pyspark), then set SPARK_HOME or put spark-sql on the PATH.',
    {},
    { cause: error },
  );
}

/** Finds the line of Spark's log that says what went wrong. The whole tail is the error's cause. */
function failure(log: string): Error {
  if (log.includes(OUT_OF_MEMORY)) return new RangeError(OUT_OF_MEMORY);
  const lines = log
    .split(/[\r\n]+/)
    .filter((line) => /^\S/.test(line) && !line.startsWith('[Stage'));
  const reason = lines.find((line) => /Exception|Error|ERROR/.test(line)) ?? lines.at(-1) ?? '';
  let hint = '';
  if (/OutOfMemoryError|maxResultSize/.test(log)) {
    hint = ' Raise the thresholds, or spark.driver.memory and spark.driver.maxResultSize.';
  } else if (/node: (command )?not found/.test(log))
    hint = ' Every executor needs Node 20 on its PATH.';
  return new NextbestError(
    'spark-failed',
    `Spark failed: ${reason.slice(0, 400)}${hint}`,
    {},
    { cause: log },
  );
}

async function shipJob(
  folder: string,
  { masks, ...job }: Job,
  plan: Omit<SparkPlan, 'job'>,
): Promise<void> {
  await copyFile(createRequire(import.meta.url).resolve('#spark-task'), join(folder, FILES.script));
  await writeFile(join(folder, FILES.plan), JSON.stringify({ job, ...plan }));
  await writeFile(join(folder, FILES.masks), masks);
}

/** Runs Spark to its end, telling how far it is, and returns each shard's pieces. */
async function* runSpark(
  folder: string,
  { shards, tasks }: Omit<SparkPlan, 'job'>,
  options: SparkOptions,
): AsyncGenerator<Found, NumberedPiece[][]> {
  const spark = startSpark(folder, tasks, options);
  await once(spark, 'spawn').catch(notFound);
  const pieces = shards.map((): NumberedPiece[] => []);
  let log = '';
  let done = 0;
  createInterface({ input: spark.stdout }).on('line', (line) => {
    const piece = fromLine(line);
    if (piece) pieces[piece.shard][piece.part] = piece;
  });
  spark.stderr.setEncoding('utf8').on('data', (text: string) => {
    log = (log + text).slice(-LOG_TAIL);
    for (const [, finished] of text.matchAll(/\((\d+) \+ -?\d+\) \/ \d+\]/g))
      done = +finished / tasks;
  });
  const closed = once(spark, 'close');
  try {
    while (!(await Promise.race([closed, setTimeout(PROGRESS_MS)])))
      yield { blocks: new Int32Array(0), done };
  } finally {
    spark.kill();
    await closed;
  }
  if (spark.exitCode !== 0) throw failure(log);
  if (pieces.every((parts) => parts.at(-1)?.last && Object.keys(parts).length === parts.length))
    return pieces;
  throw new NextbestError(
    'spark-failed',
    'Spark returned only part of the result.',
    {},
    { cause: log },
  );
}

/**
 * An engine that runs the search as Spark tasks, each the same code that a thread runs. It gives
 * the same rules in the same order. Executors need Node 20; only bitsets and numbers reach them.
 */
export function sparkEngine(options: SparkOptions = {}): Engine {
  const usual = isLocal(options) ? 2 * availableParallelism() : 64;
  const wanted = checkNumber('tasks', options.tasks ?? usual, {
    min: 1,
    max: 10_000,
    integer: true,
  });
  return async function* (job) {
    const shards = planShards(job, wanted * SHARDS_PER_TASK);
    const plan = { shards, tasks: Math.min(wanted, shards.length) };
    const folder = await mkdtemp(join(tmpdir(), 'nextbest-spark-'));
    let pieces: NumberedPiece[][];
    try {
      await shipJob(folder, job, plan);
      pieces = yield* runSpark(folder, plan, options);
    } finally {
      await rm(folder, { recursive: true, force: true });
    }
    for (const piece of pieces.flat()) yield { blocks: unpack(piece), done: 1 };
  };
}
