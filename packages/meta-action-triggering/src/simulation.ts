import { createRandom, type Random } from '@nextbest/core';
import type { Aspects } from './comments/aspects.js';

/** The areas of a simulated equipment dealer, with what its customers say of each. */
const AREAS = {
  speed: {
    seeds: ['turnaround', 'delay', 'wait', 'on time', 'schedule'],
    praise: [
      'the turnaround was quick',
      'the machine was ready on time',
      'there was no wait at all',
      'they finished a day ahead of schedule',
    ],
    complaints: [
      'the turnaround was far too slow',
      'the job was not done on time',
      'a two-week delay lost us a contract',
      'the long wait left our crew standing idle',
    ],
  },
  communication: {
    seeds: ['call', 'update', 'phone', 'informed', 'email'],
    praise: [
      'they kept me well informed',
      'their updates were clear and helpful',
      'every call was answered promptly',
    ],
    complaints: [
      'nobody returned my calls',
      'we never got an update',
      'reaching anyone by phone is impossible',
      'my emails were ignored for a week',
    ],
  },
  workmanship: {
    seeds: ['repair', 'technician', 'mechanic', 'diagnosis', 'fixed'],
    praise: [
      'the technician was excellent',
      'the repair was thorough',
      'their mechanic is really knowledgeable',
    ],
    complaints: [
      'the repair failed within days',
      'the technician was not competent',
      'the diagnosis was wrong twice',
      'the mechanic left a sloppy weld',
    ],
  },
  price: {
    seeds: ['cost', 'invoice', 'expensive', 'quote', 'bill'],
    praise: ['the price was fair', 'the invoice was accurate', 'their quote was very competitive'],
    complaints: [
      'the bill was outrageous',
      'labour is too expensive',
      'the invoice had hidden extras',
      'the price was not reasonable',
    ],
  },
  parts: {
    seeds: ['stock', 'spares', 'inventory', 'backorder', 'filters'],
    praise: ['the parts were in stock', 'they carry a great inventory', 'getting spares was easy'],
    complaints: [
      'the parts were out of stock',
      'they sent the wrong filters',
      'their inventory is poor',
      'basic spares were unavailable',
    ],
  },
};
type Area = keyof typeof AREAS;
const NAMES = Object.keys(AREAS) as Area[];

/** The score points that a standard deviation of each area is worth. The others are decoys. */
type Effects = Readonly<Partial<Record<Area, number>>>;

export interface SimulationOptions {
  readonly seed?: number;
  /** Default 8. */
  readonly companies?: number;
  /** For each company. Default 1,200. */
  readonly surveys?: number;
  /** The companies take these in turn. */
  readonly effects?: readonly Effects[];
  /** Between any two areas. Default 0.6. */
  readonly correlation?: number;
}

const DEFAULT_EFFECTS: readonly Effects[] = [
  { communication: 0.9, speed: 0.6, workmanship: 0.4, price: 0.3 },
  { workmanship: 1.2, parts: 0.6 },
  { price: 1, speed: 0.6 },
];
const [MISSING_RATINGS, SILENT_CUSTOMERS] = [0.08, 0.25];

const clamp = (value: number, least: number, most: number): number =>
  Math.max(least, Math.min(most, Math.round(value)));

/**
 * Simulated surveys whose true causes are known. A customer's experience of each area sets its
 * rating and what they write of it, and the areas in `effects` set their score.
 */
export function simulateSurveys(options: SimulationOptions = {}) {
  const { companies = 8, surveys = 1200, correlation = 0.6, effects = DEFAULT_EFFECTS } = options;
  const random = createRandom(options.seed);
  const rows = Array.from({ length: companies }, (_, company) => {
    const worth = effects[company % effects.length];
    const standards = NAMES.map(() => 0.35 * random.normal());
    return Array.from({ length: surveys }, () => {
      const mood = Math.sqrt(correlation) * random.normal();
      const felt = standards.map(
        (own) => own + mood + Math.sqrt(1 - correlation) * random.normal(),
      );
      const caused = NAMES.reduce((sum, area, a) => sum + (worth[area] ?? 0) * felt[a], 0);
      const ratings = NAMES.map((area, a) => [
        area,
        random.uniform() < MISSING_RATINGS ? null : clamp(7 + 2 * felt[a], 0, 10),
      ]);
      return {
        company: `Dealer ${company + 1}`,
        type: random.uniform() < 0.6 ? 'Workshop' : 'Field service',
        date: new Date(Date.UTC(2023, 0, 1 + random.below(731))).toISOString().slice(0, 10),
        score: clamp(8.4 + caused + 1.3 * random.normal(), 0, 10),
        ...(Object.fromEntries(ratings) as Record<Area, number | null>),
        comment: random.uniform() < SILENT_CUSTOMERS ? '' : writeComment(felt, random),
      };
    });
  }).flat();
  const aspects: Aspects = Object.fromEntries(NAMES.map((area) => [area, AREAS[area].seeds]));
  const columns = {
    company: 'company',
    score: 'score',
    ratings: NAMES,
    comment: 'comment',
    date: 'date',
    surveyType: 'type',
  };
  return { rows, aspects, columns };
}

/** Customers write of what stood out, and sometimes of two things in one sentence. */
function writeComment(felt: readonly number[], random: Random): string {
  const points = random.shuffle([...NAMES.keys()]).flatMap((a) => {
    const impression = felt[a] + 0.4 * random.normal();
    if (random.uniform() > 0.35 * Math.abs(impression)) return [];
    const choices = AREAS[NAMES[a]][impression > 0 ? 'praise' : 'complaints'];
    return { text: choices[random.below(choices.length)], pleased: impression > 0 };
  });
  const sentences: string[] = [];
  for (let at = 0; at < points.length; at += 2) {
    const [first, second] = [points[at], points.at(at + 1)];
    const link = second?.pleased === first.pleased ? ' and ' : ', but ';
    const text = second ? first.text + link + second.text : first.text;
    sentences.push(`${text[0].toUpperCase()}${text.slice(1)}.`);
  }
  return sentences.join(' ');
}
