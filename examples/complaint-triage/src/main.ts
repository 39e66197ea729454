import { describeModel, trainScenarioModel } from '@nextbest/scenario-graph-jsm';
import { simulateComplaints } from './complaints.js';
import { serve } from './server.js';
import { triage } from './triage-page.js';

console.log('Training on simulated complaints.');
const model = await trainScenarioModel(simulateComplaints(300));
for (const note of describeModel(model.summary)) console.log(note);
for (const own of model.hypotheses()) console.log(`  ${own.class}: ${own.hypothesis}`);

const { url } = await serve(triage(model), Number(process.env.PORT ?? 0));
console.log(`\nOpen ${url} and paste a complaint. Ctrl-C stops the server.`);
