import type { Checkpoint, DecisionLog, EncodedLog } from '@nextbest/core';
import { BATCH, type Network, type Program } from '@nextbest/neural';
import type { Blueprint } from './blueprint.js';
import { memorySize, representClients, stateSize } from './client-representation.js';
import { encodeActions, encodeEvents, eventSignature, PADDING } from './events.js';
import { historiesUpTo, packLanes } from './lanes.js';
import { inPieces } from './pieces.js';
import { expectedRewards } from './reward-head.js';

const MOST_LANES = 512;
const PAIRS_PER_RUN = 2048;
/** With this few clients a run's fixed cost dominates, so each run takes several steps. */
const FEW_LANES = 8;
const STEPS_FOR_FEW = 8;

/** Runs a network's two halves: events to states, and states with actions to rewards. */
export class Scorer {
  readonly #blueprint: Blueprint;
  readonly #compile: (network: Network) => Promise<Program>;
  readonly #programs = new Map<number | 'head', Promise<Program>>();
  readonly stateSize: number;

  constructor(blueprint: Blueprint, compile: (network: Network) => Promise<Program>) {
    this.#blueprint = blueprint;
    this.#compile = compile;
    this.stateSize = stateSize(blueprint);
  }

  /** Takes the lanes `steps` steps on from `memory`, through the rows of one batch. */
  async advance(
    log: DecisionLog,
    encoded: EncodedLog,
    rows: Int32Array,
    steps: number,
    memory?: Float32Array,
  ) {
    const blueprint = this.#blueprint;
    const size = memorySize(blueprint);
    const program = await this.#program(steps, {
      inputs: {
        ...eventSignature(blueprint.encoding, steps * BATCH),
        memory: { shape: [BATCH, size] },
      },
      compute(inputs, scope) {
        const { states, memory } = representClients({ ...blueprint, scope }, inputs, steps);
        return { states, nextMemory: memory };
      },
    });
    const events = encodeEvents(blueprint.encoding, log, encoded, rows);
    return program({ ...events, memory: memory ?? new Float32Array((rows.length / steps) * size) });
  }

  /** The state at each of `rows`, end to end. Each client's history is run once. */
  async states(
    log: DecisionLog,
    encoded: EncodedLog,
    rows: Int32Array,
    checkpoint: Checkpoint,
  ): Promise<Float32Array> {
    const size = this.stateSize;
    // Longest first, so that no lane is left running alone at the end.
    const histories = historiesUpTo(log, rows).sort((a, b) => b.length - a.length);
    const lanes = Math.min(histories.length, MOST_LANES);
    const steps = lanes <= FEW_LANES && histories[0]?.length > 2 ? STEPS_FOR_FEW : 1;
    const places = new Map<number, number>();
    for (let at = rows.length - 1; at >= 0; at--) places.set(rows[at], at);

    const states = new Float32Array(rows.length * size);
    let memory: Float32Array | undefined;
    for (const batch of packLanes(histories.values(), { steps, lanes })) {
      const result = await this.advance(log, encoded, batch, steps, memory);
      memory = result.nextMemory;
      for (let at = 0; at < batch.length; at++) {
        const place = batch[at] === PADDING ? undefined : places.get(batch[at]);
        if (place !== undefined)
          states.set(result.states.subarray(at * size, (at + 1) * size), place * size);
      }
      await checkpoint();
    }
    if (places.size < rows.length) {
      for (const [at, row] of rows.entries()) {
        const place = places.get(row) as number;
        states.copyWithin(at * size, place * size, (place + 1) * size);
      }
    }
    return states;
  }

  /** The reward of each state's own action, given as its rows of the action table. */
  async rewards(states: Float32Array, action: Int32Array): Promise<Float32Array> {
    const blueprint = this.#blueprint;
    const program = await this.#program('head', {
      inputs: {
        states: { shape: [BATCH, this.stateSize] },
        action: { shape: [BATCH, blueprint.encoding.actionOffsets.length], type: 'int32' },
      },
      compute: (inputs, scope) => ({
        rewards: expectedRewards({ ...blueprint, scope }, inputs.states, inputs.action),
      }),
    });
    return (await program({ states, action })).rewards;
  }

  /** The reward of every one of `actions` in each state, state by state. */
  async rewardsOfAll(
    states: Float32Array,
    actions: Int32Array,
    checkpoint: Checkpoint,
  ): Promise<Float64Array> {
    const size = this.stateSize;
    const variables = this.#blueprint.encoding.actionOffsets.length;
    const actionCount = actions.length / variables;
    const rewards = new Float64Array((states.length / size) * actionCount);
    for (let start = 0; start < rewards.length; start += PAIRS_PER_RUN) {
      const pairs = Math.min(PAIRS_PER_RUN, rewards.length - start);
      const pairStates = new Float32Array(pairs * size);
      const pairActions = new Int32Array(pairs * variables);
      for (let pair = 0; pair < pairs; pair++) {
        const state = Math.floor((start + pair) / actionCount) * size;
        const action = ((start + pair) % actionCount) * variables;
        for (let i = 0; i < size; i++) pairStates[pair * size + i] = states[state + i];
        for (let i = 0; i < variables; i++) pairActions[pair * variables + i] = actions[action + i];
      }
      rewards.set(await this.rewards(pairStates, pairActions), start);
      await checkpoint();
    }
    return rewards;
  }

  /** The reward of each row's logged action. */
  predict(
    log: DecisionLog,
    encoded: EncodedLog,
    rows: Int32Array,
    checkpoint: Checkpoint,
  ): Promise<Float64Array> {
    return inPieces(log, rows, 1, checkpoint, async (piece) =>
      this.rewards(
        await this.states(log, encoded, piece, checkpoint),
        encodeActions(this.#blueprint.encoding, encoded.variables, piece),
      ),
    );
  }

  #program(key: number | 'head', network: Network): Promise<Program> {
    const program = this.#programs.get(key) ?? this.#compile(network);
    this.#programs.set(key, program);
    return program;
  }
}
