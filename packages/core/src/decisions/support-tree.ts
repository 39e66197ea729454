import { indices } from '../indices.js';
import { binOf, quantileEdges, sortedSample, thin } from '../quantiles.js';
import type { Checkpoint } from '../task.js';
import type { DecisionLog } from './decision-log.js';
import { answer, type Fact } from './state-questions.js';
import { type EncodedLog, MISSING } from './vocabulary.js';

/**
 * A classification tree that predicts the logged action from the state. Its leaves are the
 * "similar states" of the logging policy. A split must pay its way under the Bayesian information
 * criterion, so a randomised log stays one leaf, in which every action is supported.
 */
export interface SupportNode {
  /** How often each level of the decision variable was tried in these states. */
  readonly tried: number[];
  readonly split?: Question & { readonly yes: SupportNode; readonly no: SupportNode };
}

interface Question {
  readonly fact: number;
  readonly value: number;
}

/** A fact over the sampled rows. Bin `b` stands for `values[b]`; one more bin holds the rest. */
interface BinnedFact {
  readonly isQuantity: boolean;
  readonly values: readonly number[];
  readonly bins: Uint8Array;
}

const LARGEST_SAMPLE = 60_000;
const BINS = 64;
const DEEPEST = 14;
/** Leaves hold a fiftieth of the sample, within these bounds, so that rare actions show in them. */
const LEAF_ROWS = { least: 10, most: 400 };

export async function growSupportTrees(
  facts: readonly Fact[],
  log: DecisionLog,
  encoded: EncodedLog,
  rows: Int32Array,
  levelCounts: readonly number[],
  checkpoint: Checkpoint,
): Promise<SupportNode[]> {
  const sample = thin(rows, LARGEST_SAMPLE);
  const binned: BinnedFact[] = [];
  for (const fact of facts) {
    binned.push(
      binFact(
        fact,
        new Float64Array(sample.length).map((_, i) => fact.read(log, encoded, sample[i])),
      ),
    );
    await checkpoint();
  }
  const leafRows = Math.min(Math.max(sample.length / 50, LEAF_ROWS.least), LEAF_ROWS.most);

  const trees: SupportNode[] = [];
  for (const [variable, levelCount] of levelCounts.entries()) {
    const levels = encoded.variables[variable];
    const labels = sample.map((row) => levels[row]);
    const grow = async (members: Int32Array, depth: number): Promise<SupportNode> => {
      await checkpoint();
      const tried = new Array<number>(levelCount).fill(0);
      const best = depth < DEEPEST && bestSplit(binned, labels, levelCount, members, leafRows);
      if (!best) return { tried };
      const { bins, isQuantity, values } = binned[best.fact];
      const isYes = (i: number): boolean =>
        isQuantity ? bins[i] <= best.bin : bins[i] === best.bin;
      const yes = await grow(members.filter(isYes), depth + 1);
      const no = await grow(
        members.filter((i) => !isYes(i)),
        depth + 1,
      );
      return { tried, split: { fact: best.fact, value: values[best.bin], yes, no } };
    };
    const root = await grow(indices(sample.length), 0);
    for (const row of rows) {
      for (
        let node: SupportNode | undefined = root;
        node;
        node = descend(node, facts, log, encoded, row)
      ) {
        node.tried[levels[row]]++;
      }
    }
    trees.push(root);
  }
  return trees;
}

/** The child that a row's state belongs to, or nothing at a leaf. */
export function descend(
  { split }: SupportNode,
  facts: readonly Fact[],
  log: DecisionLog,
  encoded: EncodedLog,
  row: number,
): SupportNode | undefined {
  if (!split) return undefined;
  const fact = facts[split.fact];
  return answer(fact, split.value, fact.read(log, encoded, row)) ? split.yes : split.no;
}

function binFact({ isQuantity }: Fact, actual: Float64Array): BinnedFact {
  const bins = new Uint8Array(actual.length);
  if (isQuantity) {
    const values = quantileEdges(sortedSample(actual, indices(actual.length)), BINS);
    const bin = (value: number): number =>
      Number.isNaN(value) ? values.length : binOf(values, value);
    return { isQuantity, values, bins: bins.map((_, i) => bin(actual[i])) };
  }
  // Codes run commonest first, so the ones that share the last bin are the rarest.
  const count = Math.min(
    actual.reduce((most, code) => Math.max(most, code), MISSING) - MISSING + 1,
    BINS,
  );
  const values = Array.from({ length: count }, (_, bin) => bin + MISSING);
  const bin = (code: number): number => (code < MISSING ? count : Math.min(code - MISSING, count));
  return { isQuantity, values, bins: bins.map((_, i) => bin(actual[i])) };
}

const xLogX = (x: number): number => (x > 0 ? x * Math.log(x) : 0);

function bestSplit(
  facts: readonly BinnedFact[],
  labels: Int32Array,
  levelCount: number,
  members: Int32Array,
  leafRows: number,
): { fact: number; bin: number } | undefined {
  const size = members.length;
  const totals = new Float64Array(levelCount);
  for (const i of members) totals[labels[i]]++;
  const present = indices(levelCount, (level) => totals[level] > 0);
  if (present.length < 2 || size < 2 * leafRows) return undefined;

  const unsplit = present.reduce((sum, level) => sum + xLogX(totals[level]), -xLogX(size));
  let bestGain = ((present.length - 1) / 2) * Math.log(size) + Math.log(facts.length * BINS);
  let best: { fact: number; bin: number } | undefined;
  for (const [fact, { isQuantity, values, bins }] of facts.entries()) {
    // One row of level counts for each bin; for a quantity, accumulated over the bins so far.
    const counts = new Float64Array((values.length + 1) * levelCount);
    for (let at = 0; at < size; at++)
      counts[bins[members[at]] * levelCount + labels[members[at]]]++;
    for (let bin = 0; bin < values.length; bin++) {
      let yesRows = 0;
      let likelihood = 0;
      for (const level of present) {
        const cell = bin * levelCount + level;
        if (isQuantity && bin > 0) counts[cell] += counts[cell - levelCount];
        yesRows += counts[cell];
        likelihood += xLogX(counts[cell]) + xLogX(totals[level] - counts[cell]);
      }
      const gain = likelihood - xLogX(yesRows) - xLogX(size - yesRows) - unsplit;
      if (gain > bestGain + 1e-6 && Math.min(yesRows, size - yesRows) >= leafRows) {
        bestGain = gain;
        best = { fact, bin };
      }
    }
  }
  return best;
}
