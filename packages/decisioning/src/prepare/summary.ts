import { DAY_MS, formatTime, mean, quoteList } from '@nextbest/core';
import type { Accounts } from './accounts.js';
import type { Decisions } from './decisions.js';
import type { Events } from './events.js';
import type { JoinedFeature } from './features.js';
import type { PrepareSummary } from './prepare-options.js';

interface Facts {
  readonly events: Events;
  readonly accounts?: Accounts;
  readonly decisions: Decisions;
  readonly rewards: Float64Array;
  readonly rewardWindow: number;
  readonly clients: number;
  readonly rows: number;
  readonly features: readonly JoinedFeature[];
  readonly isRewound: boolean;
}

export function summarise(facts: Facts): PrepareSummary {
  const { events, accounts, decisions, rewardWindow, clients, rows, features } = facts;
  const { asOf, lastTime } = events;
  const actionTimes = decisions.times.filter(Number.isFinite);
  const rewards = facts.rewards.filter((reward) => !Number.isNaN(reward));
  const pending = actionTimes.filter((time) => time > asOf - rewardWindow * DAY_MS).length;
  const unrewarded = actionTimes.length - rewards.length - pending;
  const open = rows - actionTimes.length;
  const named = (isUndated: boolean): string[] =>
    features.filter((feature) => feature.isUndated === isUndated).map(({ name }) => name);
  const undated = named(true);
  const unused = events.kinds.levels.filter(
    (_, kind) => !Object.values(events.meanings[kind]).includes(true),
  );
  const staleDays = Math.floor((asOf - lastTime) / DAY_MS);

  const notes = [
    undated.length > 0 &&
      `These columns have no date, so they are ${facts.isRewound ? 'left out, as they show a time after the as-of time' : 'given only to open decisions, where rules can use them'}: ${quoteList(undated)}. Name as fixed those that never change, and a model will use them.`,
    unused.length > 0 && `These events are neither actions nor responses: ${quoteList(unused)}.`,
    unrewarded > 0 &&
      `Actions that have no reward because another came in the same moment, or there was nothing to take a share of: ${unrewarded}.`,
    rewards.length === 0 &&
      'No action has a reward yet, so the log can be recommended on but not trained on.',
    accounts?.unmatched && `Clients with events but no account: ${accounts.unmatched}.`,
    staleDays > 1 &&
      `The last event is ${staleDays} days before the as-of time. If the export ends there, rewards since are missed.`,
  ];
  return {
    asOf: formatTime(asOf),
    rewardWindow,
    clients,
    events: events.table.rowCount,
    laterEvents: events.times.filter((time) => time > asOf).length,
    rows,
    decisions: actionTimes.length,
    rewarded: rewards.length,
    pending,
    meanReward: rewards.length > 0 ? mean(rewards) : null,
    uncredited: decisions.uncredited,
    open,
    closed: clients - open,
    responses: events.kinds.levels.filter((_, kind) => events.meanings[kind].isResponse),
    features: named(false),
    undated,
    notes: notes.filter((note) => typeof note === 'string'),
  };
}
