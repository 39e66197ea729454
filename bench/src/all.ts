// Usage: npx tsx bench/src/all.ts [AREA[:SIZE]...]. Times every feature through the library and the
// command, each in a fresh process, and prints a Markdown table for each area.

import { mkdirSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { type Feature, loadArea, SCALES, type Size } from './everything/feature.js';
import { hardware, quantile, run, runCommand, scratchFile } from './harness.js';

const AREAS = ['files', 'decisions', 'boosting', 'rules', 'nps', 'scenarios', 'dialogue'];
const COLUMNS = [
  'Feature',
  'Input',
  'Library, s',
  'MB',
  'Command, s',
  'MB',
  'Peer',
  'Peer, s',
  'Peer ÷ library',
];
const HELP_RUNS = 11;
const LIBRARY_CALL = fileURLToPath(new URL('everything/library-call.ts', import.meta.url));

const figure = (value?: number): string =>
  value === undefined ? '' : String(Number(value.toPrecision(3)));
const printRow = (cells: readonly string[]): void => console.log(`| ${cells.join(' | ')} |`);

function timeLibrary(...which: string[]): { seconds: number; peakMb?: number } {
  const call = run(process.execPath, [...process.execArgv, LIBRARY_CALL, ...which]);
  return { seconds: call.lines<number>()[0], peakMb: call.peakMb };
}

/** A peer that is not installed leaves its cells empty, and its error on stderr. */
async function timePeer({ peer }: Feature) {
  try {
    return await peer?.time();
  } catch (error) {
    console.error((error as Error).message);
    return undefined;
  }
}

async function timeArea(area: string, size: Size): Promise<void> {
  const folder = scratchFile(`${area}-${size}`);
  mkdirSync(folder);
  const { writeInputs, features } = await loadArea(area, size, folder);
  await writeInputs();
  for (const [name, feature] of Object.entries(features)) {
    const command = feature.command && runCommand(...feature.command);
    const library = feature.library && timeLibrary(area, size, folder, name);
    const peer = await timePeer(feature);
    const seconds = peer?.ours ?? library?.seconds;
    printRow([
      name,
      feature.input,
      ...[seconds, library?.peakMb, command?.seconds, command?.peakMb].map(figure),
      feature.peer?.name ?? '',
      figure(peer?.seconds),
      figure(peer && seconds && peer.seconds / seconds),
    ]);
  }
}

function timeHelp(): void {
  const medianMs = (start: () => { seconds: number }): string =>
    figure(
      1000 *
        quantile(
          Array.from({ length: HELP_RUNS }, () => start().seconds),
          0.5,
        ),
    );
  const [help, node] = [() => runCommand('--help'), () => run(process.execPath, ['-e', ''])].map(
    medianMs,
  );
  console.log(`\n\`nextbest --help\` takes ${help} ms, of which Node's own start is ${node} ms.`);
}

console.log(hardware());
for (const choice of process.argv.length > 2 ? process.argv.slice(2) : ['help', ...AREAS]) {
  const [area, ...sizes] = choice.split(':');
  if (area === 'help') {
    timeHelp();
    continue;
  }
  if (!AREAS.includes(area) || !sizes.every((size) => size in SCALES)) {
    throw new Error(
      `No case "${choice}". The areas are help, ${AREAS.join(', ')}; the sizes are ${Object.keys(SCALES).join(', ')}.`,
    );
  }
  console.log(`\n## ${area}\n`);
  printRow(COLUMNS);
  printRow(COLUMNS.map((name) => (/^(Feature|Input|Peer)$/.test(name) ? '---' : '--:')));
  for (const size of sizes.length > 0 ? sizes : Object.keys(SCALES))
    await timeArea(area, size as Size);
}
