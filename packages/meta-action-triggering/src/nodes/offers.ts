import type { Checkpoint } from '@nextbest/core';
import type { Adjustment } from './adjustment.js';
import type { CoveredRule, LeverSet } from './lever-sets.js';
import type { SubsetGains } from './subset-gains.js';

/** What sets of changes would do for one customer. Each array has an entry for every offer. */
export interface Offers {
  readonly row: number;
  /** The steps that the customer is expected to move. */
  readonly gains: number[];
  /** A position among the lever sets. */
  readonly sets: number[];
  /** The position of the customer's best rule for those changes. */
  readonly rules: number[];
}

/** With an adjustment the gain does not depend on the rule, so the one that fits best is named. */
const FIT_WEIGHT = 100;

export async function makeOffers(
  covered: readonly CoveredRule[],
  leverSets: readonly LeverSet[],
  adjustment: Adjustment | undefined,
  checkpoint: Checkpoint,
): Promise<Offers[]> {
  // Rows may be scattered over a large table, so customers are numbered from 0. Rule `r` covers
  // `numbers[ends[r]]` up to `numbers[ends[r + 1]]`.
  const ends = new Int32Array(covered.length + 1);
  let rowLimit = 0;
  for (const [r, { customers }] of covered.entries()) {
    ends[r + 1] = ends[r] + customers.length;
    rowLimit = Math.max(rowLimit, (customers.at(-1) ?? -1) + 1);
  }
  const numbers = new Int32Array(ends[covered.length]);
  for (const [r, { customers }] of covered.entries()) numbers.set(customers, ends[r]);
  const numberOf = new Int32Array(rowLimit).fill(-1);
  const rows: number[] = [];
  numbers.forEach((row, i) => {
    if (numberOf[row] < 0) numberOf[row] = rows.push(row) - 1;
    numbers[i] = numberOf[row];
  });

  const worths = Float64Array.from(covered, ({ rule, steps }) => steps * rule.confidence);
  const [merits, bestRules] = [new Float64Array(rows.length), new Int32Array(rows.length)];
  /** Fills in each customer's best rule of a set, and returns those who have one. */
  function chooseRules(set: LeverSet): number[] {
    const touched: number[] = [];
    for (let i = 0; i < set.rules.length; i++) {
      const r = set.rules[i];
      const merit = adjustment ? FIT_WEIGHT * set.shares[i] + worths[r] : set.shares[i] * worths[r];
      for (let at = ends[r]; at < ends[r + 1]; at++) {
        const customer = numbers[at];
        if (!(merit > merits[customer])) continue;
        if (merits[customer] === 0) touched.push(customer);
        merits[customer] = merit;
        bestRules[customer] = r;
      }
    }
    return touched;
  }

  const offers = rows.map((row): Offers => ({ row, gains: [], sets: [], rules: [] }));
  for (const [s, set] of leverSets.entries()) {
    const adjusted = adjustment?.expectedSteps(set.levers);
    for (const customer of chooseRules(set)) {
      const gain = adjusted ? adjusted(rows[customer]) : merits[customer];
      merits[customer] = 0;
      if (!(gain > 0)) continue;
      const { gains, sets, rules } = offers[customer];
      gains.push(gain);
      sets.push(s);
      rules.push(bestRules[customer]);
    }
    await checkpoint();
  }
  return offers;
}

/** Adds a customer to the totals, and returns the offers that are their best under some set. */
export function addOffers(
  { row, gains, sets, rules }: Offers,
  leverSets: readonly LeverSet[],
  totals: SubsetGains,
): Offers {
  totals.nextCustomer();
  const kept: Offers = { row, gains: [], sets: [], rules: [] };
  for (const offer of gains.map((_, i) => i).sort((a, b) => gains[b] - gains[a])) {
    let added = false;
    for (const needs of leverSets[sets[offer]].needs)
      added = totals.add(needs, gains[offer]) || added;
    if (!added) continue;
    kept.gains.push(gains[offer]);
    kept.sets.push(sets[offer]);
    kept.rules.push(rules[offer]);
  }
  return kept;
}
