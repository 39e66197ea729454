import { closeSync, openSync, writeSync } from 'node:fs';
import { createRandom } from '@nextbest/core';
import { scratchFile } from './harness.js';

/** Writes `count` lines under a header. */
export function simulate(
  name: string,
  header: string,
  count: number,
  line: (row: number) => string,
): string {
  const path = scratchFile(name);
  const file = openSync(path, 'w');
  writeSync(file, `${header}\n`);
  for (let first = 0; first < count; first += 1000) {
    const lines = Array.from({ length: Math.min(1000, count - first) }, (_, at) =>
      line(first + at),
    );
    writeSync(file, `${lines.join('\n')}\n`);
  }
  closeSync(file);
  return path;
}

/** Simulated events in order of time, ten to a client, so that clients are interleaved. */
export function simulateEvents(count: number, seed = 1): { events: string; accounts: string } {
  const random = createRandom(seed);
  const kinds = ['call', 'email', 'opened', 'payment'];
  const events = simulate('events.csv', 'client,time,event,amount', count, (row) => {
    const time = new Date(
      Date.UTC(2024, 0) + Math.floor((row / count) * 365 * 1440) * 60_000,
    ).toISOString();
    const kind = kinds[random.below(kinds.length)];
    const amount = kind === 'payment' ? Math.ceil(random.uniform() * 20_000) / 100 : '';
    return `C${random.below(count / 10)},${time},${kind},${amount}`;
  });
  const accounts = simulate(
    'accounts.csv',
    'client,age,balance',
    count / 10,
    (row) => `C${row},${20 + (row % 60)},${row % 5000}`,
  );
  return { events, accounts };
}
