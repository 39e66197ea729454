import {
  type LogInput,
  loggedRows,
  NextbestError,
  type RewardModel,
  type TaskOptions,
  type UnseenValues,
} from '@nextbest/core';
import { findUnseenColumns } from './unseen-columns.js';

export interface Prediction {
  readonly client: string;
  readonly action: string;
  readonly predicted: number;
  /** The row's columns whose values training never saw, and that scored as unknown. */
  readonly unseen?: readonly string[];
}

/** The expected reward of each logged action, in file order, beside its client and action. */
export async function predict(
  model: RewardModel,
  input: LogInput,
  options: TaskOptions = {},
): Promise<{ predictions: Prediction[]; unseen: readonly UnseenValues[] }> {
  const log = model.profile.read(input);
  const { clients, actions } = log;
  const rows = loggedRows(log);
  if (rows.length === 0) {
    throw new NextbestError(
      'no-logged-action',
      'no row has an action, so there is nothing to predict. For open decisions, use recommend.',
      { file: log.table.source.file },
    );
  }
  const predicted = await model.predict(log, { ...options, rows });
  const unseenAt = findUnseenColumns(model.profile, log);
  const predictions = Array.from(rows, (row, i) => ({
    client: clients.levels[clients.codes[row]],
    action: actions.levels[actions.codes[row]],
    predicted: predicted[i],
    ...unseenAt(row),
  }));
  return { predictions, unseen: model.profile.encode(log).unseen };
}
