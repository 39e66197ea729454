import { writeFileSync } from 'node:fs';
import { mineCompanies } from '@nextbest/action-rules';
import { counted } from '@nextbest/core';
import { readTable, writeCsv } from '@nextbest/io';
import {
  computeNps,
  findMentions,
  proposeAspects,
  simulateSurveys,
  studySurveys,
} from '@nextbest/meta-action-triggering';
import { npsDashboard } from '@nextbest/report';
import { type DescribeArea, on, SEED, script } from './feature.js';

const COMPANIES = 4;

export const area: DescribeArea = (scale, file) => {
  const simulate = (surveys: number) =>
    simulateSurveys({ seed: SEED, companies: COMPANIES, surveys });
  const surveys = 2500 * scale;
  const input = counted(COMPANIES * surveys, 'survey');
  const { aspects, columns } = simulate(0);
  const [table, few, aspectsFile, textsFile] = [
    'surveys.csv',
    'few.csv',
    'aspects.json',
    'texts.json',
  ].map(file);
  const readComments = (path: string) => async () =>
    (await readTable(path)).toRows().map(({ comment }) => String(comment ?? ''));
  const flags = ['--comment', 'comment', '--aspects', aspectsFile];
  // The simulated comments repeat, and an encoder reads each distinct text once.
  const distinct = 100 * scale;
  const withEncoder = async () => {
    const { loadEncoder } = await import('@nextbest/text-encoder');
    return {
      comments: await readComments(few)(),
      embedder: await loadEncoder(undefined, { cache: false }),
    };
  };
  return {
    async writeInputs() {
      const { rows } = simulate(surveys);
      const texts = [...new Set(rows.map(({ comment }) => comment))]
        .filter(Boolean)
        .slice(0, distinct);
      await writeCsv(table, rows);
      await writeCsv(
        few,
        texts.map((comment) => ({ comment })),
      );
      writeFileSync(aspectsFile, JSON.stringify(aspects));
      writeFileSync(textsFile, JSON.stringify(texts));
    },
    features: {
      'NPS by company': {
        input,
        library: on(
          () => readTable(table),
          (rows) => computeNps(rows, columns),
        ),
      },
      'Propose aspects': {
        input,
        library: on(readComments(table), (comments) => proposeAspects(comments)),
      },
      'Aspects, by words': {
        input,
        library: on(readComments(table), (comments) => findMentions(comments, { aspects })),
        command: ['nps', 'aspects', table, ...flags, '--encoder', 'none'],
      },
      'Embed texts': {
        input: counted(distinct, 'comment'),
        library: on(withEncoder, ({ comments, embedder }) => embedder.embed(comments)),
        peer: script('sentence-transformers', ['sentence_encoder.py', textsFile]),
      },
      'Aspects, by encoder': {
        input: counted(distinct, 'comment'),
        library: on(withEncoder, ({ comments, embedder }) =>
          findMentions(comments, { aspects, embedder }),
        ),
        command: ['nps', 'aspects', few, ...flags, '--no-cache'],
      },
      'Recommend, with dashboard': {
        input,
        library: on(
          () => readTable(table),
          async (rows) =>
            npsDashboard(await studySurveys(rows, { ...columns, aspects, mine: mineCompanies })),
        ),
        command: [
          'nps',
          'recommend',
          table,
          ...flags,
          '--ratings',
          columns.ratings.join(),
          '--out',
          file('nps.html'),
          ...'--company company --score score --date date --survey-type type --encoder none'.split(
            ' ',
          ),
        ],
      },
    },
  };
};
