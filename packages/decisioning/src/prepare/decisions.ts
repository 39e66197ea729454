import { DAY_MS } from '@nextbest/core';
import type { Events } from './events.js';
import type { Moments, Timeline } from './timeline.js';

/**
 * Each client's actions, oldest first, and then one open decision, whether or not the account is
 * closed. Every array is indexed by decision.
 */
export interface Decisions extends Moments {
  /** The row of the action in the events; -1 for an open decision. */
  readonly rows: Int32Array;
  readonly steps: Float64Array;
  /** What the client did since the action before, joined by `;`. */
  readonly responses: readonly string[];
  /** The amounts credited to the action, and the number of events that brought them. */
  readonly credit: Float64Array;
  readonly creditedEvents: Int32Array;
  /** The client's amounts before the decision. */
  readonly earned: Float64Array;
  /** 1 for the open decision of an account that an event has closed. */
  readonly isClosed: Uint8Array;
  readonly uncredited: number;
}

/**
 * Walks each client's events once. A reward event is credited to the last action before it, if that
 * is no more than the window ago. So nothing is earned twice, and since a reward is settled by the
 * next action, a model that reads it as history learns nothing of that action's outcome.
 */
export function walkEvents(
  events: Events,
  { order, starts }: Timeline,
  windowDays: number,
): Decisions {
  const { times, kinds, meanings, amounts } = events;
  const clientCount = starts.length - 1;
  const size = order.reduce(
    (count, row) => count + Number(meanings[kinds.codes[row]].isAction),
    clientCount,
  );
  const decisions = {
    clients: new Int32Array(size),
    times: new Float64Array(size),
    rows: new Int32Array(size),
    steps: new Float64Array(size),
    responses: [] as string[],
    credit: new Float64Array(size),
    creditedEvents: new Int32Array(size),
    earned: new Float64Array(size),
    isClosed: new Uint8Array(size),
    uncredited: 0,
  };
  const names = kinds.levels.map((name) => name.replaceAll(';', ','));
  const seen = new Set<string>();
  let next = 0;
  let step = 0;
  let earned = 0;
  const decide = (client: number, row: number): void => {
    decisions.clients[next] = client;
    decisions.times[next] = row < 0 ? Infinity : times[row];
    decisions.rows[next] = row;
    decisions.steps[next] = ++step;
    decisions.earned[next++] = earned;
    decisions.responses.push(seen.size > 0 ? [...seen].sort().join(';') : '');
    if (seen.size > 0) seen.clear();
  };

  for (let client = 0; client < clientCount; client++) {
    let isClosed = false;
    step = 0;
    earned = 0;
    for (let at = starts[client]; at < starts[client + 1]; at++) {
      const row = order[at];
      const meaning = meanings[kinds.codes[row]];
      if (meaning.isAction) decide(client, row);
      if (meaning.isResponse) seen.add(names[kinds.codes[row]]);
      isClosed = meaning.closes || (isClosed && !meaning.reopens);
      if (!meaning.earns) continue;
      earned = addAmounts(earned, amounts[row]);
      if (step > 0 && times[row] - decisions.times[next - 1] <= windowDays * DAY_MS) {
        decisions.credit[next - 1] = addAmounts(decisions.credit[next - 1], amounts[row]);
        decisions.creditedEvents[next - 1]++;
      } else decisions.uncredited++;
    }
    decisions.isClosed[next] = Number(isClosed);
    decide(client, -1);
  }
  return decisions;
}

/** Decimal amounts add up to a decimal, so that 0.1 and 0.7 pay off 0.8. */
const addAmounts = (sum: number, amount: number): number =>
  sum === 0 ? amount : Number((sum + amount).toPrecision(14));
