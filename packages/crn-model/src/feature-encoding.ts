import {
  countLevels,
  NextbestError,
  quantileEdges,
  sortedSample,
  type TrainingSet,
} from '@nextbest/core';

/** Slots that every feature has, before those of its categories or bins. */
export const Slot = { unknown: 0, missing: 1, first: 2 } as const;

/**
 * Each feature enters the network twice: as a slot in an embedding table, which can learn any
 * shape, and as one number, which carries its order. A category's number is always 0.
 */
export interface FeatureEncoding {
  /** Its index among the profile's features; `STEP` for the place in the client's history. */
  readonly feature: number;
  /** Its first row in the embedding table. */
  readonly offset: number;
  /** How many slots it has. */
  readonly size: number;
  /** Whether training saw empty cells. If not, they score as unknown. */
  readonly hasMissing: boolean;
  /** For a quantity: its bin is the count of edges below it, its number asinh((x - centre) / scale). */
  readonly quantity?: {
    readonly edges: readonly number[];
    readonly centre: number;
    readonly scale: number;
  };
}

export const STEP = -1;

export interface Encoding {
  /** Features that do not change for a client. They set the first memory. */
  readonly fixed: readonly FeatureEncoding[];
  /** Never empty: the step is one of them. */
  readonly changing: readonly FeatureEncoding[];
  readonly slotCount: number;
  /** For each decision variable, its first row in the action table: unknown, then each level. */
  readonly actionOffsets: readonly number[];
  readonly actionSlotCount: number;
  readonly responseCount: number;
  /** The network predicts where between these a reward lies. */
  readonly rewards: {
    readonly low: number;
    readonly high: number;
    readonly mean: number;
    readonly deviation: number;
  };
  readonly pastRewards: boolean;
}

/** Fine bins pay only on large logs: their number is the square of the rows over this. */
const ROWS_FOR_BINS = 20_000;
const MOST_BINS = 255;
/** Rarer categories share the unknown slot, which teaches it what a rare one is like. */
const FEWEST_ROWS_PER_CATEGORY = 5;
const MOST_RESPONSES = 1000;

/** Learns the encoding from the training rows alone. */
export function fitEncoding({ log, profile, encoded, trainRows }: TrainingSet): Encoding {
  const { features, variables, responses, rewardKind, pastRewards } = profile.config;
  if (responses.length > MOST_RESPONSES) {
    throw new NextbestError(
      'too-large',
      `it has ${responses.length} different responses; the limit is ${MOST_RESPONSES}. Is it free text?`,
      { file: log.table.source.file, column: log.columns.responses },
    );
  }
  let slotCount = 0;
  const encode = (feature: number): FeatureEncoding => {
    const values =
      feature === STEP
        ? Float64Array.from(log.positions, (at) => at + 1)
        : encoded.features[feature];
    const described =
      values instanceof Float64Array
        ? describeQuantity(values, trainRows)
        : describeCategories(values, features[feature].levels ?? [], trainRows);
    slotCount += described.size;
    return { feature, offset: slotCount - described.size, ...described };
  };
  const indices = [...features.keys()];
  const fixed = indices.filter((index) => features[index].fixed).map(encode);
  const changing = [STEP, ...indices.filter((index) => !features[index].fixed)].map(encode);

  let actionSlotCount = 0;
  const actionOffsets = variables.map(({ levels }) => {
    actionSlotCount += levels.length + 1;
    return actionSlotCount - levels.length - 1;
  });
  const moments = describeValues(log.rewards, trainRows);
  const rewards = rewardKind === 'amount' ? moments : { ...moments, low: 0, high: 1 };
  return {
    fixed,
    changing,
    slotCount,
    actionOffsets,
    actionSlotCount,
    responseCount: responses.length,
    rewards,
    pastRewards,
  };
}

type Described = Omit<FeatureEncoding, 'feature' | 'offset'>;

function describeQuantity(values: Float64Array, rows: Int32Array): Described {
  const sorted = sortedSample(values, rows);
  const at = (share: number): number => sorted[Math.floor(share * (sorted.length - 1))] ?? 0;
  const edges = quantileEdges(
    sorted,
    Math.min(Math.ceil((rows.length / ROWS_FOR_BINS) ** 2), MOST_BINS),
  );
  // About one standard deviation for bell-shaped values, and never 0 for mostly equal ones.
  const scale = (at(0.84) - at(0.16)) / 2 || (at(0.99) - at(0.01)) / 2 || at(1) - at(0) || 1;
  return {
    size: Slot.first + edges.length + 1,
    hasMissing: rows.some((row) => Number.isNaN(values[row])),
    quantity: { edges, centre: at(0.5), scale },
  };
}

function describeCategories(
  codes: Int32Array,
  levels: readonly string[],
  rows: Int32Array,
): Described {
  // Levels run commonest first, so the ones that get a slot are the leading ones.
  const common = countLevels({ codes, levels }, rows).filter(
    (count) => count >= FEWEST_ROWS_PER_CATEGORY,
  );
  return { size: Slot.first + common.length, hasMissing: rows.some((row) => codes[row] < 0) };
}

function describeValues(values: Float64Array, rows: Int32Array): Encoding['rewards'] {
  const over = (fold: (total: number, value: number) => number, start: number): number =>
    rows.reduce((total, row) => fold(total, values[row]), start);
  const mean = over((sum, value) => sum + value, 0) / rows.length;
  const deviation = Math.sqrt(over((sum, value) => sum + (value - mean) ** 2, 0) / rows.length);
  return { low: over(Math.min, Infinity), high: over(Math.max, -Infinity), mean, deviation };
}
