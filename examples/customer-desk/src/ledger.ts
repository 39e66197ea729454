import { existsSync } from 'node:fs';
import { type Cell, DAY_MS, type TableInput } from '@nextbest/core';
import { readTable, writeCsv } from '@nextbest/io';

export type Row = Record<string, Cell>;

/** The desk's clock is simulated: a customer's next decision falls due this long after the last. */
const DAYS_BETWEEN_DECISIONS = 3;

/** A decision log in a CSV file, in which each customer's last row is their open decision. */
export class Ledger {
  private constructor(
    private readonly path: string,
    public rows: readonly Row[],
  ) {}

  /** Opens the file, which starts as `first` if it is not there yet. */
  static async open(path: string, first: TableInput): Promise<Ledger> {
    if (!existsSync(path)) await writeCsv(path, first);
    return new Ledger(path, (await readTable(path)).toRows());
  }

  history(client: string): Row[] {
    return this.rows.filter((row) => row.client === client);
  }

  /** Adds a response to the customer's open decision. */
  hear(client: string, response: string): Promise<void> {
    return this.replaceOpen(client, (open) => [
      { ...open, responses: [open.responses, response].filter(Boolean).join(';') },
    ]);
  }

  /** Fills in the customer's open decision, and opens their next one. */
  record(client: string, done: Row, next: Row = {}): Promise<void> {
    return this.replaceOpen(client, (open) => {
      const time = new Date(Date.parse(String(open.time)) + DAYS_BETWEEN_DECISIONS * DAY_MS);
      return [
        { ...open, ...done },
        { ...open, ...next, time: time.toISOString() },
      ];
    });
  }

  private async replaceOpen(client: string, replace: (open: Row) => Row[]): Promise<void> {
    const at = this.rows.findLastIndex((row) => row.client === client);
    const rows = this.rows.toSpliced(at, 1, ...replace(this.rows[at]));
    await writeCsv(this.path, rows);
    this.rows = rows;
  }
}
