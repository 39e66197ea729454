import { indices } from '../indices.js';
import { checkIntact, type ModelArray } from '../model-container.js';
import { createSupportFinder, type StateSupport } from './action-support.js';
import { type DecisionLog, hasOutcome, type LogInput, toDecisionLog } from './decision-log.js';
import type { LeftOutColumn } from './features.js';
import { fingerprints, includesPrint } from './holdout.js';
import type { FoundColumns, LogColumns } from './log-columns.js';
import { isSavedProfile } from './saved-profile.js';
import type { SupportNode } from './support-tree.js';
import { createLogEncoder, type EncodedLog, type Vocabulary } from './vocabulary.js';

/** All rewards are 0 or 1; all lie from 0 to 1; or anything else, such as money. */
export type RewardKind = 'binary' | 'fraction' | 'amount';

/** The JSON part of a {@link TrainingProfile}. */
export interface ProfileConfig extends Vocabulary {
  readonly columns: FoundColumns;
  readonly leftOut: readonly LeftOutColumn[];
  readonly rewardKind: RewardKind;
  /** Whether any training client had more than one row. */
  readonly sequential: boolean;
  /** Whether a model may take the rewards of a client's earlier rows as inputs. */
  readonly pastRewards: boolean;
  readonly counts: {
    readonly clients: number;
    readonly train: number;
    readonly valid: number;
    readonly test: number;
  };
  readonly support: readonly SupportNode[];
}

/**
 * What every reward model remembers of its training log, whatever its method: the column mapping,
 * the vocabulary, which actions were tried in which states, and which rows it was fitted on.
 * To save it, put `config` in the model's config and spread `arrays` into the model's arrays.
 */
export class TrainingProfile {
  readonly config: ProfileConfig;
  /** `fitted` holds the fingerprints of the training and validation rows, ascending. */
  readonly arrays: { readonly fitted: Float64Array };
  readonly #encode: (log: DecisionLog) => EncodedLog;
  readonly #findSupport: ReturnType<typeof createSupportFinder>;
  readonly #encoded = new WeakMap<DecisionLog, EncodedLog>();

  constructor(config: ProfileConfig, arrays: Readonly<Record<string, ModelArray>>) {
    this.config = config;
    this.arrays = { fitted: arrays.fitted as Float64Array };
    this.#encode = createLogEncoder(config);
    this.#findSupport = createSupportFinder(config, config.support);
  }

  /** The profile that a model file holds, checked. */
  static restore(
    config: ProfileConfig,
    arrays: Readonly<Record<string, ModelArray>>,
  ): TrainingProfile {
    checkIntact(isSavedProfile(config) && arrays.fitted instanceof Float64Array);
    return new TrainingProfile(config, arrays);
  }

  /** Reads a log under the training log's column mapping, which `columns` may override. */
  read(input: LogInput, columns: LogColumns = {}): DecisionLog {
    if (this.#encoded.has(input as DecisionLog) && Object.keys(columns).length === 0) {
      return input as DecisionLog;
    }
    const trained = this.config.columns;
    const log = toDecisionLog(input, columns, trained);
    // Without these a history would be misread in silence. A list of new clients needs none of them.
    const need = (role: 'client' | 'step' | 'time' | 'responses'): void => {
      if (trained[role] && !log.columns[role]) log.table.require(trained[role]);
    };
    if (this.config.sequential && log.actions.levels.length > 0) need('client');
    if (log.clients.levels.length < log.rowCount) {
      if (!log.steps && !log.times) need(trained.step ? 'step' : 'time');
      if (this.config.responses.length > 0) need('responses');
    }
    return log;
  }

  /** The log in the model's codes. Computed once for each log. */
  encode(log: DecisionLog): EncodedLog {
    const encoded = this.#encoded.get(log) ?? this.#encode(log);
    this.#encoded.set(log, encoded);
    return encoded;
  }

  /** What the training log tried in states like this row's. */
  supportAt(log: DecisionLog, row: number): StateSupport {
    return this.#findSupport(log, this.encode(log), row);
  }

  /** The rows with an action and a reward that were used neither to fit nor to select the model. */
  unfittedRows(log: DecisionLog): Int32Array {
    const { columns } = this.config;
    // Rows are known by what they were known by in training, so those columns must be here.
    for (const role of ['client', columns.step ? 'step' : 'time'] as const) {
      if (columns[role] && !log.columns[role]) log.table.require(columns[role]);
    }
    const known = {
      ...log,
      steps: columns.step ? log.steps : undefined,
      times: columns.time ? log.times : undefined,
    };
    const prints = fingerprints(known, this.encode(log), columns.client !== undefined);
    return indices(
      log.rowCount,
      (row) => hasOutcome(log, row) && !includesPrint(this.arrays.fitted, prints[row]),
    );
  }
}
