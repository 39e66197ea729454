import {
  BATCH,
  type CompileOptions,
  compile,
  type NamedWeights,
  type Network,
  tf,
} from '@nextbest/neural';
import type { Turn } from '../../data/dialogues.js';
import type { Blueprint, Encoding, Reader, Reading, ScriptScores } from '../architecture.js';
import { policyLogits } from '../losses.js';
import { byTurn, SERVING_MEMORY } from '../memo.js';
import {
  emptyGrid,
  gridInputs,
  OPENING,
  tableInputs,
  WINDOW,
  writeSlots,
  writeTurn,
  zeros,
} from './layout.js';
import { termReader, writeOverlaps } from './lexicon.js';
import { matchReplies, readContext, readTurns, WIDTH } from './network.js';

/** The training network cut in three: one turn, one row of slots, and any number of replies. */
function servingNetworks({ bert, lexicon, policies }: Blueprint): Network[] {
  const { width } = bert.config;
  const { places, pools, bias, replyShare } = gridInputs(1);
  return [
    {
      inputs: { ...tableInputs(lexicon, 1), meaning: { shape: [1, width] } },
      compute: (inputs, scope) => readTurns(scope, inputs),
    },
    {
      inputs: { places, pools, bias, states: { shape: [WINDOW, WIDTH] } },
      compute(inputs, scope) {
        const context = readContext(scope, inputs.states, inputs);
        return {
          context,
          probabilities: tf.sigmoid(policyLogits(scope, context, policies.length)),
        };
      },
    },
    {
      inputs: {
        pools,
        replyShare,
        context: { shape: [WINDOW, WIDTH] },
        directions: { shape: [WINDOW, width] },
        replies: { shape: [BATCH, width] },
        keys: { shape: [BATCH, WIDTH] },
        overlaps: { shape: [WINDOW, BATCH] },
      },
      compute({ pools, replyShare, context, directions, replies, keys, overlaps }, scope) {
        const cosines = tf.matMul(directions, replies, false, true);
        return matchReplies(scope, { context, pools, replyShare, keys, cosines, overlaps });
      },
    },
  ];
}

function stacked(rows: readonly Float32Array[], count: number): Float32Array {
  const matrix = new Float32Array(count * rows[0].length);
  for (const [at, row] of rows.entries()) matrix.set(row, at * row.length);
  return matrix;
}

/** One at a time, so that a long list never holds up the event loop's other work for long. */
async function mapInTurn<T, U>(items: readonly T[], map: (item: T) => Promise<U>): Promise<U[]> {
  const results: U[] = [];
  for (const item of items) results.push(await map(item));
  return results;
}

export async function openReader(
  blueprint: Blueprint,
  weights: NamedWeights,
  encoding: Encoding,
  { providers }: CompileOptions,
): Promise<Reader> {
  const [runTurn, runContext, runMatch] = await mapInTurn(servingNetworks(blueprint), (network) =>
    compile(network, weights, { providers }),
  );
  const readTerms = termReader(blueprint.lexicon);
  const policyCount = blueprint.policies.length;
  const readTurn = byTurn(async (turn) => {
    const terms = readTerms(turn.text);
    const table = zeros(tableInputs(blueprint.lexicon, 1));
    writeTurn(table, 0, turn, terms);
    const { direction, state, key } = await runTurn({
      ...table,
      meaning: new Float32Array(await encoding.meaning(turn)),
    });
    return { terms, direction, state, key };
  }, SERVING_MEMORY);

  async function readWindow(
    turns: readonly Turn[],
    before: number,
    slots: readonly number[],
  ): Promise<Reading> {
    const read = await mapInTurn(turns, readTurn);
    const grid = emptyGrid(1);
    writeSlots(grid, 0, turns, before);
    const { context, probabilities } = await runContext({
      ...grid,
      states: stacked(
        read.map(({ state }) => state),
        WINDOW,
      ),
    });

    async function score(wanted: readonly (readonly string[])[]): Promise<ScriptScores[][]> {
      const columns = new Map([...new Set(wanted.flat())].map((text, column) => [text, column]));
      if (columns.size === 0) return wanted.map(() => []);
      const replies = await mapInTurn([...columns.keys()], (text) =>
        readTurn({ speaker: 'agent', text }),
      );
      const overlaps = new Float32Array(WINDOW * columns.size);
      writeOverlaps(
        read.map(({ terms }) => terms),
        replies.map(({ terms }) => terms),
        overlaps,
        columns.size,
      );
      const { logits, scores } = await runMatch({
        ...grid,
        context,
        overlaps,
        directions: stacked(
          read.map(({ direction }) => direction),
          WINDOW,
        ),
        replies: stacked(
          replies.map(({ direction }) => direction),
          columns.size,
        ),
        keys: stacked(
          replies.map(({ key }) => key),
          columns.size,
        ),
      });
      return wanted.map((texts, at) =>
        texts.map((text) => {
          const cell = slots[at] * columns.size + (columns.get(text) as number);
          return { p: 1 / (1 + Math.exp(-logits[cell])), s: scores[cell] };
        }),
      );
    }
    return {
      policies: slots.map((slot) =>
        probabilities.slice(slot * policyCount, (slot + 1) * policyCount),
      ),
      score,
    };
  }

  // With the opening in front, the slot that predicts turn `place` is number `place`. Early
  // places share one row. Each later one has its own, without the oldest turns.
  return async (turns, places) => {
    const all = [OPENING, ...turns];
    const early = places.filter((place) => place < WINDOW);
    const groups = [early, ...places.slice(early.length).map((place) => [place])].filter(
      (group) => group.length > 0,
    );
    const windows = await mapInTurn(groups, (group) => {
      const end = (group.at(-1) as number) + 1;
      const before = Math.max(end - WINDOW, 0);
      return readWindow(
        all.slice(before, end),
        before,
        group.map((place) => place - before),
      );
    });
    return {
      policies: windows.flatMap(({ policies }) => policies),
      async score(wanted) {
        const left = [...wanted];
        return (
          await mapInTurn(windows, (window) => window.score(left.splice(0, window.policies.length)))
        ).flat();
      },
    };
  };
}
