import { type ActionRule, Z_95 } from '@nextbest/core';
import type { Adjustment, Lever } from './adjustment.js';
import type { CoveredRule, Triggering } from './lever-sets.js';
import type { Offers } from './offers.js';

export interface RuleUse {
  readonly rule: ActionRule;
  /** The rule's position among those given. */
  readonly index: number;
  /** The attributes whose changes the meta-node triggers. */
  readonly triggered: readonly string[];
  /** The customers for whom this is the best rule, and their part of the impact. */
  readonly customers: number;
  readonly npsImpact: number;
}

/** A set of meta-actions, and what it is expected to do. */
export interface MetaNode {
  /** Greatest impact first. */
  readonly metaActions: readonly string[];
  /** In NPS points, counting each customer once, by their best triggered rule. */
  readonly npsImpact: number;
  /** Its 95% interval. */
  readonly low: number;
  readonly high: number;
  /** How many customers it could move. */
  readonly customers: number;
  /** The paper's sup(M) and conf(M), which count a customer once for each rule. */
  readonly support: number;
  readonly confidence: number;
  /** Greatest impact first. */
  readonly rules: readonly RuleUse[];
}

interface Company {
  readonly surveys: number;
  readonly nps?: number;
  readonly adjustment?: Adjustment;
}

/** Returns a function that works out whom a set of meta-actions moves, and by which rules. */
export function nodeDescriber(
  rules: readonly CoveredRule[],
  { metaActions, leverSets }: Pick<Triggering, 'metaActions' | 'leverSets'>,
  offers: readonly Offers[],
  { surveys, adjustment, nps = -100 }: Company,
): (set: number, impacts: Float64Array) => MetaNode {
  const [points, room] = [100 / surveys, 100 - nps];
  const wholeRules = leverSets.map((set) => {
    const whole = set.rules.filter((_, i) => set.shares[i] === 1).map((r) => rules[r].rule);
    return {
      support: whole.reduce((sum, rule) => sum + rule.undesiredSupport, 0),
      weighted: whole.reduce((sum, rule) => sum + rule.undesiredSupport * rule.confidence, 0),
    };
  });

  return (set, impacts) => {
    const unlocked = leverSets.map(({ needs }) => needs.some((mask) => (mask & set) === mask));
    const moves: [number, readonly Lever[]][] = [];
    const uses = new Map<number, { -readonly [K in keyof RuleUse]: RuleUse[K] }>();
    let squares = 0;
    for (const { row, gains, sets, rules: chosen } of offers) {
      let at = 0;
      while (at < sets.length && !unlocked[sets[at]]) at++;
      if (at === sets.length) continue;
      const { levers } = leverSets[sets[at]];
      const [index, impact] = [chosen[at], gains[at] * points];
      const use = uses.get(index) ?? {
        rule: rules[index].rule,
        index,
        triggered: levers.map(({ attribute }) => attribute),
        customers: 0,
        npsImpact: 0,
      };
      use.customers++;
      use.npsImpact += impact;
      uses.set(index, use);
      moves.push([row, levers]);
      squares += impact ** 2;
    }

    const npsImpact = Math.min(impacts[set], room);
    const sampling = Math.max(squares - npsImpact ** 2 / surveys, 0);
    const margin = Z_95 * Math.sqrt(sampling + (adjustment?.variance(moves) ?? 0) * points ** 2);
    const triggered = wholeRules.filter((_, s) => unlocked[s]);
    const support = triggered.reduce((sum, rule) => sum + rule.support, 0);
    return {
      metaActions: [...metaActions.keys()]
        .filter((bit) => set & (1 << bit))
        .sort((a, b) => impacts[1 << b] - impacts[1 << a])
        .map((bit) => metaActions[bit]),
      npsImpact,
      low: Math.max(npsImpact - margin, 0),
      high: Math.min(npsImpact + margin, room),
      customers: moves.length,
      support,
      confidence: triggered.reduce((sum, rule) => sum + rule.weighted, 0) / support || 0,
      rules: [...uses.values()].sort((a, b) => b.npsImpact - a.npsImpact),
    };
  };
}
