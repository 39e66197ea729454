import { mkdir } from 'node:fs/promises';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { mineCompanies } from '@nextbest/action-rules';
import { readJson, readTable, writeFileAtomically } from '@nextbest/io';
import { checkAspects, simulateSurveys, studySurveys } from '@nextbest/meta-action-triggering';
import { npsDashboard } from '@nextbest/report';
import { loadEncoder } from '@nextbest/text-encoder';

const OUT = 'out/nps-recommender';

async function hotelReviews(path: string) {
  const aspectsFile = fileURLToPath(new URL('../hotel-aspects.json', import.meta.url));
  return {
    rows: await readTable(path),
    aspects: checkAspects(await readJson(aspectsFile)),
    columns: {
      company: 'hotel',
      score: 'overall',
      scale: '1-5' as const,
      ratings: ['value', 'rooms', 'location', 'cleanliness', 'checkin', 'service', 'business'],
      comment: 'comment',
      date: 'date',
    },
  };
}

const { values, positionals } = parseArgs({
  options: { encoder: { type: 'boolean' } },
  allowPositionals: true,
});
const [path] = positionals;
const { rows, aspects, columns } = path ? await hotelReviews(path) : simulateSurveys();
const title = `What to fix to raise NPS (${path ? 'hotel reviews' : 'simulated surveys'})`;
const embedder = values.encoder ? await loadEncoder() : undefined;

const study = await studySurveys(rows, { ...columns, aspects, embedder, mine: mineCompanies });

console.log(`${title}\n`);
console.table(
  study.segments[0].companies.map(({ company, nps, margin, recommendations, reason }) => {
    const first = recommendations.find(({ metaActions }) => metaActions.length === 1);
    return {
      company,
      NPS: `${nps.toFixed(0)} ± ${margin.toFixed(0)}`,
      'largest single gain': first?.advice ?? reason,
      'NPS points': first && `${first.low.toFixed(0)} to ${first.high.toFixed(0)}`,
    };
  }),
);
for (const note of study.notes) console.log(note);

await mkdir(OUT, { recursive: true });
await writeFileAtomically(`${OUT}/dashboard.html`, npsDashboard(study, { title }));
console.log(`Open ${OUT}/dashboard.html to set feasibilities and read the comments.`);
