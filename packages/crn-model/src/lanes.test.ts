import fc from 'fast-check';
import { expect, it } from 'vitest';
import { PADDING } from './events.js';
import { packLanes } from './lanes.js';

it('places every history once, unbroken in one lane, and cuts only those longer than a batch', () => {
  const size = fc.integer({ min: 1, max: 6 });
  fc.assert(
    fc.property(
      fc.array(fc.integer({ min: 1, max: 20 }), { maxLength: 60, size: 'max' }),
      size,
      size,
      (lengths, steps, lanes) => {
        const histories = lengths.map((length, client) =>
          Int32Array.from({ length }, (_, at) => 100 * client + at),
        );
        const cells = [...packLanes(histories.values(), { steps, lanes })].flatMap((batch) => [
          ...batch,
        ]);
        expect(cells.filter((row) => row !== PADDING)).toHaveLength(
          lengths.reduce((a, b) => a + b, 0),
        );
        for (const history of histories) {
          const start = cells.indexOf(history[0]);
          expect(history.map((_, at) => cells[start + at * lanes])).toEqual(history);
          const step = Math.floor(start / lanes) % steps;
          if (history.length <= steps) expect(step + history.length).toBeLessThanOrEqual(steps);
        }
      },
    ),
  );
});
