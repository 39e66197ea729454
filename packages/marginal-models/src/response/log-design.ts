import { type DecisionLog, indices, type TrainingProfile } from '@nextbest/core';
import type { Batch, Design } from '../boosting/design.js';
import type { Baselines } from './baselines.js';
import { ClientHistory } from './client-history.js';
import { type Input, levelCountOf, type Reader, readerOf } from './history-features.js';

/** What a response model looks at. */
export interface SurfaceInputs {
  /** These describe the client, and are the same whatever is chosen. */
  readonly client: readonly Input[];
  /** These describe the choice. */
  readonly choice: readonly Input[];
  readonly baselines: Baselines;
}

/** Choices to try in every row: choice `c` gives variable `v` the level `levels[v][c]`. */
export interface Choices {
  readonly count: number;
  readonly levels: readonly (Int32Array | undefined)[];
}

/** A log's rows as inputs. It is fastest on rows in the order of {@link inHistoryOrder}. */
export class LogDesign implements Design {
  readonly levelCounts: readonly (number | undefined)[];
  readonly #inputs: SurfaceInputs;
  readonly #history: ClientHistory;
  readonly #clientReaders: readonly Reader[];
  readonly #clientLevels: readonly number[];
  readonly #choiceReaders: readonly Reader[];

  constructor(
    log: DecisionLog,
    profile: TrainingProfile,
    inputs: SurfaceInputs,
    hiddenShare?: number,
  ) {
    const { client, choice, baselines } = inputs;
    this.levelCounts = [...client, ...choice].map((input) => levelCountOf(input, profile.config));
    this.#inputs = inputs;
    this.#history = new ClientHistory(log, profile.encode(log), baselines, hiddenShare);
    this.#clientReaders = client.map((input) => readerOf(input, this.#history));
    this.#clientLevels = client.map(({ level }) => level ?? -1);
    this.#choiceReaders = choice.map((input) => readerOf(input, this.#history));
  }

  /**
   * Writes each row's client inputs once, and its choice inputs for each of `choices`; without
   * them, for the choice that was logged.
   */
  write(rows: Int32Array, { values, stride }: Batch, choices?: Choices): void {
    const history = this.#history;
    const [clientReaders, clientLevels] = [this.#clientReaders, this.#clientLevels];
    const count = choices?.count ?? 1;
    const levels = this.#inputs.choice.map(
      ({ variable = 0 }) => (choices?.levels ?? history.encoded.variables)[variable] as Int32Array,
    );
    for (let i = 0; i < rows.length; i++) {
      history.moveTo(rows[i]);
      for (let input = 0; input < clientReaders.length; input++) {
        values[input * stride + i] = clientReaders[input](clientLevels[input]);
      }
      for (let input = 0; input < levels.length; input++) {
        const read = this.#choiceReaders[input];
        const at = (clientReaders.length + input) * stride + i * count;
        const first = choices ? 0 : rows[i];
        for (let c = 0; c < count; c++) values[at + c] = read(levels[input][first + c]);
      }
    }
  }
}

/** The indices into `rows` that put them client by client, each oldest first. */
export function inHistoryOrder(
  { starts, clients, positions }: DecisionLog,
  rows: Int32Array,
): Int32Array {
  const keys = new Float64Array(rows.length);
  let isSorted = true;
  for (let i = 0; i < rows.length; i++) {
    keys[i] = (starts[clients.codes[rows[i]]] + positions[rows[i]]) * rows.length + i;
    isSorted &&= i === 0 || keys[i] > keys[i - 1];
  }
  if (isSorted) return indices(rows.length);
  keys.sort();
  return new Int32Array(rows.length).map((_, i) => keys[i] % rows.length);
}
