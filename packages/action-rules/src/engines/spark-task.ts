// What an executor runs: task numbers come in on stdin, and their pieces go out on stdout.

import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createInterface } from 'node:readline';
import { OUT_OF_MEMORY } from '../search/kernel.js';
import { kernelModule } from '../search/kernel-module.js';
import { Walk } from '../search/walk.js';
import { FILES, type SparkPlan, toIntegers, toLine } from './spark-protocol.js';

const { job, shards, tasks }: SparkPlan = JSON.parse(readFileSync(FILES.plan, 'utf8'));
const walk = new Walk({ ...job, masks: toIntegers(readFileSync(FILES.masks)) }, kernelModule);

async function runTask(task: number): Promise<void> {
  let written = 0;
  for (let shard = task; shard < shards.length; shard += tasks) {
    let part = 0;
    for (const piece of walk.pieces(shards[shard], shard)) {
      written += piece.blocks.byteLength;
      if (written > job.memoryLimit) throw new RangeError(OUT_OF_MEMORY);
      // Even an empty piece is written: a closed pipe is how a task learns that its executor died.
      if (!process.stdout.write(toLine(piece, part++))) await once(process.stdout, 'drain');
    }
  }
}

for await (const line of createInterface({ input: process.stdin })) await runTask(Number(line));
