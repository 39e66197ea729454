import { mkdir } from 'node:fs/promises';
import { NextbestError } from '@nextbest/core';
import { readTable, writeFileAtomically } from '@nextbest/io';
import { FEW_DECISIONS, MANY_DECISIONS, runCampaign } from './campaign.js';
import { runExtensions } from './extensions.js';
import { runHillstrom } from './hillstrom.js';
import { checkFindings, runPaper } from './paper.js';
import { hillstromPage, simulationPage } from './report-page.js';
import { findingRows, hillstromRows, printRows, studyRows } from './results.js';

/** The slower an experiment, the fewer its replications. */
const REPLICATIONS = { paper: 20, extensions: 10, campaigns: 5 };

async function writeReport(path: string, page: string): Promise<void> {
  await mkdir('out', { recursive: true });
  await writeFileAtomically(path, page);
  console.log(`\nThe plots are in ${path}.`);
}

async function runOnSimulation(): Promise<void> {
  const replications = await runPaper(REPLICATIONS.paper);
  const findings = checkFindings(replications.flat());
  printRows(
    `The paper's simulation, replicated ${REPLICATIONS.paper} times`,
    findingRows(findings),
  );
  console.log('\nRunning the extensions, which takes about a minute…');
  const studies = [
    ...(await runExtensions(REPLICATIONS.extensions)),
    await runCampaign(FEW_DECISIONS, REPLICATIONS.campaigns),
    await runCampaign(MANY_DECISIONS, REPLICATIONS.campaigns),
  ];
  for (const study of studies) printRows(`${study.title}: ${study.lossName}`, studyRows(study));
  await writeReport('out/email-marketing.html', simulationPage(replications, findings, studies));
}

async function runOnHillstrom(path: string): Promise<void> {
  const result = await runHillstrom(await readTable(path));
  printRows(`Visits, whose true rate is ${result.visitRate.toFixed(3)}`, hillstromRows(result));
  await writeReport('out/hillstrom.html', hillstromPage(result));
}

try {
  const [path] = process.argv.slice(2);
  await (path ? runOnHillstrom(path) : runOnSimulation());
} catch (error) {
  if (!(error instanceof NextbestError)) throw error;
  console.error(`error: ${error.message}`);
  process.exitCode = 2;
}
