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
