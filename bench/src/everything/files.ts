import { renameSync, writeFileSync } from 'node:fs';
import { counted, indices } from '@nextbest/core';
import { prepareLog } from '@nextbest/decisioning';
import { readTable, writeCsv } from '@nextbest/io';
import { runPeer } from '../harness.js';
import { simulateEvents } from '../simulated-files.js';
import { type DescribeArea, type Feature, on, SEED, script } from './feature.js';

/** Workbooks and XES logs are this many times shorter. */
const SHORTER = 10;

function toXes(events: readonly Record<string, unknown>[]): string {
  const traces = new Map<unknown, string>();
  for (const { client, time, event } of events) {
    const element = `<event><string key="concept:name" value="${event}"/><date key="time:timestamp" value="${time}"/></event>\n`;
    traces.set(client, (traces.get(client) ?? '') + element);
  }
  const elements = Array.from(
    traces,
    ([client, own]) => `<trace><string key="concept:name" value="${client}"/>\n${own}</trace>\n`,
  );
  return `<?xml version="1.0"?>\n<log>\n${elements.join('')}</log>\n`;
}

export const area: DescribeArea = (scale, file) => {
  const count = 50_000 * scale;
  const input = counted(count, 'event');
  const [events, accounts] = ['events.csv', 'accounts.csv'].map(file);
  const reading = (name: string, rows: number): Feature => ({
    input: counted(rows, 'event'),
    library: on(() => file(name), readTable),
    peer: script('pandas', [
      'read_table.py',
      file(name),
      ...(name.endsWith('csv') ? ['pyarrow'] : []),
    ]),
  });
  return {
    async writeInputs() {
      const simulated = simulateEvents(count, SEED);
      renameSync(simulated.events, events);
      renameSync(simulated.accounts, accounts);
      const few = (await readTable(events)).select(indices(count / SHORTER));
      await writeCsv(file('few.csv'), few);
      writeFileSync(file('few.xes'), toXes(few.toRows()));
      for (const name of ['events.jsonl', 'events.parquet'])
        runPeer('convert_table.py', events, file(name));
      runPeer('convert_table.py', file('few.csv'), file('few.xlsx'));
    },
    features: {
      'Read CSV': reading('events.csv', count),
      'Read JSON Lines': reading('events.jsonl', count),
      'Read Parquet': reading('events.parquet', count),
      'Read xlsx': reading('few.xlsx', count / SHORTER),
      'Read XES': {
        ...reading('few.xes', count / SHORTER),
        peer: {
          name: 'rustxes, with start-up',
          time: () => runPeer('read_xes.py', file('few.xes'), 'rustxes'),
        },
      },
      'Write CSV': {
        input,
        library: on(
          () => readTable(events),
          (table) => writeCsv(file('copy.csv'), table),
        ),
      },
      'Prepare a log': {
        input,
        library: on(
          () => Promise.all([readTable(events), readTable(accounts)]),
          ([table, clients]) =>
            prepareLog(table, {
              accounts: clients,
              fixed: ['age'],
              actions: ['call', 'email'],
              rewards: ['payment'],
              amount: 'amount',
            }),
        ),
        command: [
          'nba',
          'prepare',
          events,
          '--accounts',
          accounts,
          '--out',
          file('log.csv'),
          ...'--fixed age --actions call,email --rewards payment --amount amount'.split(' '),
        ],
      },
    },
  };
};
