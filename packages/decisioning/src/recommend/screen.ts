import type { ActionScorer, Cell, DecisionLog, StateSupport } from '@nextbest/core';
import type { Action, ActionCatalogue } from '../policy/action-catalogue.js';
import type { ContactRule } from '../policy/contact-rules.js';
import { Funnel } from './funnel.js';

/** An action that was left out, and why. */
export interface Exclusion {
  readonly action: string;
  readonly reason: string;
}

/** The actions on offer: for everyone, or for one decision given its row. */
export type Candidates =
  readonly string[] | ((row: Record<string, Cell>, client: string) => Iterable<string>);

export interface ScreenOptions {
  readonly candidates?: Candidates;
  /** Whether to keep to actions that the training log tried in similar states. Default: true. */
  readonly supportedOnly?: boolean;
}

export interface Verdict {
  readonly stage: number;
  readonly exclusion: Exclusion;
}

/** One filter. It is opened at a row, and then gives its reason against any action there. */
interface Filter {
  readonly name: string;
  readonly prefix: string;
  covers(action: Action): boolean;
  open(row: number): ((action: Action) => string | undefined) | string | undefined;
}

/** What keeps actions from a decision, whatever their value: candidates, rules, then support. */
export interface Screen {
  readonly funnel: Funnel;
  /** The stage at which the training log's support is asked for, or -1. */
  readonly supportStage: number;
  /** Returns the function that finds the first filter to drop an action at `row`. */
  at(row: number): (action: Action) => Verdict | undefined;
}

const NOT_A_CANDIDATE = 'not among the candidates';

function candidateFilter(
  candidates: Candidates,
  log: DecisionLog,
  { select, doNothing }: ActionCatalogue,
): Filter {
  const offer = (names: Iterable<string>) => {
    const isOffered = select([...names], '"candidates"');
    const reasons = new Map<Action, string | undefined>();
    return (action: Action): string | undefined => {
      if (!reasons.has(action)) {
        reasons.set(action, isOffered(action.name) ? undefined : NOT_A_CANDIDATE);
      }
      return reasons.get(action);
    };
  };
  const offers = new Map<string, ReturnType<typeof offer>>();
  const offerAt = (row: number, list: Exclude<Candidates, readonly string[]>) => {
    const names = [...list(log.table.row(row), log.clients.levels[log.clients.codes[row]])];
    const key = JSON.stringify(names);
    if (!offers.has(key)) offers.set(key, offer(names));
    return offers.get(key);
  };
  const forAll = typeof candidates === 'function' ? undefined : offer(candidates);
  return {
    name: 'candidates',
    prefix: '',
    covers: (action) => action !== doNothing,
    open: (row) => (typeof candidates === 'function' ? offerAt(row, candidates) : forAll),
  };
}

export function createScreen(
  { profile }: ActionScorer,
  log: DecisionLog,
  catalogue: ActionCatalogue,
  rules: readonly ContactRule[],
  { candidates, supportedOnly = true }: ScreenOptions,
): Screen {
  const filters: Filter[] = rules.map(({ name, covers, objection }) => ({
    name,
    prefix: `${name}: `,
    covers: (action) => covers(action.name),
    open: objection,
  }));
  if (candidates) filters.unshift(candidateFilter(candidates, log, catalogue));
  const checksSupport = profile !== undefined && supportedOnly;
  if (checksSupport) {
    const assumed = catalogue.assumedReward === undefined ? undefined : catalogue.doNothing;
    const against = (support: StateSupport) => (action: Action) =>
      support.reasonAgainst(action.name);
    filters.push({
      name: 'support',
      prefix: '',
      covers: (action) => action !== assumed,
      open: (row) => against(profile.supportAt(log, row)),
    });
  }

  // A long list repeats a few verdicts millions of times, so each is made once and shared.
  const checks = new Map<Action, { stage: number; verdicts: Map<string, Verdict> }[]>();
  const checksOf = (action: Action) => {
    const known = checks.get(action);
    if (known) return known;
    const own = filters.flatMap((filter, stage) =>
      filter.covers(action) ? [{ stage, verdicts: new Map<string, Verdict>() }] : [],
    );
    checks.set(action, own);
    return own;
  };

  return {
    funnel: new Funnel(filters.map(({ name }) => name)),
    supportStage: checksSupport ? filters.length - 1 : -1,
    at(row) {
      // A rule is opened when it first covers an action; a ranking needs the candidates sooner.
      const opened = new Array<ReturnType<Filter['open']> | null>(filters.length).fill(null);
      if (candidates) opened[0] = filters[0].open(row);
      return (action) => {
        for (const { stage, verdicts } of checksOf(action)) {
          if (opened[stage] === null) opened[stage] = filters[stage].open(row);
          const filter = opened[stage] ?? undefined;
          const reason = typeof filter === 'function' ? filter(action) : filter;
          if (reason === undefined) continue;
          if (!verdicts.has(reason)) {
            const exclusion = { action: action.name, reason: filters[stage].prefix + reason };
            verdicts.set(reason, { stage, exclusion });
          }
          return verdicts.get(reason);
        }
        return undefined;
      };
    },
  };
}
