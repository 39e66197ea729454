import { writeFileSync } from 'node:fs';
import { readTable } from '@nextbest/io';
import { type Mention, toLabelledExamples } from '@nextbest/meta-action-triggering';
import { dataFile, runCommand, scratchFile } from './harness.js';

const GENERAL = 'anecdotes/miscellaneous';
/** The first set is the one reported. The others show how much the choice of words matters. */
const SEEDS = {
  'five seeds': {
    food: ['food', 'delicious', 'menu', 'chicken', 'dessert'],
    service: ['service', 'staff', 'waiter', 'rude', 'attentive'],
    price: ['price', 'expensive', 'cheap', 'value', 'bill'],
    ambience: ['ambience', 'atmosphere', 'decor', 'music', 'cozy'],
    [GENERAL]: ['recommend', 'experience', 'visit', 'favorite', 'friend'],
  },
  'five others': {
    food: ['food', 'dish', 'meal', 'taste', 'pizza'],
    service: ['service', 'staff', 'waiter', 'waitress', 'manager'],
    price: ['price', 'cost', 'cheap', 'expensive', 'money'],
    ambience: ['atmosphere', 'decor', 'ambience', 'music', 'noisy'],
    [GENERAL]: ['place', 'restaurant', 'experience', 'recommend', 'time'],
  },
  'names alone': { food: [], service: [], price: [], ambience: [], [GENERAL]: [] },
};

type Gold = ReturnType<typeof toLabelledExamples>;

/** Micro F1 over (sentence, aspect) pairs, and the polarity of the first mention of those found. */
function score(gold: Gold, found: readonly { mentions: Mention[] }[]) {
  let pairs = 0;
  const judged: { truth?: string; right: boolean }[] = [];
  for (const [row, { labels }] of gold.entries()) {
    const { mentions } = found[row];
    pairs += labels.length + new Set(mentions.map(({ aspect }) => aspect)).size;
    for (const { aspect, polarity } of labels) {
      const mention = mentions.find((candidate) => candidate.aspect === aspect);
      if (mention) judged.push({ truth: polarity, right: mention.polarity === polarity });
    }
  }
  const accuracy = (keep: (truth?: string) => boolean): number => {
    const kept = judged.filter(({ truth }) => keep(truth));
    return (100 * kept.filter(({ right }) => right).length) / kept.length;
  };
  return {
    F1: (200 * judged.length) / pairs,
    polarity: accuracy((truth) => truth !== undefined),
    'positive or negative': accuracy((truth) => truth !== undefined && truth !== 'neutral'),
    'conflicts as errors': accuracy(() => true),
  };
}

export async function restaurantAspects(): Promise<object[]> {
  const [train, test] = ['train', 'test'].map((part) =>
    dataFile(`surveys/restaurant-aspects-${part}.csv.gz`),
  );
  const gold = toLabelledExamples(await readTable(test), { comment: 'comment', labels: 'gold' });
  const trial = (seeds: keyof typeof SEEDS, mode: string, ...flags: string[]): object => {
    const aspects = scratchFile('aspects.json');
    writeFileSync(aspects, JSON.stringify(SEEDS[seeds]));
    const common = ['--comment', 'comment', '--aspects', aspects, '--no-cache'];
    const run = runCommand('nps', 'aspects', test, ...common, ...flags);
    return { seeds, mode, ...score(gold, run.lines()), seconds: run.seconds };
  };
  return [
    ...(['five seeds', 'five others', 'names alone'] as const).flatMap((seeds) => [
      trial(seeds, 'words', '--encoder', 'none'),
      trial(seeds, 'encoder'),
    ]),
    trial('five seeds', 'encoder and labels', '--examples', train, '--labels', 'gold'),
  ];
}
