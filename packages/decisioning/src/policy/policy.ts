/** A test of one cell of a decision's row. Every comparison that is given must hold. */
export interface Condition {
  readonly column: string;
  readonly is?: readonly (string | number | boolean)[];
  readonly isNot?: readonly (string | number | boolean)[];
  readonly atLeast?: number;
  readonly atMost?: number;
  readonly above?: number;
  readonly below?: number;
}

/** A stretch of the past: a time, or a number of the client's latest decisions. */
export interface Window {
  readonly days?: number;
  readonly hours?: number;
  readonly steps?: number;
}

interface RuleBase {
  /** Opens the reason for each exclusion, and names the rule's stage of the funnel. */
  readonly name?: string;
  readonly description?: string;
  /**
   * The actions that the rule can forbid; by default, all but doing nothing. Where an action has
   * several decision variables, `channel=call` stands for every action with that level.
   */
  readonly actions?: readonly string[];
  /** Limits the rule to decisions that meet this condition, or whose cell is empty. */
  readonly when?: Condition;
}

interface ResponseTrigger {
  readonly responses?: readonly string[];
  /** Accepts responses that no log has shown yet, which are otherwise taken for misspellings. */
  readonly allowUnseen?: boolean;
}

/** Allows the actions only where the condition holds. An empty cell fails, unless `orEmpty`. */
export interface EligibilityRule extends RuleBase, Condition {
  readonly type: 'eligibility';
  readonly orEmpty?: boolean;
}

/** Forbids the actions once the client has given one of `responses`, or while `column` is set. */
export interface OptOutRule extends RuleBase, ResponseTrigger {
  readonly type: 'optOut';
  /** Later responses that withdraw the opt-out. */
  readonly until?: readonly string[];
  /** A flag, which any value sets but 0, false or no. An empty cell keeps the client's last one. */
  readonly column?: string;
}

/** Forbids the actions for a while after an action, a response, or the date in `column`. */
export interface CooldownRule extends RuleBase, ResponseTrigger, Window {
  readonly type: 'cooldown';
  /** The actions that start it. With no `responses` or `column`, the rule's own by default. */
  readonly after?: readonly string[];
  readonly column?: string;
  /**
   * A log dates a response only as between two rows. By default it counts from the later `row`,
   * which is always safe. Choose `action` for one that happens during the action that drew it.
   */
  readonly responseTime?: 'row' | 'action';
}

/** Allows at most `max` of the actions, counted together, in the window or else ever. */
export interface CapRule extends RuleBase, Window {
  readonly type: 'cap';
  readonly max: number;
}

export const WEEKDAYS = ['Mon', 'Tue', 'Wed', 'Thu', 'Fri', 'Sat', 'Sun'] as const;

/** Forbids the actions from `from` up to `to`, such as 21:00 and 08:00, in the client's zone. */
export interface QuietHoursRule extends RuleBase {
  readonly type: 'quietHours';
  readonly from: string;
  readonly to: string;
  /** Days that are quiet throughout. */
  readonly weekdays?: readonly (typeof WEEKDAYS)[number][];
  /** Holds each client's IANA time zone. A client with no zone is never contacted. */
  readonly zoneColumn?: string;
  /** The zone of every client who has none in `zoneColumn`. */
  readonly zone?: string;
}

/** Forbids the actions from a time on: `at`, or `days` after the date in `column` if it has one. */
export interface ExpiryRule extends RuleBase {
  readonly type: 'expiry';
  readonly at?: string;
  readonly column?: string;
  readonly days?: number;
}

export type Rule =
  EligibilityRule | OptOutRule | CooldownRule | CapRule | QuietHoursRule | ExpiryRule;

export type ByAction = Readonly<Record<string, number>>;

/** Limits on the first recommendations of all open decisions together. */
export interface Budget {
  /** The most decisions that may get each action. */
  readonly capacity?: ByAction;
  /** The most that their `costs` may add up to. */
  readonly spend?: number;
}

export interface Exploration {
  /** The chance that a decision gets one of its allowed actions at random. */
  readonly rate?: number;
  /** The chance that a decision is held back as a control, and gets `doNothing`. */
  readonly control?: number;
}

/** All that a business adds to a model's scores. A rules file is this object as JSON. */
export interface Policy {
  readonly description?: string;
  readonly rules?: readonly Rule[];
  /** An action's value is its expected reward × its `values` entry × `valueColumn` − its cost. */
  readonly costs?: ByAction;
  /** What one unit of reward is worth: one number, or one for every action. */
  readonly values?: number | ByAction;
  /** Scales the reward for each client, such as a balance where the reward is the share paid. */
  readonly valueColumn?: string;
  /** The action that uplift is measured from. Give its `reward` if the model does not know it. */
  readonly doNothing?: string | { readonly action: string; readonly reward: number };
  readonly budget?: Budget;
  readonly exploration?: Exploration;
}
