// The whole system, which spans three packages that may not import each other.

import { mineCompanies } from '@nextbest/action-rules';
import {
  findMentions,
  type SimulationOptions,
  type StudyOptions,
  simulateSurveys,
  studySurveys,
} from '@nextbest/meta-action-triggering';
import { loadEncoder } from '@nextbest/text-encoder';
import { describe, expect, it } from 'vitest';

const { aspects, columns } = simulateSurveys({ companies: 0 });
const surveys = (options: SimulationOptions) =>
  simulateSurveys({ companies: 1, surveys: 500, effects: [{ speed: 1.2 }], ...options }).rows;

async function advise(rows: object[], options: Partial<StudyOptions> = {}) {
  const totals = { ...columns, date: undefined, surveyType: undefined };
  const study = await studySurveys(rows, { ...totals, aspects, mine: mineCompanies, ...options });
  return study.segments[0].companies;
}
const areas = ({ recommendations }: Awaited<ReturnType<typeof advise>>[number]) =>
  recommendations.map(({ metaActions }) => metaActions.join('+'));

describe('simulated surveys', () => {
  it('rank a planted cause first among decoys, and give no advice without one', async () => {
    let [first, silent] = [0, 0];
    for (let seed = 1; seed <= 20; seed++) {
      const cause = columns.ratings[seed % 5];
      const [planted] = await advise(surveys({ seed, effects: [{ [cause]: 1 }] }));
      const [barren] = await advise(surveys({ seed, effects: [{}] }));
      first += Number(areas(planted)[0] === cause);
      silent += Number(areas(barren).length === 0 && /No rating clearly/.test(`${barren.reason}`));
    }
    expect(first).toBeGreaterThanOrEqual(18);
    expect(silent).toBeGreaterThanOrEqual(18);
  });

  it('credit the decoys too when not adjusted', async () => {
    const [company] = await advise(surveys({}), { adjust: false });
    expect(areas(company)).toEqual(expect.arrayContaining(['speed', 'price', 'parts']));
  });

  it('give each company its own cause, with rules in words and its own comments', async () => {
    const rows = surveys({ companies: 2, effects: [{ speed: 1.2 }, { price: 1.2 }] });
    const companies = await advise(rows);
    expect(companies.map(areas)).toEqual([['speed'], ['price']]);
    const [{ advice, rules, low, npsImpact, high }] = companies[1].recommendations;
    expect(advice).toBe('Fix price');
    expect(rules[0].text).toMatch(
      /^\w+s who rated price \d+–\d+ may become \w+s if price improves\.$/,
    );
    expect([low < npsImpact, npsImpact < high]).toEqual([true, true]);
    const { quotations } = companies[1].metaActions.filter(({ aspect }) => aspect === 'price')[0];
    expect(quotations).toHaveLength(4);
    for (const { text, row } of quotations) {
      expect(rows[row - 1]).toMatchObject({
        company: 'Dealer 2',
        comment: expect.stringContaining(text),
      });
    }
  });

  it('give advice of several sizes from "higher" rules, where the paper gives all or nothing', async () => {
    const rows = surveys({ surveys: 1200, effects: [{ speed: 0.8, price: 0.7, parts: 0.6 }] });
    const sizes = async (influence: StudyOptions['influence']) => {
      const [{ recommendations }] = await advise(rows, { influence, changes: 'higher' });
      return [...new Set(recommendations.map(({ metaActions }) => metaActions.length))].sort();
    };
    expect(await sizes('association')).toEqual([1, 2, 3]);
    expect(await sizes('paper')).toEqual([1]);
  });

  it('never take NPS past 100', async () => {
    const rows = surveys({}).map((row) => ({ ...row, score: (row.speed ?? 10) > 4 ? 10 : 0 }));
    for (const adjust of [true, false]) {
      const [{ nps, recommendations }] = await advise(rows, { adjust });
      expect(nps + recommendations[0].npsImpact).toBeGreaterThan(85);
      expect(nps + Math.max(...recommendations.map(({ high }) => high))).toBeLessThanOrEqual(100);
    }
  });

  it('do not depend on the order of the rows', async () => {
    const [[forward], [backward]] = [
      await advise(surveys({})),
      await advise(surveys({}).reverse()),
    ];
    expect(backward.recommendations[0].npsImpact).toBeCloseTo(
      forward.recommendations[0].npsImpact,
      6,
    );
  });
});

describe('thin data', () => {
  it('borrows from neighbours, or says that there are too few surveys', async () => {
    const rows = surveys({ companies: 3 });
    const poor = rows
      .filter(({ score }, i) => i % 12 === 0 && (score < 9 || i % 5 === 0))
      .slice(0, 35);
    const [, , , small, tiny] = await advise([
      ...rows,
      ...poor.map((row) => ({ ...row, company: 'Small' })),
      ...poor.slice(0, 3).map((row) => ({ ...row, company: 'Tiny' })),
    ]);
    expect(areas(small)).toEqual(['speed']);
    expect(small.notes[0]).toMatch(
      /only 35 rated surveys, the effects are estimated together with those of Dealer/,
    );
    expect(tiny).toMatchObject({
      recommendations: [],
      reason: expect.stringMatching(/Too few surveys: 3/),
    });
  });

  it('says what is missing when there are no comments or no ratings', async () => {
    const [mute] = await advise(surveys({}).map((row) => ({ ...row, comment: '' })));
    expect(mute).toMatchObject({
      commentedShare: 0,
      reason: 'No comment gives an opinion on any aspect.',
    });
    expect(mute.notes[0]).toMatch(/follows the rating of speed/);
    const blank = Object.fromEntries(columns.ratings.map((name) => [name, null]));
    const [half] = await advise(surveys({}).map((row, i) => (i % 2 ? row : { ...row, ...blank })));
    expect(half.ratedShare).toBe(0.5);
    const [none] = await advise(surveys({}).map((row) => ({ ...row, ...blank })));
    expect(none.reason).toMatch(/Too few surveys: 0 with ratings/);
  });
});

describe('options', () => {
  it("take the user's own matrix and feasibilities", async () => {
    const rows = surveys({ effects: [{ speed: 1.2, price: 0.8 }] });
    const influence = [
      { metaAction: 'night shift', attribute: 'Speed' },
      { metaAction: 'discount', attribute: 'price' },
    ];
    const [company] = await advise(rows, { influence, feasibility: { 'night shift': 0.1 } });
    expect(areas(company)).toEqual(['discount', 'night shift+discount', 'night shift']);
  });

  it.each([
    [{ ratings: ['speed', 'score'] }, /cannot be a rating/],
    [{ ratings: ['sped'] }, /no column "sped"/],
    [
      { influence: [{ metaAction: 'a', attribute: 'colour' }] },
      /names "colour", but the ratings are/,
    ],
    [
      { feasibility: { speed: 80 } },
      /feasibility of "speed" must be a number, at least 0 and at most 1/,
    ],
    [{ feasibility: { sped: 1 } }, /must be one of "speed"/],
    [{ period: 'year' }, /needs a date column/],
  ])('refuse %j', async (options, message) => {
    await expect(advise(surveys({ surveys: 20 }), options)).rejects.toThrow(message);
  });
});

it.runIf(process.env.CI || process.env.NEXTBEST_REAL_ENCODER)(
  'finds aspects that no seed word names, with the real encoder',
  async () => {
    const embedder = await loadEncoder(undefined, { cache: false });
    const mentions = await findMentions(
      [
        'The room was fine but the receptionist ignored us',
        'Way overpriced.',
        "The bed wasn't dirty at all",
        'We will be back',
      ],
      {
        embedder,
        aspects: { room: ['bathroom'], staff: ['employees', 'service'], price: ['cost'] },
      },
    );
    await embedder.close();
    expect(mentions.map((own) => own.map((m) => `${m.aspect} ${m.polarity}`))).toEqual([
      ['room positive', 'staff negative'],
      ['price negative'],
      ['room positive'],
      [],
    ]);
  },
);
