import type { TableInput, TaskOptions } from '@nextbest/core';
import type { Condition } from '../policy/policy.js';

/** What the events mean. Names of events and columns match whatever their letter case. */
export interface PrepareOptions extends TaskOptions {
  /** The events that the business chooses. */
  readonly actions: readonly string[];
  /** The events that a model should see as the client's doing. By default, all that are not actions. */
  readonly responses?: readonly string[];
  /** The events that earn a reward, such as a payment. */
  readonly rewards: readonly string[];
  /** The column that says how much such an event earns. Without it, a reward is 1 or 0. */
  readonly amount?: string;
  /** Makes the reward a share, at most 1, of this feature's value at the decision. */
  readonly shareOf?: string;
  /** For how many days an action can earn. Default 30. */
  readonly rewardWindow?: number;
  /** The moment of the open decisions; later events are not used. By default, the last event. */
  readonly asOf?: Date | string;

  /** The events that close an account. */
  readonly closes?: readonly string[];
  /** The events that open a closed account again. */
  readonly reopens?: readonly string[];
  /** An account that meets any of these is closed. */
  readonly closedWhen?: readonly Condition[];
  /** An account is closed once its amounts add up to this feature's latest value. */
  readonly paidOff?: string;

  /** One row for each client, or one for each client and date. */
  readonly accounts?: TableInput;
  /** Columns of either table that never change, and so were known at every decision. */
  readonly fixed?: readonly string[];
  /** Columns of either table to leave out. */
  readonly ignore?: readonly string[];

  /** Default `client`, or the case of an XES log. */
  readonly client?: string;
  /** Default `time`, `timestamp` or `date`, or the time of an XES log. */
  readonly time?: string;
  /** Default `event`, `activity` or `type`, or the activity of an XES log. */
  readonly event?: string;
  /** By default, named as in the events, or `client`. */
  readonly accountClient?: string;
  /** When each row of the accounts was true. Found by its name only if clients have several rows. */
  readonly accountTime?: string;
}

/** What became of the events. */
export interface PrepareSummary {
  /** In ISO 8601. */
  readonly asOf: string;
  readonly rewardWindow: number;
  readonly clients: number;
  readonly events: number;
  /** Events after `asOf`, which were not used. */
  readonly laterEvents: number;
  readonly rows: number;
  /** The rows that record an action. */
  readonly decisions: number;
  /** Of those, the ones with a reward, and the ones whose window has not passed. */
  readonly rewarded: number;
  readonly pending: number;
  readonly meanReward: number | null;
  /** Reward events that no action earned: before the first, or after a window. */
  readonly uncredited: number;
  readonly open: number;
  readonly closed: number;
  readonly responses: readonly string[];
  /** The columns that were joined as of each decision. */
  readonly features: readonly string[];
  /** Columns without a date, which no past decision was given. */
  readonly undated: readonly string[];
  /** What the caller should know, in whole sentences. */
  readonly notes: readonly string[];
}
