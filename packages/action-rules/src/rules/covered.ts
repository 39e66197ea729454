import { countBits } from '../data/bits.js';
import { Half, ITEM_FIELDS, type Job } from '../search/job.js';
import type { Rules } from './rule-store.js';

/** The number of rows of the undesired class that match the source of at least one rule. */
export function countCovered(job: Job, { halves, pairs }: Rules): number {
  const { masks, classEnds, sides } = job;
  const covered = new Int32Array(2 * classEnds[0]);
  const seen = new Uint8Array(halves.length);
  const starts = new Int32Array(job.maxLength);
  for (let pair = 0; pair < pairs.length; pair += 2) {
    const source = pairs[pair];
    if (seen[source]) continue;
    seen[source] = 1;
    const length = halves[source - 1];
    for (let at = 0; at < length; at++) {
      starts[at] = sides[0].items[halves[source + Half.items + at] * ITEM_FIELDS] / 4;
    }
    for (let word = 0; word < covered.length; word++) {
      let fresh = ~covered[word];
      for (let at = 0; at < length && fresh !== 0; at++) fresh &= masks[starts[at] + word];
      covered[word] |= fresh;
    }
  }
  return covered.reduce((sum, word) => sum + countBits(word), 0);
}
