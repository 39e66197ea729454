import {
  type ActionRule,
  checkChoice,
  checkNumber,
  createCheckpoint,
  type TaskOptions,
} from '@nextbest/core';
import { Z_95 } from '../surveys/nps.js';
import type { InfluenceMatrix } from '../triggering/influence-matrix.js';
import type { Adjustment, Lever } from './adjustment.js';
import { type CoveredRule, type Triggering, triggerRules } from './lever-sets.js';
import { makeOffers, type Offers } from './offers.js';
import { SubsetGains } from './subset-gains.js';

export interface SearchSettings {
  /** `strict` needs all of a rule's changes. `relaxed`, the default, credits those that are made. */
  readonly triggering?: 'relaxed' | 'strict';
  /** How many sets of each size to keep. Default 10; every single meta-action is kept. */
  readonly perSize?: number;
  /** The NPS points that each member of a set must add to the others. Default 0.5. */
  readonly minImpact?: number;
  /** The share of the set's impact that each must add. Default 0.05. */
  readonly minShare?: number;
}

export interface MetaNodeOptions extends SearchSettings, TaskOptions {
  readonly matrix: InfluenceMatrix;
  /** How many valid surveys the company has. */
  readonly surveys: number;
  /** Its NPS now, so that no interval reaches past 100. */
  readonly nps?: number;
  /** Without one, a customer gains the steps of their rule times its confidence. */
  readonly adjustment?: Adjustment;
}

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

export interface MetaNodeSearch extends Omit<Triggering, 'metaActions' | 'leverSets'> {
  /** Greatest impact first. */
  readonly nodes: readonly MetaNode[];
  /** How many sets there are in which every member earns its place. */
  readonly effectiveNodes: number;
}

export function readSearchSettings(settings: SearchSettings): Required<SearchSettings> {
  return {
    triggering: checkChoice('triggering', settings.triggering ?? 'relaxed', ['relaxed', 'strict']),
    perSize: checkNumber('perSize', settings.perSize ?? 10, { min: 1, integer: true }),
    minImpact: checkNumber('minImpact', settings.minImpact ?? 0.5, { min: 0 }),
    minShare: checkNumber('minShare', settings.minShare ?? 0.05, { min: 0, max: 1 }),
  };
}

/**
 * The best sets of meta-actions at each size (section 2.9 of the paper). The search is exact for up
 * to 20 meta-actions; of more, it takes the 20 that reach most customers and names the others.
 */
export async function findMetaNodes(
  rules: readonly CoveredRule[],
  options: MetaNodeOptions,
): Promise<MetaNodeSearch> {
  const settings = readSearchSettings(options);
  const points = 100 / checkNumber('surveys', options.surveys, { min: 1, integer: true });
  const { adjustment } = options;
  const checkpoint = createCheckpoint(options);
  const relaxed = settings.triggering === 'relaxed';
  const { metaActions, leverSets, ...counts } = triggerRules(rules, options.matrix, {
    relaxed,
    adjustment,
  });
  const offers = await makeOffers(rules, leverSets, adjustment, checkpoint);

  const gains = new SubsetGains(metaActions.length);
  const customers: Offers['customers'][number][] = [];
  for (const { row, offers: own } of offers.customers) {
    gains.nextCustomer();
    const worthwhile = own.filter((offer) => {
      let added = false;
      for (const needs of leverSets[offers.sets[offer]].needs) {
        added = gains.add(needs, offers.gains[offer] * points) || added;
      }
      return added;
    });
    customers.push({ row, offers: worthwhile });
    await checkpoint({
      stage: 'searching',
      done: customers.length,
      total: offers.customers.length,
    });
  }

  const bySize = effectiveSets(gains.totals, metaActions.length, settings);
  const describe = nodeDescriber(
    rules,
    { metaActions, leverSets },
    { ...offers, customers },
    options,
  );
  const nodes: MetaNode[] = [];
  for (const [size, sets] of bySize.entries()) {
    sets.sort((a, b) => gains.totals[b] - gains.totals[a]);
    for (const set of size === 1 ? sets : sets.slice(0, settings.perSize)) {
      nodes.push(describe(set, gains.totals));
      await checkpoint();
    }
  }
  nodes.sort((a, b) => b.npsImpact - a.npsImpact);
  return { ...counts, nodes, effectiveNodes: bySize.reduce((sum, sets) => sum + sets.length, 0) };
}

const ROUNDING = 1e-9;

/** By size, the sets that would be clearly worse without any one of their members. */
function effectiveSets(
  impacts: Float64Array,
  count: number,
  { minImpact, minShare }: Required<SearchSettings>,
): number[][] {
  const bySize = Array.from({ length: count + 1 }, (): number[] => []);
  for (let set = 1; set < 2 ** count; set++) {
    const ceiling = impacts[set] - Math.max(minImpact, minShare * impacts[set], ROUNDING);
    let [rest, size] = [set, 0];
    for (; rest !== 0 && impacts[set ^ (rest & -rest)] <= ceiling; rest &= rest - 1) size++;
    if (rest === 0) bySize[size].push(set);
  }
  return bySize;
}

function nodeDescriber(
  rules: readonly CoveredRule[],
  { metaActions, leverSets }: Pick<Triggering, 'metaActions' | 'leverSets'>,
  offers: Offers,
  { surveys, adjustment, nps = -100 }: MetaNodeOptions,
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
    for (const { row, offers: own } of offers.customers) {
      const offer = own.find((candidate) => unlocked[offers.sets[candidate]]);
      if (offer === undefined) continue;
      const { levers } = leverSets[offers.sets[offer]];
      const [index, impact] = [offers.rules[offer], offers.gains[offer] * points];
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
