import { closeSync, openSync, writeSync } from 'node:fs';
import { createRandom } from '@nextbest/core';
import { dataFile, runCommand, scratchFile } from './harness.js';

/** One mining job, as both the command and the Python peer take it. */
export interface RuleJob {
  readonly file: string;
  readonly separator?: string;
  readonly target: string;
  readonly from: string;
  readonly to: string;
  readonly stable: readonly string[];
  readonly flexible: readonly string[];
  readonly minStable: number;
  readonly minSupport: readonly [number, number];
  readonly minConfidence: readonly [number, number];
}

export interface SurveyShape {
  readonly rows: number;
  readonly ratings: number;
  /** Ratings run from 0 to this. */
  readonly highest: number;
  /** The standard deviation of a rating around its customer's mood, which has one of 1. */
  readonly noise: number;
  readonly companies?: number;
}

/** Simulated surveys: skewed towards high marks, with ratings that move together and 3% missing. */
export function simulateSurveys(shape: SurveyShape): Omit<RuleJob, 'minSupport' | 'minConfidence'> {
  const { rows, ratings, highest, noise, companies = 38 } = shape;
  const random = createRandom(1);
  const flexible = Array.from({ length: ratings }, (_, rating) => `q${rating + 1}`);
  const firms = Array.from({ length: companies }, () => ({
    mood: 0.3 * random.normal(),
    key: random.below(ratings),
  }));
  const file = scratchFile(`surveys-${Object.values(shape).join('-')}.csv`);
  const out = openSync(file, 'w');
  let text = `company,type,year,${flexible},status\n`;
  for (let row = 0; row < rows; row++) {
    const company = Math.floor(companies * random.uniform() ** 1.5);
    const mood = firms[company].mood + random.normal();
    const feelings = flexible.map(() => (mood + noise * random.normal()) / Math.hypot(1, noise));
    const marks = feelings.map((feeling) =>
      random.uniform() < 0.03
        ? ''
        : Math.max(0, Math.min(highest, Math.round(highest * (0.75 + 0.25 * feeling)))),
    );
    const loyalty = mood + 0.7 * feelings[firms[company].key] + 0.5 * random.normal();
    const status = ['Detractor', 'Passive', 'Promoter'][
      Number(loyalty > -1.6) + Number(loyalty > -0.4)
    ];
    text += `c${company},${random.below(3) ? 'service' : 'parts'},${2014 + random.below(3)},${marks},${status}\n`;
    if (text.length < 1 << 20 && row < rows - 1) continue;
    writeSync(out, text);
    text = '';
  }
  closeSync(out);
  return {
    file,
    target: 'status',
    from: 'Detractor',
    to: 'Promoter',
    stable: ['type', 'year'],
    flexible,
    minStable: 0,
  };
}

const words = (text: string): string[] => text.trim().split(/\s*,\s*/);

export const telco = (): RuleJob => ({
  file: dataFile('rules/telco.csv.gz'),
  separator: ';',
  target: 'Churn',
  from: 'Yes',
  to: 'No',
  stable: words('gender, SeniorCitizen, Partner'),
  flexible: words(
    'PhoneService, InternetService, OnlineSecurity, DeviceProtection, TechSupport, StreamingTV',
  ),
  minStable: 2,
  minSupport: [220, 110],
  minConfidence: [0.6, 0.6],
});

export const hotel = (): RuleJob => ({
  file: dataFile('rules/hotel-ratings.csv.gz'),
  target: 'status',
  from: 'Detractor',
  to: 'Promoter',
  stable: ['hotel'],
  flexible: words('value, rooms, location, cleanliness, checkin, service, business'),
  minStable: 0,
  minSupport: [25, 25],
  minConfidence: [0.9, 0.9],
});

export const airline = (): RuleJob => ({
  file: dataFile('rules/airline-satisfaction.csv.gz'),
  target: 'satisfaction',
  from: 'neutral or dissatisfied',
  to: 'satisfied',
  stable: words('Customer Type, Type of Travel, Class'),
  flexible: words(`Inflight wifi service, Departure/Arrival time convenient, Ease of Online booking,
    Gate location, Food and drink, Online boarding, Seat comfort, Inflight entertainment,
    On-board service, Leg room service, Baggage handling, Checkin service, Inflight service, Cleanliness`),
  minStable: 1,
  minSupport: [160, 160],
  minConfidence: [0.93, 0.97],
});

/** Jobs of different shapes, each of which takes the Python package several seconds. */
export const LARGE_JOBS: Record<string, () => RuleJob> = {
  airline,
  'telco, deep': () => ({
    ...telco(),
    stable: [...telco().stable, 'Dependents'],
    flexible: [
      ...telco().flexible,
      ...words(
        'MultipleLines, OnlineBackup, StreamingMovies, Contract, PaperlessBilling, PaymentMethod',
      ),
    ],
    minStable: 1,
    minSupport: [125, 125],
    minConfidence: [0.6, 0.85],
  }),
  'hotel, many rules': () => ({ ...hotel(), minSupport: [3, 3], minConfidence: [0.6, 0.6] }),
  'simulated, tall': () => ({
    ...simulateSurveys({ rows: 400_000, ratings: 10, highest: 10, noise: 0.7 }),
    minSupport: [500, 500],
    minConfidence: [0.7, 0.95],
  }),
  'simulated, wide': () => ({
    ...simulateSurveys({ rows: 3000, ratings: 40, highest: 4, noise: 1.5 }),
    minSupport: [48, 48],
    minConfidence: [0.5, 0.95],
  }),
  'simulated, dense': () => ({
    ...simulateSurveys({ rows: 200_000, ratings: 14, highest: 1, noise: 2 }),
    minSupport: [1800, 1800],
    minConfidence: [0.4, 0.8],
  }),
};

export interface Summary {
  readonly rules: number;
  readonly seconds: number;
  /** Of the whole command, reading included. */
  readonly wholeSeconds: number;
  readonly peakMb: number;
}

export function mineArguments(job: RuleJob): string[] {
  const { file, separator: _, ...options } = job;
  const flags = Object.entries(options).flatMap(([name, value]) => [
    `--${name.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`)}`,
    String(value),
  ]);
  return ['rules', 'mine', file, ...flags];
}

/** The median of `runs` of `rules mine --summary`, each in a fresh process, so that start-up counts. */
export function mine(job: RuleJob, flags: readonly string[], runs = 3): Summary {
  const summaries = Array.from({ length: runs }, () => {
    const run = runCommand(...mineArguments(job), ...flags, '--summary');
    const [{ rules, seconds }] = run.lines<Summary>();
    return { rules, seconds, wholeSeconds: run.seconds, peakMb: run.peakMb };
  });
  return summaries.sort((a, b) => a.seconds - b.seconds)[runs >> 1];
}
