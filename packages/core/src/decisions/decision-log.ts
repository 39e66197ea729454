import type { Categories } from '../categories.js';
import { NextbestError, quote } from '../errors.js';
import { indices } from '../indices.js';
import type { Table, TableInput } from '../table.js';
import { toTable } from '../to-table.js';
import { arrangeHistories, type Histories } from './histories.js';
import {
  combineVariables,
  type Responses,
  readClients,
  readPropensities,
  readResponses,
  readSplits,
  readVariable,
} from './log-cells.js';
import { type FoundColumns, findColumns, type LogColumns, mappedColumns } from './log-columns.js';

/** A checked table of decisions. Every array is indexed by row, in file order, unless it says otherwise. */
export interface DecisionLog extends Histories {
  readonly table: Table;
  readonly rowCount: number;
  /** The mapping that the caller asked for. */
  readonly chosen: LogColumns;
  readonly columns: FoundColumns;
  readonly clients: Categories;
  /** Code -1 is an open decision. */
  readonly actions: Categories;
  /** The actions again, one entry for each of `columns.action`. */
  readonly variables: readonly Categories[];
  readonly responses: Responses;
  /** NaN where not yet known. */
  readonly rewards: Float64Array;
  readonly steps?: Float64Array;
  /** Milliseconds since 1970. */
  readonly times?: Float64Array;
  readonly propensities?: Float64Array;
  /** Codes of `Split`. */
  readonly splits?: Int32Array;
}

export type LogInput = DecisionLog | TableInput;

/**
 * Checks a table as a decision log, or maps an existing log's columns anew.
 * `remembered` is a model's mapping, used for the roles that nobody chose a column for.
 */
export function toDecisionLog(
  input: LogInput,
  options: LogColumns = {},
  remembered?: LogColumns,
): DecisionLog {
  const log = (input as DecisionLog | undefined)?.clients ? (input as DecisionLog) : undefined;
  const table = log?.table ?? toTable(input as TableInput);
  if (table.rowCount === 0) {
    throw new NextbestError('empty-table', 'the log has no rows.', { file: table.source.file });
  }
  const chosen = { ...log?.chosen, ...mappedColumns(options) };
  const columns = findColumns(table, chosen, remembered ?? log?.columns);
  if (log && JSON.stringify(columns) === JSON.stringify(log.columns)) return log;
  return readLog(table, chosen, columns);
}

function readLog(table: Table, chosen: LogColumns, columns: FoundColumns): DecisionLog {
  const { rowCount } = table;
  const clients = readClients(table, columns.client);
  const steps = columns.step ? table.numbers(columns.step) : undefined;
  const times = columns.time ? table.times(columns.time) : undefined;
  const variables = columns.action.map((column) => readVariable(table, column));
  const log: DecisionLog = {
    table,
    rowCount,
    chosen,
    columns,
    clients,
    steps,
    times,
    variables,
    actions: combineVariables(table, columns.action, variables),
    responses: readResponses(table, columns.responses),
    rewards: columns.reward
      ? table.numbers(columns.reward)
      : new Float64Array(rowCount).fill(Number.NaN),
    propensities: columns.propensity ? readPropensities(table, columns.propensity) : undefined,
    splits: columns.split ? readSplits(table, columns.split) : undefined,
    ...arrangeHistories(table, columns, clients, steps ?? times),
  };
  if (columns.action.length > 0) checkOpenDecisionsComeLast(log);
  return log;
}

function checkOpenDecisionsComeLast({
  table,
  columns,
  clients,
  actions,
  previous,
}: DecisionLog): void {
  const row = previous.find((earlier) => earlier >= 0 && actions.codes[earlier] < 0);
  if (row === undefined) return;
  throw new NextbestError(
    'missing-value',
    `the action is empty, but client ${quote(clients.levels[clients.codes[row]])} has later rows. Only a client's last row may be open; if nothing was done, name that action, such as "wait".`,
    table.place(row, columns.action[0]),
  );
}

/** The rows that await a recommendation, in file order. */
export function openRows(log: DecisionLog): Int32Array {
  return indices(log.rowCount, (row) => log.actions.codes[row] < 0);
}

/** The rows that record an action, in file order. */
export function loggedRows(log: DecisionLog): Int32Array {
  return indices(log.rowCount, (row) => log.actions.codes[row] >= 0);
}

/** Whether a row has both an action and a reward, so that a model can learn from it. */
export function hasOutcome(log: DecisionLog, row: number): boolean {
  return log.actions.codes[row] >= 0 && !Number.isNaN(log.rewards[row]);
}
