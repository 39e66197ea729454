import { writeFileSync } from 'node:fs';
import { createRandom, packModel, type TrainingSet } from '@nextbest/core';
import { createTrainer, initialiseWeights, namedWeights } from '@nextbest/neural';
import { memorySize } from '../../packages/crn-model/src/client-representation.js';
import { fitEncoding } from '../../packages/crn-model/src/feature-encoding.js';
import { createObjective } from '../../packages/crn-model/src/imbalance.js';
import { resolveSettings } from '../../packages/crn-model/src/options.js';
import { createBatches } from '../../packages/crn-model/src/training-batches.js';
import { trainingNetwork } from '../../packages/crn-model/src/training-network.js';
import { runPeer, scratchFile, timed } from './harness.js';

const BATCHES = 200;
const PASSES = 4;
/** By this step a different gradient or optimiser would have shown in the loss. */
const COMPARED_STEP = 20;

/** Trains the default network from the same weights on the same batches, here and in PyTorch. */
export async function compareThroughput(
  data: string,
  set: TrainingSet,
  modes: readonly string[],
): Promise<object[]> {
  const random = createRandom(1);
  const settings = resolveSettings({}, set.trainRows.length);
  const blueprint = { ...settings, encoding: fitEncoding(set) };
  const source = createBatches(
    set,
    blueprint.encoding,
    createObjective(set, blueprint.encoding, {}),
    settings,
    random,
  );
  const batches = Array.from({ length: BATCHES }, source.next);
  const rows = batches.reduce((sum, batch) => sum + batch.rows.filter((row) => row >= 0).length, 0);
  const network = trainingNetwork(blueprint, source.grid, settings);
  const weights = initialiseWeights(network, random);

  const file = scratchFile('batches.safetensors');
  const arrays = [
    ...namedWeights(weights),
    ...batches.flatMap(({ feeds }, at) =>
      Object.entries(feeds).map(([name, values]) => [`${at}.${name}`, values]),
    ),
  ];
  const config = {
    ...settings,
    ...source.grid,
    layout: weights.layout,
    inputs: network.inputs,
    batches: BATCHES,
    passes: PASSES,
  };
  writeFileSync(
    file,
    packModel({ kind: 'batches', version: 1, config, arrays: Object.fromEntries(arrays) }),
  );

  const step = await createTrainer(network, weights, settings);
  let memory: Float32Array = new Float32Array(source.grid.lanes * memorySize(blueprint));
  const losses: number[] = [];
  let fastest = Infinity;
  for (let pass = 0; pass < PASSES; pass++) {
    const { seconds } = await timed(async () => {
      for (const { feeds } of batches) {
        const { loss, nextMemory } = await step({ ...feeds, memory }, settings.learningRate);
        memory = nextMemory;
        losses.push(loss[0]);
      }
    });
    fastest = Math.min(fastest, seconds);
  }

  const peers = modes.flatMap((mode) =>
    ['1', '2'].map((threads) => {
      const [peer] = runPeer('crn_torch.py', file, threads, mode).lines<{
        seconds: number;
        losses: number[];
      }>();
      if (Math.abs(peer.losses[COMPARED_STEP] / losses[COMPARED_STEP] - 1) > 1e-3) {
        throw new Error(
          `The losses differ: ${peer.losses[COMPARED_STEP]} and ${losses[COMPARED_STEP]}.`,
        );
      }
      return { engine: `PyTorch ${mode}`, threads, seconds: peer.seconds };
    }),
  );
  return [{ engine: 'nextbest', threads: '1', seconds: fastest }, ...peers].map(
    ({ engine, threads, seconds }) => ({
      data,
      engine,
      threads,
      rowsPerSecond: Math.round(rows / seconds),
      timesSlower: seconds / fastest,
    }),
  );
}
