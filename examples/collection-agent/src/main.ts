import { mkdir } from 'node:fs/promises';
import { createFlowAgent, simulateCalls } from '@nextbest/dialogue-cloning';
import { writeFileAtomically, writeModel } from '@nextbest/io';
import { cloneCollector } from './agent.js';
import { createDebtors, simulateTranscripts } from './calls.js';
import { FLOW } from './flow.js';
import { GUARDS, SCRIPTS } from './library.js';

const CALLS = 500;
const percent = (share: number | null): string => `${(100 * (share ?? 0)).toFixed(1)}%`;

console.log('Cloning a collector from simulated, unlabelled calls…');
const cloned = await cloneCollector();
const { replies, verbatim, similar } = cloned.summary.labelling;
console.log(`${verbatim + similar} of ${replies} replies were labelled from the scripts.`);

await mkdir('out', { recursive: true });
await writeModel('out/collection-agent.model', cloned);
await writeFileAtomically(
  'out/simulated-calls.jsonl',
  simulateTranscripts()
    .map((call) => `${JSON.stringify(call)}\n`)
    .join(''),
);

const flow = await createFlowAgent(FLOW, {
  scripts: SCRIPTS,
  guards: GUARDS,
  embedder: cloned.embedder,
});
const results = {
  cloned: await simulateCalls(cloned, createDebtors(CALLS)),
  flow: await simulateCalls(flow, createDebtors(CALLS)),
};

console.log('\nOne simulated call with the cloned agent:');
const [sample] = results.cloned.calls.filter(({ verdicts }) => verdicts.length > 5);
for (const { speaker, text } of sample.turns) console.log(`${speaker.padStart(10)}: ${text}`);

console.log(
  `\nBoth agents with the same ${CALLS} simulated debtors, of whose words 15% are misheard:`,
);
const rows = Object.entries(results).map(([agent, result]) => [
  agent,
  {
    'replies right': percent(result.singleRound),
    'calls right': percent(result.wholeDialogue),
    rounds: result.rounds.toFixed(1),
    'path diversity': percent(result.pathDiversity),
  },
]);
console.table(Object.fromEntries(rows));
console.log('Saved out/collection-agent.model. The README shows how to talk to it.');
