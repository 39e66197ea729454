import {
  type DecisionLog,
  NextbestError,
  quote,
  type TrainingProfile,
  toTable,
} from '@nextbest/core';
import type { ActionTest } from './action-selector.js';

export const HOUR_MS = 3_600_000;

/** What one rule is compiled against. */
export interface RuleContext {
  readonly log: DecisionLog;
  readonly profile?: TrainingProfile;
  /** The rule, as errors name it. */
  readonly owner: string;
  /** Whether the rule can forbid an action. */
  readonly covers: ActionTest;
  select(selectors: readonly string[]): ActionTest;
  /** When the decision at a row is carried out. */
  timeOf(row: number): number;
}

/** Why a rule forbids its actions at a row, or nothing if it allows them. */
export type Objection = (row: number) => string | undefined;

/** One time, read as a cell of a table would be. */
export function readInstant(setting: string, time: Date | string | number): number {
  try {
    const instant =
      typeof time === 'string' ? toTable([{ time }]).times('time')[0] : new Date(time).getTime();
    if (!Number.isNaN(instant)) return instant;
  } catch (error) {
    if (!(error instanceof NextbestError)) throw error;
  }
  throw new NextbestError(
    'bad-time',
    `${setting} must be a time such as 2025-03-31T09:00-05:00; got ${quote(time)}.`,
    { value: time },
  );
}
