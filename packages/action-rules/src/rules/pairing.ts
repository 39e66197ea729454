import { grow } from '@nextbest/core';
import type { CompiledJob } from '../search/compile.js';
import { BLOCK_HEADER, blockSize, Half } from '../search/job.js';
import type { Problem } from '../search/problem.js';
import { Redundancy } from './redundancy.js';
import { RuleStore } from './rule-store.js';

/** A step ends after about this many candidates: a few milliseconds. */
const STEP = 1 << 16;
/** What looking up a half's subsets costs, in candidates. */
const HALF_COST = 16;

const Verdict = { held: 0, changed: 1, forbidden: 2 } as const;

/** `verdicts[rows[source item] + target item]` says what taking one to the other would be. */
function judgeTransitions(problem: Problem, { job, legends }: CompiledJob) {
  const [sources, targets] = legends;
  const [sourceStarts, targetStarts] = job.sides.map(({ firstItems }) => firstItems);
  const rows = new Int32Array(sources.levels.length);
  let verdicts = new Int32Array(256);
  let size = 0;
  job.branches.forEach((_, branch) => {
    const [first, end] = [targetStarts[branch], targetStarts[branch + 1]];
    for (let source = sourceStarts[branch]; source < sourceStarts[branch + 1]; source++) {
      const permits = problem.permits[sources.attributes[source]];
      const from = sources.levels[source];
      rows[source] = size - first;
      verdicts = grow(verdicts, size + end - first);
      for (let target = first; target < end; target++) {
        const to = targets.levels[target];
        const kind = from === to ? Verdict.held : Verdict.changed;
        verdicts[size++] = !permits || permits(from, to) ? kind : Verdict.forbidden;
      }
    }
  });
  return { rows, verdicts };
}

/** Joins the two sides of each block into action rules, and measures them. */
export class Pairing {
  #store = new RuleStore();
  /** Candidates with less confidence are of no interest. It may only rise. */
  floor = 0;
  /** Candidates seen so far. */
  candidates = 0;
  readonly #compat: boolean;
  readonly #rowCount: number;
  readonly #minUplift: number;
  readonly #transitions?: { rows: Int32Array; verdicts: Int32Array };
  readonly #redundancy?: Redundancy;

  #blocks: Int32Array = new Int32Array(0);
  /** Where the current block starts, and which of its sources is next. */
  #block = 0;
  #source = 0;
  /** By target of the current block: its confidence, and its offset in the store or 0. */
  #confidences = new Float64Array(64);
  #stored = new Int32Array(64);
  #leastTarget = 0;

  constructor(problem: Problem, compiled: CompiledJob, minUplift = -Infinity) {
    this.#minUplift = minUplift;
    this.#compat = problem.settings.compat;
    this.#rowCount = problem.roles.length;
    if (!this.#compat) this.#redundancy = new Redundancy();
    if (!this.#compat || problem.permits.some(Boolean)) {
      this.#transitions = judgeTransitions(problem, compiled);
    }
  }

  get store(): RuleStore {
    return this.#store;
  }

  /** Sends further rules to another store. */
  set store(store: RuleStore) {
    this.#store = store;
    this.#stored.fill(0);
  }

  get bytes(): number {
    return this.#store.bytes + (this.#redundancy?.bytes ?? 0);
  }

  load(blocks: Int32Array): void {
    this.#blocks = blocks;
    this.#block = 0;
    this.#source = 0;
  }

  /** Pairs some more of the loaded blocks, and says whether any are left. */
  step(): boolean {
    const blocks = this.#blocks;
    for (let work = 0; work < STEP && this.#block < blocks.length; ) {
      const targets = blocks[this.#block + 2];
      if (this.#source === 0) this.#startBlock();
      this.#pairSource();
      this.candidates += targets;
      work += targets + HALF_COST;
      if (++this.#source < blocks[this.#block + 1]) continue;
      this.#block += blockSize(blocks, this.#block);
      this.#source = 0;
    }
    return this.#block < blocks.length;
  }

  #startBlock(): void {
    const blocks = this.#blocks;
    const length = blocks[this.#block];
    const sources = blocks[this.#block + 1];
    const targets = blocks[this.#block + 2];
    if (targets > this.#stored.length) {
      this.#stored = grow(this.#stored, targets);
      this.#confidences = grow(this.#confidences, targets);
    }
    let half = this.#block + BLOCK_HEADER;
    let leastSource = 1;
    for (let source = 0; source < sources; source++, half += Half.items + length) {
      leastSource = Math.min(
        leastSource,
        blocks[half + Half.support] / blocks[half + Half.matching],
      );
    }
    this.#leastTarget = 1;
    this.#redundancy?.startBlock(length, targets);
    for (let target = 0; target < targets; target++, half += Half.items + length) {
      const confidence = blocks[half + Half.support] / blocks[half + Half.matching];
      this.#confidences[target] = confidence;
      this.#stored[target] = 0;
      this.#leastTarget = Math.min(this.#leastTarget, confidence);
      this.#redundancy?.addTarget(
        target,
        blocks,
        half,
        Math.max(this.floor, leastSource * confidence),
      );
    }
  }

  #pairSource(): void {
    const blocks = this.#blocks;
    const store = this.#store;
    const stored = this.#stored;
    const confidences = this.#confidences;
    const redundancy = this.#redundancy;
    const length = blocks[this.#block];
    const targets = blocks[this.#block + 2];
    const size = Half.items + length;
    const source = this.#block + BLOCK_HEADER + this.#source * size;
    const support = blocks[source + Half.support];
    const matching = blocks[source + Half.matching];
    const cu = support / matching;
    if (cu < this.floor) return;
    // Python's arithmetic is followed to the last bit. With two classes it is the same formula.
    const desiredBefore = this.#compat ? 1 - cu : blocks[source + Half.opposite] / matching;
    const rows = this.#compat ? support / cu : matching;

    redundancy?.setSource(blocks, source, Math.max(this.floor, cu * this.#leastTarget));
    store.reserve(targets);
    let kept = 0;
    let half = this.#block + BLOCK_HEADER + blocks[this.#block + 1] * size;
    for (let target = 0; target < targets; target++, half += size) {
      const cd = confidences[target];
      const confidence = cu * cd;
      if (confidence < this.floor) continue;
      if (this.#transitions) {
        const changed = this.#changed(this.#transitions, source, half, length);
        if (changed === undefined) continue;
        if (redundancy && (changed === 0 || redundancy.isRedundant(target, confidence, changed)))
          continue;
      }
      if (kept === 0) kept = this.#keep(false, source, length);
      if (stored[target] === 0) stored[target] = this.#keep(true, half, length);
      const uplift = ((cd - desiredBefore) * rows) / this.#rowCount;
      if (uplift >= this.#minUplift) store.add(kept, stored[target], confidence, uplift);
    }
  }

  /** A bit for each attribute that changes between two halves; undefined if one may not. */
  #changed(
    { rows, verdicts }: { rows: Int32Array; verdicts: Int32Array },
    source: number,
    target: number,
    length: number,
  ): number | undefined {
    const blocks = this.#blocks;
    let changed = 0;
    for (let at = Half.items; at < Half.items + length; at++) {
      const verdict = verdicts[rows[blocks[source + at]] + blocks[target + at]];
      if (verdict === Verdict.forbidden) return undefined;
      changed |= verdict << (at - Half.items);
    }
    return changed;
  }

  #keep(isTarget: boolean, half: number, length: number): number {
    this.#redundancy?.remember(isTarget, this.#blocks, half);
    return this.#store.addHalf(this.#blocks, half, length);
  }
}
