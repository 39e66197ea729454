import { HIGHER } from '@nextbest/core';
import type { Rating } from '../surveys/ratings.js';
import type { AtomicAction, InfluenceMatrix } from './influence-matrix.js';
import type { Opinions } from './opinions.js';

/**
 * Algorithms 1 and 2 of the paper. An atomic action is tied to every meta-action found in a survey
 * with its first value or its second, which for "higher" is any value above the first.
 */
export function tieByCoOccurrence(
  actions: readonly AtomicAction[],
  ratings: readonly Rating[],
  opinions: readonly Opinions[],
  rows: Int32Array,
): InfluenceMatrix {
  return ratings.flatMap(({ name, bands }) =>
    opinions.flatMap(({ aspect, complaints, praise }) => {
      const seen = new Set<number>();
      for (const row of rows) if (complaints[row] || praise[row]) seen.add(bands[row]);
      const isTied = ({ attribute, from, to }: AtomicAction): boolean =>
        attribute === name &&
        [...seen].some(
          (band) =>
            band === Number(from) || (to === HIGHER ? band > Number(from) : band === Number(to)),
        );
      return actions.filter(isTied).map((action) => ({ metaAction: aspect, ...action }));
    }),
  );
}
