// Algorithms 1 and 2 tie everything to everything once there is much data. Here an aspect is tied
// to the ratings that predict what is said of it when all the other ratings are held fixed.

import { addOuter, addScaled, dot, invert, multiply, zeros } from '../linear-algebra.js';
import { type Rating, standardise } from '../surveys/ratings.js';
import type { InfluenceMatrix } from './influence-matrix.js';
import type { Opinions } from './opinions.js';

/** In standard errors. */
const LEAST_EVIDENCE = 3;
/** A tie must be this share of the strongest that its aspect has, and of its rating's strongest. */
const LEAST_SHARE = { ofAspect: 0.6, ofRating: 0.6 };

/** `rows` are the surveys that have both ratings and a comment. */
export function tieByAssociation(
  all: readonly Rating[],
  opinions: readonly Opinions[],
  rows: Int32Array,
): InfluenceMatrix {
  const standard = standardise(all, rows);
  const size = standard.ratings.length;
  // The last term is the intercept.
  const terms = new Float64Array(size + 1).fill(1);
  const gram = zeros(size + 1, size + 1);
  const moments = zeros(opinions.length, size + 1);
  const squares = new Float64Array(opinions.length);
  for (const row of rows) {
    terms.set(standard.at(row));
    addOuter(gram, terms);
    for (const [aspect, { complaints, praise }] of opinions.entries()) {
      const opinion = praise[row] - complaints[row];
      if (opinion !== 0) addScaled(moments[aspect], terms, opinion);
      squares[aspect] += opinion ** 2;
    }
  }
  for (const [i, row] of gram.entries()) row[i] += 1;
  const inverse = invert(gram);

  const candidates = opinions.flatMap(({ aspect }, a) => {
    const slopes = multiply(inverse, moments[a]);
    const noise = (squares[a] - dot(slopes, moments[a])) / Math.max(rows.length - size - 1, 1);
    const spread = Math.sqrt(squares[a] / rows.length - (moments[a][size] / rows.length) ** 2);
    const strongest = Math.max(...slopes.subarray(0, size));
    return standard.ratings.flatMap(({ name }, r) => {
      const clear = slopes[r] > LEAST_EVIDENCE * Math.sqrt(noise * inverse[r][r]);
      if (!clear || slopes[r] < LEAST_SHARE.ofAspect * strongest) return [];
      return { metaAction: aspect, attribute: name, strength: Math.min(slopes[r] / spread, 1) };
    });
  });
  return candidates.filter(({ attribute, strength }) =>
    candidates.every(
      (rival) => rival.attribute !== attribute || strength >= LEAST_SHARE.ofRating * rival.strength,
    ),
  );
}
