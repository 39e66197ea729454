import {
  type Categories,
  DAY_MS,
  formatTime,
  indices,
  levelFinder,
  mergeSpellings,
  NextbestError,
  quote,
  quoteList,
  type Table,
} from '@nextbest/core';
import { readInstant } from '../policy/rule-context.js';
import {
  EXPORT_COLUMNS,
  filledLabels,
  filledTimes,
  findColumn,
  numbersOn,
  refuseEmpty,
} from './export-columns.js';
import type { PrepareOptions } from './prepare-options.js';

/** What one kind of event means. */
export interface Meaning {
  readonly isAction: boolean;
  readonly isResponse: boolean;
  readonly earns: boolean;
  readonly closes: boolean;
  readonly reopens: boolean;
}

/** A checked table of events. Every array is indexed by row. */
export interface Events {
  readonly table: Table;
  readonly columns: { readonly client: string; readonly time: string; readonly event: string };
  readonly clients: Categories;
  readonly times: Float64Array;
  readonly kinds: Categories;
  /** One for each level of `kinds`. */
  readonly meanings: readonly Meaning[];
  /** What each reward event up to `asOf` earns. */
  readonly amounts: Float64Array;
  readonly asOf: number;
  readonly lastTime: number;
}

export function readEvents(table: Table, options: PrepareOptions): Events {
  if (table.rowCount === 0) {
    throw new NextbestError('empty-table', 'there are no events.', { file: table.source.file });
  }
  const columns = {
    client: findColumn(table, 'client', options.client, EXPORT_COLUMNS.client),
    time: findColumn(table, 'time', options.time, EXPORT_COLUMNS.time),
    event: findColumn(table, 'event', options.event, EXPORT_COLUMNS.event),
  };
  const clients = filledLabels(table, columns.client, 'client');
  const times = filledTimes(table, columns.time);
  const kinds = mergeSpellings(filledLabels(table, columns.event, 'event'));
  const meanings = readMeanings(table, kinds.levels, options);

  const lastTime = times.reduce((latest, time) => Math.max(latest, time));
  if (options.asOf === undefined && lastTime > Date.now() + DAY_MS) {
    throw new NextbestError(
      'bad-time',
      `${formatTime(lastTime)} is in the future, so it cannot be when the export ends. Correct it, or give an as-of time.`,
      table.place(times.indexOf(lastTime), columns.time),
    );
  }
  const asOf = options.asOf === undefined ? lastTime : readInstant('the as-of time', options.asOf);

  let amounts: Float64Array = new Float64Array(table.rowCount).fill(1);
  if (options.amount !== undefined) {
    const earning = indices(
      table.rowCount,
      (row) => meanings[kinds.codes[row]].earns && times[row] <= asOf,
    );
    amounts = numbersOn(table, options.amount, earning);
    refuseEmpty(
      table,
      earning.find((row) => Number.isNaN(amounts[row])) ?? -1,
      options.amount,
      'amount',
    );
  }
  return { table, columns, clients, times, kinds, meanings, amounts, asOf, lastTime };
}

function readMeanings(table: Table, kinds: readonly string[], options: PrepareOptions): Meaning[] {
  const refuse = (problem: string): never => {
    throw new NextbestError('bad-option', `${problem} The events are ${quoteList(kinds)}.`, {
      file: table.source.file,
    });
  };
  if (!options.actions?.length || !options.rewards?.length) {
    refuse('name the events that are actions, and those that earn rewards.');
  }
  const find = levelFinder(kinds);
  const named = (names: readonly string[] = []): Set<number> =>
    new Set(
      names.map((name) =>
        find(name) < 0 ? refuse(`there is no event ${quote(name)}.`) : find(name),
      ),
    );
  const [actions, responses, rewards, closes, reopens] = (
    ['actions', 'responses', 'rewards', 'closes', 'reopens'] as const
  ).map((role) => named(options[role]));

  // A stray "Call." would silently count as a response, and a stray "Payment." earn nothing.
  const loose = (name: string): string =>
    name
      .normalize('NFKC')
      .toLowerCase()
      .replace(/[\s._!-]/g, '');
  const listed = new Set(
    [actions, responses, rewards, closes, reopens].flatMap((role) => [...role]),
  );
  const spellings = new Map(Array.from(listed, (kind) => [loose(kinds[kind]), kinds[kind]]));
  const stray = kinds.find((name, kind) => !listed.has(kind) && spellings.has(loose(name)));
  if (stray !== undefined) {
    refuse(
      `${quote(stray)} looks like ${quote(spellings.get(loose(stray)))}. Correct it, or name it too.`,
    );
  }

  return kinds.map((name, kind) => {
    const isAction = actions.has(kind);
    if (isAction && (responses.has(kind) || rewards.has(kind))) {
      refuse(`${quote(name)} is an action, so it cannot also be a response or earn a reward.`);
    }
    if (closes.has(kind) && reopens.has(kind))
      refuse(`${quote(name)} cannot both close and reopen.`);
    return {
      isAction,
      isResponse: options.responses ? responses.has(kind) : !isAction,
      earns: rewards.has(kind),
      closes: closes.has(kind),
      reopens: reopens.has(kind),
    };
  });
}
