import { writeFileSync } from 'node:fs';
import { counted } from '@nextbest/core';
import {
  evaluateDialogueModel,
  loadDialogueModel,
  loadEmbedder,
  mineScripts,
  simulateCalls,
  trainDialogueModel,
} from '@nextbest/dialogue-cloning';
import { readModel } from '@nextbest/io';
import {
  createDebtors,
  simulateTranscripts,
} from '../../../examples/collection-agent/src/calls.js';
import { GUARDS, SCRIPTS } from '../../../examples/collection-agent/src/library.js';
import { type DescribeArea, on, SEED, writeJsonLines } from './feature.js';

export const area: DescribeArea = (scale, file) => {
  // Training takes minutes at its usual size, so these are ten times apart and both small.
  const count = scale > 1 ? 100 : 10;
  const input = counted(count, 'call');
  const [callsFile, scripts, guards, modelFile] = [
    'calls.jsonl',
    'scripts.json',
    'guards.json',
    'agent',
  ].map(file);
  const calls = simulateTranscripts(count, SEED);
  const open = () => readModel(modelFile, loadDialogueModel);
  return {
    writeInputs() {
      writeJsonLines(callsFile, calls);
      writeFileSync(scripts, JSON.stringify(SCRIPTS));
      writeFileSync(guards, JSON.stringify(GUARDS));
    },
    features: {
      'Mine scripts': {
        input,
        library: on(loadEmbedder, (embedder) => mineScripts(calls, embedder)),
        command: ['dialogue', 'mine', callsFile, '--out', file('draft.json')],
      },
      'Train, quick': {
        input,
        library: async () => () =>
          trainDialogueModel(calls, { scripts: SCRIPTS, guards: GUARDS, quick: true }),
        command: [
          'dialogue',
          'train',
          callsFile,
          '--scripts',
          scripts,
          '--guards',
          guards,
          '--quick',
          '--out',
          modelFile,
        ],
      },
      Predict: {
        input,
        library: on(open, async (model) => {
          for await (const _ of model.predict(calls));
        }),
        command: ['dialogue', 'predict', modelFile, callsFile],
      },
      Evaluate: {
        input,
        library: on(open, (model) => evaluateDialogueModel(model, calls)),
        command: ['dialogue', 'evaluate', modelFile, callsFile],
      },
      'Hold conversations': {
        input,
        library: on(open, (model) => simulateCalls(model, createDebtors(count, SEED))),
      },
    },
  };
};
