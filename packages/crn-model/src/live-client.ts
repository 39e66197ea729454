import {
  ACTION_JOINER,
  type Cell,
  type DecisionLog,
  levelFinder,
  NextbestError,
  type ProfileConfig,
  quote,
  quoteList,
  type ScoredAction,
  toDecisionLog,
  type UnseenValues,
} from '@nextbest/core';

/** A client just before a decision. It is plain JSON, so an app can store it between events. */
export interface LiveClient {
  /** The number of the coming decision, from 1. */
  readonly step: number;
  /** The actions that the training log supports in this state, best first. */
  readonly actions: readonly ScoredAction[];
  readonly excluded: readonly { readonly action: string; readonly reason: string }[];
  /** Values in the last event that training never saw, and that scored as unknown. */
  readonly unseen: readonly UnseenValues[];
  /** The state vector s_t. */
  readonly vector: readonly number[];
  readonly features: Readonly<Record<string, Cell>>;
  /** The recurrent memory. It means something only to the model that made it. */
  readonly memory: readonly number[];
  /** Tells that model from others. */
  readonly model: string;
}

/** What happened since a client's last decision. */
export interface ClientEvent {
  /** The action that was taken. */
  readonly action: string;
  /** What it earned, if known yet. */
  readonly reward?: number;
  /** What the client has done since. */
  readonly responses?: readonly string[];
  /** The features that have changed. */
  readonly features?: object;
}

/** An event as a log of the last decision and the coming one, so that it is read like any log. */
export function eventLog(
  config: ProfileConfig,
  client: LiveClient,
  event: ClientEvent,
): DecisionLog {
  const { action, reward = 'reward' } = config.columns;
  const mapping = {
    client: ' client',
    responses: config.columns.responses ?? ' responses',
    action,
    reward,
  };
  const labels = action.length > 1 ? String(event.action).split(ACTION_JOINER) : [event.action];

  const rows = [
    {
      ...client.features,
      [mapping.client]: 1,
      [reward]: event.reward,
      ...Object.fromEntries(action.map((name, at) => [name, labels[at]])),
    },
    {
      ...client.features,
      ...pickFeatures(config, event.features ?? {}),
      [mapping.client]: 1,
      [mapping.responses]: event.responses,
    },
  ];
  const log = toDecisionLog(rows, mapping, config.columns);
  return { ...log, positions: Int32Array.of(client.step - 1, client.step) };
}

/** The changed features under the model's spelling. A misspelled one would leave its old value in force. */
function pickFeatures({ features }: ProfileConfig, changed: object): Record<string, unknown> {
  const names = features.map(({ name }) => name);
  const entries = Object.entries(changed).map(([key, value]) => {
    const name = names.includes(key) ? key : names[levelFinder(names)(key)];
    if (name !== undefined) return [name, value];
    throw new NextbestError(
      'missing-column',
      `${quote(key)} is not a feature of the model. They are ${quoteList(names)}.`,
      { value: key },
    );
  });
  return Object.fromEntries(entries);
}
