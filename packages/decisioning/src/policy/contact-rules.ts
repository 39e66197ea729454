import {
  DAY_MS,
  type DecisionLog,
  NextbestError,
  quote,
  quoteList,
  type TrainingProfile,
} from '@nextbest/core';
import type { ActionCatalogue } from './action-catalogue.js';
import type { ActionTest } from './action-selector.js';
import { compileCondition, describeCondition } from './conditions.js';
import { compileCap, compileCooldown, compileOptOut } from './history-rules.js';
import type { EligibilityRule, ExpiryRule, Rule } from './policy.js';
import { compileQuietHours } from './quiet-hours.js';
import { type Objection, type RuleContext, readInstant } from './rule-context.js';

export interface ContactRule {
  readonly name: string;
  readonly covers: ActionTest;
  readonly objection: Objection;
}

function compileEligibility(rule: EligibilityRule, { log }: RuleContext): Objection {
  const passes = compileCondition(log.table, rule);
  const reason = describeCondition(rule);
  const ifEmpty = rule.orEmpty ? undefined : `${rule.column} is empty`;
  return (row) => {
    const passed = passes(row);
    if (passed === undefined) return ifEmpty;
    return passed ? undefined : reason;
  };
}

function compileExpiry({ at, column, days = 0 }: ExpiryRule, context: RuleContext): Objection {
  const end = at ? readInstant(`"at" in ${context.owner}`, at) : Infinity;
  const dates = column ? context.log.table.times(column) : undefined;
  const byEnd = `expired at ${at}`;
  const byDate = `expired ${days === 0 ? 'at' : `${days} days after`} ${column}`;
  return (row) => {
    const time = context.timeOf(row);
    if (time >= end) return byEnd;
    return dates && time >= dates[row] + days * DAY_MS ? byDate : undefined;
  };
}

function compileRule(rule: Rule, context: RuleContext): Objection {
  switch (rule.type) {
    case 'eligibility':
      return compileEligibility(rule, context);
    case 'optOut':
      return compileOptOut(rule, context);
    case 'cooldown':
      return compileCooldown(rule, context);
    case 'cap':
      return compileCap(rule, context);
    case 'quietHours':
      return compileQuietHours(rule, context);
    case 'expiry':
      return compileExpiry(rule, context);
  }
}

function checkColumns(rule: Rule, { table }: DecisionLog, owner: string): void {
  const own = rule.type === 'quietHours' ? rule.zoneColumn : rule.type !== 'cap' && rule.column;
  for (const column of [own, rule.when?.column]) {
    if (!column || table.find(column) !== undefined) continue;
    throw new NextbestError(
      'missing-column',
      `${owner} names the unknown column ${quote(column)}. The columns are ${quoteList(table.names)}.`,
      { file: table.source.file, value: column },
    );
  }
}

/** Checks each rule's names against the log and the model, and readies it for many rows. */
export function compileRules(
  rules: readonly Rule[],
  log: DecisionLog,
  catalogue: ActionCatalogue,
  { profile, timeOf }: { readonly profile?: TrainingProfile; timeOf(row: number): number },
): ContactRule[] {
  return rules.map((rule, index) => {
    const name = rule.name ?? `rule ${index + 1} (${rule.type})`;
    const owner = rule.name ? `the rule ${quote(name)}` : name;
    checkColumns(rule, log, owner);
    const select = (selectors: readonly string[]): ActionTest => catalogue.select(selectors, owner);
    const covers: ActionTest = rule.actions
      ? select(rule.actions)
      : (action) => !catalogue.isDoNothing(action);
    const objection = compileRule(rule, { log, profile, owner, covers, select, timeOf });
    const applies = rule.when && compileCondition(log.table, rule.when);
    return {
      name,
      covers,
      objection: applies
        ? (row) => (applies(row) === false ? undefined : objection(row))
        : objection,
    };
  });
}
