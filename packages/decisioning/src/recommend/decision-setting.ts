import { type ActionScorer, type DecisionLog, type LogInput, toDecisionLog } from '@nextbest/core';
import { type ActionCatalogue, createActionCatalogue } from '../policy/action-catalogue.js';
import { compileRules } from '../policy/contact-rules.js';
import type { Policy } from '../policy/policy.js';
import { createScreen, type Screen, type ScreenOptions } from './screen.js';

/** A scorer, a log and a policy, checked against each other. */
export interface DecisionSetting {
  readonly scorer: ActionScorer;
  readonly log: DecisionLog;
  readonly catalogue: ActionCatalogue;
  readonly screen: Screen;
}

/** A log as the scorer reads it: under its remembered column mapping, if it has one. */
export function logFor({ profile }: ActionScorer, input: LogInput): DecisionLog {
  return profile ? profile.read(input) : toDecisionLog(input);
}

export function createSetting(
  scorer: ActionScorer,
  log: DecisionLog,
  policy: Policy,
  options: ScreenOptions,
  timeOf: (row: number) => number,
): DecisionSetting {
  const catalogue = createActionCatalogue(scorer, log, policy);
  const { profile } = scorer;
  const rules = compileRules(policy.rules ?? [], log, catalogue, { profile, timeOf });
  return { scorer, log, catalogue, screen: createScreen(scorer, log, catalogue, rules, options) };
}
