import { type DecisionLog, indices, NextbestError, toDecisionLog } from '@nextbest/core';
import { pickRows } from '../prepare/pick-rows.js';

/** Gives each client who has no open decision one: a copy of their last row, without its outcome. */
export function withNextDecisions(log: DecisionLog): DecisionLog {
  const { table, columns, rowCount, order, starts, actions, steps } = log;
  const lastRows = starts
    .subarray(1)
    .map((end) => order[end - 1])
    .filter((row) => actions.codes[row] >= 0);
  if (lastRows.length === 0) return log;
  checkCanContinue(log);

  const extend = (added: ArrayLike<number>): Int32Array => {
    const rows = new Int32Array(rowCount + added.length);
    rows.set(indices(rowCount));
    rows.set(added, rowCount);
    return rows;
  };
  const [copied, blank] = [extend(lastRows), extend(lastRows.map(() => -1))];
  // A copy keeps its time, and comes last because ties are in file order.
  let extended = table.select(copied);
  for (const name of [...columns.action, columns.reward, columns.propensity, columns.split]) {
    if (name) extended = extended.with(name, pickRows(table.column(name), blank));
  }
  if (steps && columns.step) {
    const later = Float64Array.from(copied, (row, at) => steps[row] + Number(at >= rowCount));
    extended = extended.with(columns.step, later);
  }
  return toDecisionLog(extended, log.chosen, columns);
}

function checkCanContinue({ table, columns }: DecisionLog): void {
  const { file } = table.source;
  if (!columns.client) {
    throw new NextbestError(
      'missing-column',
      '--next (in code, the option next) needs a column of clients. Name it with --client.',
      { file },
    );
  }
  if (columns.responses) {
    throw new NextbestError(
      'bad-option',
      '--next (in code, the option next) would take every client to have ignored their last action, and miss a request to stop. Add the open decisions with their responses, or make the log with `nba prepare`.',
      { file, column: columns.responses },
    );
  }
}
