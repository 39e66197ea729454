/** For rows that match `stable`, making `changes` goes with a move to the desired class. */
export interface ActionRule {
  readonly stable: Readonly<Record<string, string>>;
  /** `[from, to]` by attribute. `[v, v]` holds a value as it is; `to` may be `"higher"`. */
  readonly changes: Readonly<Record<string, readonly [from: string, to: string]>>;
  /** Rows of the undesired class that match the rule before the changes. */
  readonly undesiredSupport: number;
  readonly undesiredConfidence: number;
  /** Rows of the desired class that match the rule after the changes. */
  readonly desiredSupport: number;
  readonly desiredConfidence: number;
  readonly confidence: number;
  readonly uplift: number;
}

/** The `to` of a change that any higher value satisfies. */
export const HIGHER = 'higher';

/** The paper's rule types: any change, upward only (Type 0), and "to any higher" (Type 1). */
export type ChangeKind = 'any' | 'up' | 'higher';

/** One value for both sides of a rule, or one for each. */
export type BySide = number | readonly [undesired: number, desired: number];

/** What a rule must reach. A miner chooses the ones that are left out, and reports them. */
export interface RuleThresholds {
  /** In rows. A support exactly at the threshold counts. */
  readonly minSupport: readonly [undesired: number, desired: number];
  /** From 0 to 1. */
  readonly minConfidence: readonly [undesired: number, desired: number];
  /** The most attributes in one rule, stable and flexible together. Absent when there is no limit. */
  readonly maxLength?: number;
  /** Applied after redundant rules have gone. Absent when there is no limit. */
  readonly minUplift?: number;
}

/** The columns and limits of a search for action rules. */
export interface RuleSearchOptions {
  /** The column that holds each row's class. */
  readonly target: string;
  /** Columns that describe a row and cannot be changed. */
  readonly stable?: readonly string[];
  /** Columns that an action can change. */
  readonly flexible: readonly string[];
  /** Default `any`. The others need flexible columns of numbers or ordered labels. */
  readonly changes?: ChangeKind;
  /** Whether a rule may hold a flexible value as it is. Default true, but false for `higher`. */
  readonly hold?: boolean;
  readonly minSupport?: BySide;
  readonly minConfidence?: BySide;
  readonly maxLength?: number;
  readonly minUplift?: number;
  /** Keeps only this many of the best rules. */
  readonly top?: number;
}
