import { DAY_MS, labelKey, NextbestError, quote, quoteList } from '@nextbest/core';
import type { ActionTest } from './action-selector.js';
import { readFlag } from './conditions.js';
import type { CapRule, CooldownRule, OptOutRule, Window } from './policy.js';
import { HOUR_MS, type Objection, type RuleContext } from './rule-context.js';

// The rules that look back over a client's rows: opt-outs, cooldowns and caps.

type Happened = (row: number) => boolean;
const never: Happened = () => false;

/** A log with one row for each client has no past to misread, whatever columns it lacks. */
function needForHistory({ log, owner }: RuleContext, role: string, isThere: boolean): void {
  if (isThere || log.clients.levels.length === log.rowCount) return;
  throw new NextbestError('missing-column', `${owner} needs the log's ${role} column.`, {
    file: log.table.source.file,
    value: role,
  });
}

function findActions(context: RuleContext, test: ActionTest): Happened {
  const { codes, levels } = context.log.actions;
  needForHistory(context, 'action', context.log.columns.action.length > 0);
  const matching = levels.map((level) => test(level));
  return (row) => codes[row] >= 0 && matching[codes[row]];
}

function findResponses(
  context: RuleContext,
  wanted: readonly string[] | undefined,
  allowUnseen = false,
): Happened {
  if (!wanted) return never;
  const { log, profile, owner } = context;
  const { codes, sets, names } = log.responses;
  needForHistory(context, 'responses', log.columns.responses !== undefined);
  if (profile && !allowUnseen) {
    const known = new Set([...profile.config.responses, ...names]);
    const knownKeys = Array.from(known, labelKey);
    const unknown = wanted.find((name) => !knownKeys.includes(labelKey(name)));
    if (unknown !== undefined) {
      throw new NextbestError(
        'unknown-response',
        `${owner} names the response ${quote(unknown)}, which no log has shown${known.size > 0 ? `; they show ${quoteList(known)}` : ''}. If it is spelled right, add "allowUnseen": true to the rule.`,
        { value: unknown },
      );
    }
  }
  const keys = wanted.map(labelKey);
  const isWanted = names.map((name) => keys.includes(labelKey(name)));
  const matching = sets.map((set) => set.some((name) => isWanted[name]));
  return (row) => codes[row] >= 0 && matching[codes[row]];
}

/** The window's length in milliseconds, unless it is counted in steps or has no end. */
const durationOf = ({ days, hours }: Window): number | undefined =>
  days === undefined ? hours && hours * HOUR_MS : days * DAY_MS;

/** Whether row `past` lies in the window of the decision at `row`. An undated row does. */
function compileWindow(context: RuleContext, window: Window) {
  const { times, positions } = context.log;
  const duration = durationOf(window);
  if (duration === undefined) {
    const { steps = Infinity } = window;
    return (past: number, row: number): boolean => positions[row] - positions[past] <= steps;
  }
  needForHistory(context, 'time', times !== undefined);
  return (past: number, row: number): boolean =>
    !(times && times[past] <= context.timeOf(row) - duration);
}

function describeWindow({ days, hours, steps }: Window): string | undefined {
  const length = days ?? hours ?? steps;
  const unit = days !== undefined ? 'day' : hours !== undefined ? 'hour' : 'step';
  return length === undefined ? undefined : `${length} ${unit}${length === 1 ? '' : 's'}`;
}

export function compileOptOut(rule: OptOutRule, context: RuleContext): Objection {
  const { previous, table } = context.log;
  const optedOut = findResponses(context, rule.responses, rule.allowUnseen);
  const withdrew = findResponses(context, rule.until, rule.allowUnseen);
  const flagAt = rule.column ? readFlag(table, rule.column) : () => false;
  const byResponse = `the client responded with ${rule.responses?.map(quote).join(' or ')}`;
  const byFlag = `${rule.column} is set`;
  return (row) => {
    // Responses in one cell have no order, so there an opt-out outweighs its withdrawal.
    for (let past = row; past >= 0; past = previous[past]) {
      if (optedOut(past)) return byResponse;
      if (withdrew(past)) break;
    }
    for (let past = row; past >= 0; past = previous[past]) {
      const isSet = flagAt(past);
      if (isSet !== undefined) return isSet ? byFlag : undefined;
    }
    return undefined;
  };
}

export function compileCooldown(rule: CooldownRule, context: RuleContext): Objection {
  const { previous, table } = context.log;
  const { after, responses, column } = rule;
  const ownActions = responses || column ? undefined : context.covers;
  const starter = after ? context.select(after) : ownActions;
  const acted = starter ? findActions(context, starter) : never;
  const responded = findResponses(context, responses, rule.allowUnseen);
  const isRecent = compileWindow(context, rule);
  const dates = column ? table.times(column) : undefined;
  const duration = durationOf(rule) ?? 0;
  // In steps, a response belongs to the action that drew it: one step covers the decision after it.
  const isDatedByAction = rule.responseTime === 'action' || rule.steps !== undefined;
  const within = `within ${describeWindow(rule)} of`;
  const byAction = `${within} ${(after ?? rule.actions)?.map(quote).join(' or ') ?? 'a contact'}`;
  const byResponse = `${within} ${responses?.map(quote).join(' or ')}`;
  const byDate = `${within} ${column}`;
  return (row) => {
    for (let past = row; past >= 0; past = previous[past]) {
      if (past !== row && acted(past) && isRecent(past, row)) return byAction;
      const dated = isDatedByAction && previous[past] >= 0 ? previous[past] : past;
      if (responded(past) && isRecent(dated, row)) return byResponse;
      if (dates && dates[past] > context.timeOf(row) - duration) return byDate;
    }
    return undefined;
  };
}

export function compileCap(rule: CapRule, context: RuleContext): Objection {
  const { previous } = context.log;
  const acted = findActions(context, context.covers);
  const isRecent = compileWindow(context, rule);
  const window = describeWindow(rule);
  const reason = `the limit of ${rule.max}${window ? ` in ${window}` : ''} is reached`;
  return (row) => {
    let count = 0;
    for (let past = previous[row]; past >= 0 && count < rule.max; past = previous[past]) {
      if (acted(past) && isRecent(past, row)) count++;
    }
    return count >= rule.max ? reason : undefined;
  };
}
