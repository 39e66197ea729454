// Usage: npx tsx bench/src/nps.ts [CASE...]

import { statSync, writeFileSync } from 'node:fs';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { mineCompanies } from '@nextbest/action-rules';
import { createRandom, HIGHER, indices } from '@nextbest/core';
import { readTable } from '@nextbest/io';
import {
  findMetaNodes,
  type SimulationOptions,
  type StudyOptions,
  simulateSurveys,
  studySurveys,
} from '@nextbest/meta-action-triggering';
import { loadEncoder } from '@nextbest/text-encoder';
import { chromium } from 'playwright-core';
import {
  dataFile,
  quantile,
  runCases,
  runCommand,
  runPeer,
  scratchFile,
  timed,
} from './harness.js';
import { restaurantAspects } from './nps-aspects.js';

const SEEDS = Array.from({ length: 20 }, (_, i) => i + 1);
const AREAS = simulateSurveys({ companies: 0 }).columns.ratings;

async function simulatedStudy(simulation: SimulationOptions, options?: Partial<StudyOptions>) {
  const { rows, aspects, columns } = simulateSurveys(simulation);
  const totals = { ...columns, date: undefined, surveyType: undefined };
  const study = await studySurveys(rows, { ...totals, aspects, mine: mineCompanies, ...options });
  return study.segments[0].companies;
}

/** A seed counts only if all four of its companies pass. */
async function plantedCause(): Promise<object[]> {
  const results: object[] = [];
  for (const [correlation, adjust] of [
    [0.6, true],
    [0.8, true],
    [0.6, false],
  ] as const) {
    const tally = { 'cause alone is first': 0, 'no decoy anywhere': 0, 'no cause, no advice': 0 };
    for (const seed of SEEDS) {
      const cause = AREAS[seed % AREAS.length];
      const size = { seed, correlation, companies: 4, surveys: 600 };
      const planted = await simulatedStudy({ ...size, effects: [{ [cause]: 1 }] }, { adjust });
      const advice = planted.map((c) => c.recommendations.map((r) => r.metaActions.join()));
      tally['cause alone is first'] += Number(advice.every(([first]) => first === cause));
      tally['no decoy anywhere'] += Number(advice.flat().every((areas) => areas === cause));
      const barren = await simulatedStudy({ ...size, effects: [{}] }, { adjust });
      tally['no cause, no advice'] += Number(barren.every((c) => c.recommendations.length === 0));
    }
    results.push({ correlation, adjust, ...tally });
  }
  return results;
}

async function ruleTypes(): Promise<object[]> {
  const results: object[] = [];
  for (const changes of ['higher', 'up'] as const) {
    for (const influence of ['association', 'paper'] as const) {
      const [{ recommendations, metrics }] = await simulatedStudy({}, { changes, influence });
      const sizes = [...new Set(recommendations.map((r) => r.metaActions.length))].sort().join();
      results.push({ changes, influence, sizes, ...metrics });
    }
  }
  return results;
}

/** Random rules of one to three changes, each covering about 24 of 3,000 customers. */
async function search(): Promise<object[]> {
  const results: object[] = [];
  for (const [ruleCount, size] of [
    [10_000, 16],
    [100_000, 16],
    [1_000_000, 16],
    [100_000, 20],
  ]) {
    const random = createRandom();
    const names = Array.from({ length: size }, (_, i) => `area ${i}`);
    const rules = Array.from({ length: ruleCount }, () => {
      const changed = random.shuffle([...names]).slice(0, 1 + random.weighted([1, 10, 100]));
      const changes = changed.map((name) => [name, [`${1 + random.below(4)}`, HIGHER]]);
      const confidence = (random.uniform() * changed.length) / 3;
      const supports = { undesiredSupport: 24, desiredSupport: 24, uplift: 0 };
      const confidences = { undesiredConfidence: 1, desiredConfidence: confidence, confidence };
      return {
        rule: { stable: {}, changes: Object.fromEntries(changes), ...supports, ...confidences },
        steps: 1 + random.below(2),
        customers: Int32Array.from(new Set(indices(24).map(() => random.below(3000)))).sort(),
      };
    });
    const matrix = names.map((name) => ({ metaAction: name, attribute: name }));
    const { result, seconds } = await timed(() =>
      findMetaNodes(rules, { matrix, surveys: 5000, minImpact: 0, minShare: 0 }),
    );
    results.push({ rules: ruleCount, metaActions: size, nodes: result.nodes.length, seconds });
  }
  return results;
}

async function scale(): Promise<object[]> {
  const results: object[] = [];
  for (const surveys of [1050, 10_500]) {
    const { rows, aspects, columns } = simulateSurveys({ companies: 38, surveys });
    const { result, seconds } = await timed(() =>
      studySurveys(rows, { ...columns, aspects, mine: mineCompanies }),
    );
    results.push({ surveys: rows.length, segments: result.segments.length, seconds });
  }
  return results;
}

const HOTELS = 'surveys/hotel-reviews.csv.gz';

function hotels(...flags: string[]) {
  const aspects = new URL('../../examples/nps-recommender/hotel-aspects.json', import.meta.url);
  const page = scratchFile('hotels.html');
  const run = runCommand(
    ...['nps', 'recommend', dataFile(HOTELS), '--company', 'hotel', '--date', 'date'],
    ...['--score', 'overall', '--scale', '1-5', '--comment', 'comment'],
    ...['--ratings', 'value,rooms,location,cleanliness,checkin,service,business'],
    ...['--aspects', fileURLToPath(aspects), '--out', page, ...flags],
  );
  const { seconds, peakMb } = run;
  return { page, figures: { seconds, peakMb, pageMb: statSync(page).size / 1e6 } };
}

/** From a key press on a slider to the second frame after it, by which time it has been painted. */
const TIME_A_SLIDER = `new Promise((resolve) => {
  const slider = document.querySelector('input[type=range]');
  if (!slider) return resolve(0);
  const start = performance.now();
  slider.stepDown();
  slider.dispatchEvent(new Event('input', { bubbles: true }));
  requestAnimationFrame(() => requestAnimationFrame(() => resolve(performance.now() - start)));
})`;

async function hotelsByWords(): Promise<object[]> {
  const { page, figures } = hotels('--encoder', 'none');
  const browser = await chromium.launch({
    executablePath: process.env.CHROMIUM ?? '/usr/bin/chromium',
  });
  const tab = await browser.newPage();
  const { seconds: openSeconds } = await timed(() => tab.goto(pathToFileURL(page).href));
  const delays: number[] = [];
  for (let index = 0; index < (await tab.locator('#company option').count()); index++) {
    await tab.selectOption('#company', { index });
    delays.push(await tab.evaluate<number>(TIME_A_SLIDER));
  }
  await browser.close();
  const sliderMs = { medianSliderMs: quantile(delays, 0.5), worstSliderMs: quantile(delays, 1) };
  return [{ ...figures, openSeconds, ...sliderMs }];
}

async function encoder(): Promise<object[]> {
  const { levels } = (await readTable(dataFile(HOTELS))).categories('comment');
  const sentences = levels.slice(0, 600).flatMap((comment) => comment.split(/(?<=[.!?]) /));
  const texts = [...new Set(sentences)].filter((text) => text.length < 600).slice(0, 4000);
  writeFileSync(scratchFile('texts.json'), JSON.stringify(texts));
  const peer = runPeer('sentence_encoder.py', scratchFile('texts.json'));
  const [{ seconds: peerSeconds, first }] = peer.lines<{ seconds: number; first: number[][] }>();
  const ours = await loadEncoder(undefined, { cache: false });
  const { result, seconds } = await timed(() => ours.embed(texts));
  const cosines = first.map((theirs, i) => theirs.reduce((sum, v, j) => sum + v * result[i][j], 0));
  const medianCosine = quantile(cosines, 0.5);
  return [
    { texts: texts.length, seconds, peerSeconds, ratio: peerSeconds / seconds, medianCosine },
  ];
}

await runCases({
  aspects: restaurantAspects,
  planted: plantedCause,
  'rule-types': ruleTypes,
  search,
  scale,
  encoder,
  hotels: hotelsByWords,
  // Run it twice: with an empty NEXTBEST_CACHE, and then from the cache.
  'hotels-encoder': () => [hotels().figures],
});
