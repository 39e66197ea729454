import { type ActionRule, HIGHER } from '@nextbest/core';
import type { Goal } from './rule-book.js';

function and(parts: readonly string[]): string {
  return parts.length > 1 ? `${parts.slice(0, -1).join(', ')} and ${parts.at(-1)}` : parts[0];
}

const percent = (share: number): string => `${Math.round(share * 100)}%`;

/** What a rule asks for, such as `change plan from basic to plus and keep support at phone`. */
export function describeChanges({ changes }: ActionRule): string {
  const entries = Object.entries(changes);
  const changed = entries
    .filter(([, [from, to]]) => from !== to)
    .map(([name, [from, to]]) =>
      to === HIGHER ? `raise ${name} above ${from}` : `change ${name} from ${from} to ${to}`,
    );
  const held = entries
    .filter(([, [from, to]]) => from === to)
    .map(([name, [value]]) => `keep ${name} at ${value}`);
  return and([...changed, ...held]);
}

/** A rule as two sentences: what to do, and what the data shows. */
export function describeRule(rule: ActionRule, { target, from, to }: Goal): string {
  const conditions = Object.entries(rule.stable).map(([name, value]) => `${name} is ${value}`);
  const advice = `${conditions.length > 0 ? `where ${and(conditions)}, ` : ''}${describeChanges(rule)}`;
  return (
    `${advice[0].toUpperCase()}${advice.slice(1)}. ` +
    `Before, ${target} is ${from} for ${percent(rule.undesiredConfidence)} (${rule.undesiredSupport} rows); ` +
    `after, it is ${to} for ${percent(rule.desiredConfidence)} (${rule.desiredSupport} rows).`
  );
}

/** A rule in the literature's notation, where a star marks a flexible attribute that is held. */
export function ruleNotation({ stable, changes }: ActionRule, { target, from, to }: Goal): string {
  const terms = [
    ...Object.entries(stable).map(([name, value]) => `(${name}: ${value})`),
    ...Object.entries(changes).map(([name, [before, after]]) =>
      before === after ? `(${name}*: ${before})` : `(${name}: ${before} → ${after})`,
    ),
  ];
  return `[${terms.join(' ∧ ')}] ⇒ [${target}: ${from} → ${to}]`;
}
