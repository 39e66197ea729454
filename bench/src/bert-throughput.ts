import { writeFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { createRandom } from '@nextbest/core';
import {
  dense,
  type Feeds,
  initialiseWeights,
  type Network,
  startBackgroundTrainer,
  tf,
} from '@nextbest/neural';
import {
  type Bert,
  bertInputs,
  bertStates,
  loadBert,
  TokenBatch,
} from '@nextbest/text-encoder/bert';
import { quantile, runPeer, scratchFile, timed } from './harness.js';

const MODEL = 'sentence-transformers/all-MiniLM-L6-v2';
const GRID = { rows: 16, length: 64 };
const CAPACITY = GRID.rows * GRID.length;
const [STEPS, WARM_UP, RATE] = [16, 3, 5e-5];

interface Steps {
  readonly losses: number[];
  readonly seconds: number[];
}

/** Sequences that fill their rows, so that packing plays no part. */
export function fullRows(): number[][] {
  const random = createRandom(1);
  return Array.from({ length: GRID.rows }, () =>
    Array.from({ length: GRID.length }, () => 2000 + random.below(8000)),
  );
}

/** As many of the texts as one step takes, longest first. */
export function realTurns({ tokenizer }: Bert, texts: readonly string[]): number[][] {
  let batch: number[][] = [];
  for (const text of texts) {
    const ids = [
      tokenizer.start,
      ...tokenizer.encode(text).slice(0, GRID.length - 2),
      tokenizer.end,
    ];
    const more = [...batch, ids].sort((a, b) => b.length - a.length);
    if (
      !TokenBatch.fits(
        GRID,
        more.map(({ length }) => length),
      )
    )
      break;
    batch = more;
  }
  return batch;
}

async function fineTune(
  bert: Bert,
  ids: number[][],
  targets: number[],
  threads: number,
): Promise<Steps> {
  const network: Network = {
    inputs: {
      ...bertInputs(bert.config, GRID),
      pooling: { shape: [ids.length, CAPACITY] },
      targets: { shape: [ids.length, 1] },
    },
    compute(inputs, scope) {
      const means = tf.matMul(inputs.pooling, bertStates(scope, bert.config, inputs));
      return {
        loss: tf.mean(tf.square(tf.sub(dense(scope, 'head', means, 1, 0), inputs.targets))),
      };
    },
  };
  const fill = (): Feeds => {
    const batch = new TokenBatch(bert, GRID);
    const pooling = new Float32Array(ids.length * CAPACITY);
    for (const [row, sequence] of ids.entries()) {
      const start = row * CAPACITY + batch.add({ ids: sequence, types: 0 });
      pooling.fill(1 / sequence.length, start, start + sequence.length);
    }
    return { ...batch.feeds, pooling, targets: Float32Array.from(targets) };
  };
  const trainer = await startBackgroundTrainer(
    network,
    initialiseWeights(network, createRandom(1), bert.pretrained),
    { threads },
  );
  const steps: Steps = { losses: [], seconds: [] };
  for (let step = 0, feeds = fill(); step < STEPS; step++) {
    const { result, seconds } = await timed(() => {
      const running = trainer.step(feeds, RATE);
      feeds = fill();
      return running;
    });
    steps.losses.push(result.loss[0]);
    steps.seconds.push(seconds);
  }
  await trainer.close();
  return steps;
}

/** Fine-tunes MiniLM on the same batch from the same weights, here and in PyTorch. */
export async function compareFineTuning(
  batchFor: (bert: Bert) => number[][],
  modes: readonly string[],
): Promise<object[]> {
  const threads = availableParallelism();
  const bert = await loadBert(MODEL);
  const ids = batchFor(bert);
  const targets = ids.map((_, row) => (row % 2 ? 1 : -1));
  const ours = await fineTune(bert, ids, targets, threads);
  const results = [
    { engine: 'nextbest', steps: ours, peakMb: process.resourceUsage().maxRSS / 1024 },
  ];

  const job = scratchFile('job.json');
  writeFileSync(job, JSON.stringify({ ids, targets, threads, steps: STEPS, rate: RATE }));
  for (const mode of modes) {
    const run = runPeer('bert_torch.py', MODEL, job, mode);
    const [steps] = run.lines<Steps>();
    const [theirs, mine] = [steps.losses[STEPS - 1], ours.losses[STEPS - 1]];
    if (mode === 'fp32' && Math.abs(theirs - mine) > 1e-3)
      throw new Error(`The losses differ: ${theirs} and ${mine}.`);
    results.push({ engine: `PyTorch ${mode}`, steps, peakMb: run.peakMb });
  }
  const perSecond = ({ seconds }: Steps): number =>
    ids.length / quantile(seconds.slice(WARM_UP), 0.5);
  return results.map(({ engine, steps, peakMb }) => ({
    engine,
    batch: ids.length,
    examplesPerSecond: perSecond(steps),
    timesSlower: perSecond(ours) / perSecond(steps),
    peakMb,
  }));
}
