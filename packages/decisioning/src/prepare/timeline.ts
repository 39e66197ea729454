import { DAY_MS, groupByCode } from '@nextbest/core';

/** Dated records by client, in the order in which they became known. */
export interface Timeline {
  /** Client `c`'s rows are `order[starts[c]]` to `order[starts[c + 1] - 1]`. */
  readonly order: Int32Array;
  readonly starts: Int32Array;
  /** For each row, the moment after which a decision may use it. */
  readonly known: Float64Array;
}

/** Points in clients' histories, by client and then by time. An open decision is at Infinity. */
export interface Moments {
  readonly clients: Int32Array;
  readonly times: Float64Array;
}

/**
 * A record with a date but no clock may be from any hour, so it is known only when its day is over.
 * Rows whose client is -1 are left out. Among rows of one moment, actions come first, so that no
 * order of the file can show a decision what followed from it.
 */
export function arrangeTimeline(
  clients: Int32Array,
  clientCount: number,
  times: Float64Array,
  isAction: (row: number) => boolean = () => false,
): Timeline {
  const known = times.map((time, row) =>
    time % DAY_MS === 0 && !isAction(row) ? time + DAY_MS - 1 : time,
  );
  const compare = (a: number, b: number): number =>
    known[a] - known[b] || Number(isAction(b)) - Number(isAction(a)) || a - b;
  const { members: order, starts } = groupByCode(clients, clientCount);
  for (let client = 0; client < clientCount; client++) {
    let at = starts[client] + 1;
    while (at < starts[client + 1] && compare(order[at - 1], order[at]) < 0) at++;
    if (at < starts[client + 1]) order.subarray(starts[client], starts[client + 1]).sort(compare);
  }
  return { order, starts, known };
}

/** The as-of join: for each moment, the client's last row that was known before it and passes `keep`, or -1. */
export function lastKnownRows(
  { order, starts, known }: Timeline,
  { clients, times }: Moments,
  keep: (row: number) => boolean = () => true,
): Int32Array {
  const rows = new Int32Array(clients.length);
  let at = 0;
  let last = -1;
  for (let moment = 0; moment < rows.length; moment++) {
    const client = clients[moment];
    if (moment === 0 || client !== clients[moment - 1]) {
      at = starts[client];
      last = -1;
    }
    for (; at < starts[client + 1] && known[order[at]] < times[moment]; at++) {
      if (keep(order[at])) last = order[at];
    }
    rows[moment] = last;
  }
  return rows;
}
