import { writeFileSync } from 'node:fs';
import { counted, createRandom, indices } from '@nextbest/core';
import { readModel, readText } from '@nextbest/io';
import {
  ConceptLattice,
  countConcepts,
  crossValidate,
  loadScenarioModel,
  parseFimi,
  trainScenarioModel,
} from '@nextbest/scenario-graph-jsm';
import { simulateComplaints } from '../../../examples/complaint-triage/src/complaints.js';
import { plantedScenarios } from '../../../packages/scenario-graph-jsm/test/planted.js';
import { type DescribeArea, type Feature, on, SEED, script, writeJsonLines } from './feature.js';

const ATTRIBUTES = 40;
const DENSITY = 0.15;

export const area: DescribeArea = (scale, file) => {
  const count = 300 * scale;
  const input = counted(count, 'case');
  const planted = (seed: number) => () => plantedScenarios('subject', { count, seed });
  const [training, fresh] = [planted(SEED), planted(SEED + 1)];
  const complaints = () => simulateComplaints(count, { seed: SEED });
  const objects = 1000 * scale;
  const context = `${counted(objects, 'object')} of ${ATTRIBUTES}`;
  const minSupport = Math.ceil(objects / 500);
  const readContext = async () => parseFimi(await readText(file('context.dat')));
  const learning = (method: 'jsm' | 'neighbour'): Feature => ({
    input,
    library: on(training, (cases) => trainScenarioModel(cases, { method })),
    command: ['scenario', 'train', file('train.jsonl'), '--method', method, '--out', file(method)],
  });
  const classifying = (method: string): Feature => ({
    input,
    library: on(
      async () => ({ model: await readModel(file(method), loadScenarioModel), cases: fresh() }),
      ({ model, cases }) => model.classifyAll(cases),
    ),
    command: ['scenario', 'classify', file(method), file('fresh.jsonl')],
  });
  return {
    writeInputs() {
      writeJsonLines(file('train.jsonl'), training());
      writeJsonLines(file('fresh.jsonl'), fresh());
      writeJsonLines(file('complaints.jsonl'), complaints());
      const random = createRandom(SEED);
      const row = (): string =>
        indices(ATTRIBUTES)
          .filter(() => random.uniform() < DENSITY)
          .join(' ');
      writeFileSync(file('context.dat'), Array.from({ length: objects }, row).join('\n'));
    },
    features: {
      'Train JSM': learning('jsm'),
      'Train neighbour': learning('neighbour'),
      'Train JSM on texts': {
        input,
        library: on(complaints, (cases) => trainScenarioModel(cases)),
        command: ['scenario', 'train', file('complaints.jsonl'), '--out', file('texts')],
      },
      'Classify, JSM': classifying('jsm'),
      'Classify, neighbour': classifying('neighbour'),
      'Cross-validate JSM': {
        input,
        library: on(training, (cases) => crossValidate(cases)),
        command: ['scenario', 'evaluate', file('train.jsonl')],
      },
      'Count concepts': {
        input: context,
        library: on(readContext, (read) => countConcepts(read)),
        command: ['scenario', 'concepts', file('context.dat'), '--summary'],
        peer: script('pyfim', ['concepts_peers.py', 'fpgrowth', file('context.dat')]),
      },
      'List frequent concepts': {
        input: context,
        library: on(readContext, (read) => ConceptLattice.of(read, { minSupport })),
        command: ['scenario', 'concepts', file('context.dat'), '--min-support', String(minSupport)],
      },
    },
  };
};
