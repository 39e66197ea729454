import type { ActionRule } from '@nextbest/core';
import { atomicActions, type InfluenceMatrix, triggersOf } from '../triggering/influence-matrix.js';
import type { Adjustment, Lever } from './adjustment.js';

/** A rule, with the company's own customers whom it would move. */
export interface CoveredRule {
  readonly rule: ActionRule;
  /** 2 from Detractor to Promoter, and 1 for the other moves. */
  readonly steps: number;
  /** Their row numbers, ascending. */
  readonly customers: Int32Array;
}

/** Changes that are made together, and the rules that they trigger in whole or in part. */
export interface LeverSet {
  readonly levers: readonly Lever[];
  /** The least sets of meta-actions that bring all the changes about, as bit masks. */
  readonly needs: readonly number[];
  /** Positions among the rules, and what share of each one's changes these are. */
  readonly rules: number[];
  readonly shares: number[];
}

export interface Triggering {
  /** Bit `i` of a mask stands for `metaActions[i]`. */
  readonly metaActions: readonly string[];
  /** Meta-actions beyond the limit of the search, least promising last. */
  readonly notSearched: readonly string[];
  readonly leverSets: readonly LeverSet[];
  readonly atomicActions: number;
  readonly triggeredAtomicActions: number;
  /** Rules of which every atomic action has a meta-action. */
  readonly triggeredRules: number;
}

/** The search holds a number for every set. */
const MOST_META_ACTIONS = 20;

interface TiedLever extends Lever {
  readonly id: number;
  readonly triggers: readonly string[];
}

/** Each rule's changes as shared objects: changes with the same end and triggers are one lever. */
function toLevers(rules: readonly CoveredRule[], matrix: InfluenceMatrix) {
  const byKey = new Map<string, TiedLever>();
  const byAction = new Map<string, TiedLever>();
  const triggered = new Map<string, boolean>();
  const conditional = matrix.some(({ stable }) => stable);
  const byRule = rules.map(({ rule }) => {
    const context = conditional ? JSON.stringify(rule.stable) : '';
    return atomicActions(rule).map((action) => {
      const { attribute, from, to } = action;
      const name = `${attribute}\0${from}\0${to}`;
      let lever = byAction.get(name + context);
      if (!lever) {
        const triggers = triggersOf(matrix, action, rule.stable);
        const key = JSON.stringify([attribute, to, triggers]);
        lever = byKey.get(key) ?? { attribute, to, triggers, id: byKey.size };
        byKey.set(key, lever);
        byAction.set(name + context, lever);
        triggered.set(name, triggered.get(name) || triggers.length > 0);
      }
      return lever;
    });
  });
  return { byRule, levers: [...byKey.values()], triggered: [...triggered.values()] };
}

/** The least masks that hold one of `needs` and one bit of `triggers`. */
function extend(needs: readonly number[], triggers: readonly number[]): number[] {
  const masks = [...new Set(needs.flatMap((mask) => triggers.map((bit) => mask | bit)))];
  return masks.filter((mask) => !masks.some((other) => other !== mask && (other & mask) === other));
}

/**
 * Groups the rules by what it takes to trigger them. Under relaxed triggering a rule is also in the
 * group of each part of its changes.
 */
export function triggerRules(
  rules: readonly CoveredRule[],
  matrix: InfluenceMatrix,
  { relaxed, adjustment }: { readonly relaxed: boolean; readonly adjustment?: Adjustment },
): Triggering {
  const { byRule, levers, triggered } = toLevers(rules, matrix);
  const useful = levers.map(({ attribute }) => adjustment?.isDriver(attribute) ?? true);

  const reach = new Float64Array(levers.length);
  for (const [r, { rule, steps, customers }] of rules.entries()) {
    for (const { id } of byRule[r]) reach[id] += steps * rule.confidence * customers.length;
  }
  const promise = new Map<string, number>();
  for (const { id, triggers } of levers.filter((lever) => useful[lever.id])) {
    for (const name of triggers) promise.set(name, (promise.get(name) ?? 0) + reach[id]);
  }
  const ranked = [...promise].sort(([, a], [, b]) => b - a).map(([name]) => name);
  const metaActions = ranked.slice(0, MOST_META_ACTIONS);
  const bitsOf = levers.map(({ id, triggers }) =>
    metaActions.flatMap((name, bit) => (useful[id] && triggers.includes(name) ? 1 << bit : [])),
  );

  // The sets form a trie over levers in order of id, so each is built once from its parent.
  type Node = LeverSet & { readonly children: Map<number, Node> };
  const leverSets: Node[] = [];
  const root: Node = { levers: [], needs: [0], rules: [], shares: [], children: new Map() };
  function childOf(parent: Node, lever: TiedLever): Node {
    let child = parent.children.get(lever.id);
    if (!child) {
      const needs = extend(parent.needs, bitsOf[lever.id]);
      child = {
        levers: [...parent.levers, lever],
        needs,
        rules: [],
        shares: [],
        children: new Map(),
      };
      parent.children.set(lever.id, child);
      leverSets.push(child);
    }
    return child;
  }
  function enter(r: number, parent: Node, start: number): void {
    const own = byRule[r];
    for (let at = start; at < (relaxed ? own.length : Math.min(start + 1, own.length)); at++) {
      if (bitsOf[own[at].id].length === 0) continue;
      const set = childOf(parent, own[at]);
      if (relaxed || at === own.length - 1) {
        set.rules.push(r);
        set.shares.push(set.levers.length / own.length);
      }
      enter(r, set, at + 1);
    }
  }
  for (const [r, own] of byRule.entries()) {
    own.sort((a, b) => a.id - b.id);
    enter(r, root, 0);
  }

  const isTied = ({ triggers }: TiedLever): boolean => triggers.length > 0;
  return {
    metaActions,
    notSearched: ranked.slice(MOST_META_ACTIONS),
    leverSets: leverSets.filter((set) => set.rules.length > 0),
    atomicActions: triggered.length,
    triggeredAtomicActions: triggered.filter(Boolean).length,
    triggeredRules: byRule.filter((own) => own.length > 0 && own.every(isTied)).length,
  };
}
