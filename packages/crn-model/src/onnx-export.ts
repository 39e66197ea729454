import type { ProfileConfig } from '@nextbest/core';
import { BATCH, exportOnnx, type Network, tf, type Weights } from '@nextbest/neural';
import type { Blueprint } from './blueprint.js';
import { memorySize, representClients, stateSize } from './client-representation.js';
import { eventSignature } from './events.js';
import { type FeatureEncoding, Slot, STEP } from './feature-encoding.js';
import { expectedRewards } from './reward-head.js';

/** One feature's column in the inputs `…Slots` and `…Numbers`. */
export interface OnnxFeature {
  /** `null` for the number of the decision in the client's history, from 1. */
  readonly name: string | null;
  readonly unknownSlot: number;
  readonly missingSlot: number;
  /** The slot of `levels[0]`, or of values up to `edges[0]`. The others follow it. */
  readonly firstSlot: number;
  readonly levels?: readonly string[];
  readonly edges?: readonly number[];
  readonly centre?: number;
  readonly scale?: number;
}

/** How to fill an exported model's inputs. The package's README gives the recipe. */
export interface OnnxEncoding {
  readonly fixed: readonly OnnxFeature[];
  readonly changing: readonly OnnxFeature[];
  /** The columns of `previousAction`. Level `i` has the slot `unknownSlot + 1 + i`. */
  readonly variables: readonly {
    readonly name: string;
    readonly levels: readonly string[];
    readonly unknownSlot: number;
  }[];
  readonly responses: readonly string[];
  /** `null` when the model does not take the previous reward. */
  readonly pastReward: { readonly centre: number; readonly scale: number } | null;
  readonly memorySize: number;
  /** The columns of the output `rewards`. */
  readonly actions: readonly string[];
}

export interface OnnxExport {
  /** The `.onnx` file. It holds `encoding` too, as JSON under the metadata key `encoding`. */
  readonly bytes: Uint8Array;
  readonly encoding: OnnxEncoding;
}

function describeEncoding(
  blueprint: Blueprint,
  { features, variables, responses, actions }: ProfileConfig,
): OnnxEncoding {
  const { fixed, changing, actionOffsets, rewards, pastRewards } = blueprint.encoding;
  const describe = ({
    feature,
    offset,
    size,
    hasMissing,
    quantity,
  }: FeatureEncoding): OnnxFeature => ({
    name: feature === STEP ? null : features[feature].name,
    unknownSlot: offset + Slot.unknown,
    missingSlot: offset + (hasMissing ? Slot.missing : Slot.unknown),
    firstSlot: offset + Slot.first,
    ...(quantity ?? { levels: features[feature].levels?.slice(0, size - Slot.first) }),
  });
  return {
    fixed: fixed.map(describe),
    changing: changing.map(describe),
    variables: variables.map((variable, at) => ({ ...variable, unknownSlot: actionOffsets[at] })),
    responses,
    pastReward: pastRewards ? { centre: rewards.mean, scale: rewards.deviation } : null,
    memorySize: memorySize(blueprint),
    actions,
  };
}

/** One step for a batch of clients: an event and the memory in, every action's reward and the memory out. */
export function exportCrn(
  blueprint: Blueprint,
  config: ProfileConfig,
  weights: Weights,
  actionSlots: Int32Array,
): OnnxExport {
  const count = config.actions.length;
  const network: Network = {
    inputs: {
      ...eventSignature(blueprint.encoding, BATCH),
      memory: { shape: [BATCH, memorySize(blueprint)] },
    },
    compute(inputs, scope) {
      const build = { ...blueprint, scope };
      const { states, memory } = representClients(build, inputs, 1);
      // Each state is repeated for every action. Adding to a column of zeros repeats the actions.
      const zeros = tf.mul(inputs.first, 0);
      const slots = tf.cast(
        tf.add(zeros, tf.tensor(Float32Array.from(actionSlots), [1, actionSlots.length])),
        'int32',
      );
      const rewards = expectedRewards(
        build,
        tf.reshape(tf.concat(Array(count).fill(states), 1), [-1, stateSize(blueprint)]),
        tf.reshape(slots, [-1, config.variables.length]),
      );
      return { rewards: tf.reshape(rewards, [-1, count]), states, nextMemory: memory };
    },
  };
  const encoding = describeEncoding(blueprint, config);
  return { bytes: exportOnnx(network, weights, { encoding: JSON.stringify(encoding) }), encoding };
}
