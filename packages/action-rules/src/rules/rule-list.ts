import { type ActionRule, HIGHER } from '@nextbest/core';
import type { Dataset } from '../data/dataset.js';
import { ANY_HIGHER } from '../data/transitions.js';
import type { CompiledJob } from '../search/compile.js';
import { Half } from '../search/job.js';
import { confidence, halfConfidence, type RuleMeasure } from './measures.js';
import type { Rules } from './rule-store.js';

/** Assigning to `__proto__` would set the prototype instead. */
function put<T>(record: Record<string, T>, key: string, value: T): void {
  if (key !== '__proto__') record[key] = value;
  else
    Object.defineProperty(record, key, {
      value,
      enumerable: true,
      writable: true,
      configurable: true,
    });
}

/** Turns one of some stored rules into an object. */
export type RuleReader = (rules: Rules, rule: number) => ActionRule;

export function ruleReader(
  dataset: Dataset,
  { legends }: CompiledJob,
  uplift: RuleMeasure,
): RuleReader {
  const { stableCount } = dataset;
  const { attributes } = legends[0];
  const names = attributes.map((attribute) => dataset.attributes[attribute].name);
  const [froms, tos] = legends.map((legend) =>
    legend.levels.map((level, item) =>
      level === ANY_HIGHER ? HIGHER : dataset.attributes[legend.attributes[item]].levels[level],
    ),
  );
  const positions = new Int32Array(dataset.attributes.length);

  return ({ halves, pairs }, rule) => {
    const source = pairs[2 * rule];
    const target = pairs[2 * rule + 1];
    const length = halves[source - 1];
    // The search has an order of its own. A rule lists its attributes as the user did.
    for (let next = 0; next < length; next++) {
      const attribute = attributes[halves[source + Half.items + next]];
      let at = next;
      for (; at > 0 && attributes[halves[source + positions[at - 1]]] > attribute; at--) {
        positions[at] = positions[at - 1];
      }
      positions[at] = Half.items + next;
    }
    const stable: Record<string, string> = {};
    const changes: Record<string, [string, string]> = {};
    for (let at = 0; at < length; at++) {
      const item = halves[source + positions[at]];
      if (attributes[item] < stableCount) put(stable, names[item], froms[item]);
      else put(changes, names[item], [froms[item], tos[halves[target + positions[at]]]]);
    }
    return {
      stable,
      changes,
      undesiredSupport: halves[source + Half.support],
      undesiredConfidence: halfConfidence(halves, source),
      desiredSupport: halves[target + Half.support],
      desiredConfidence: halfConfidence(halves, target),
      confidence: confidence(halves, source, target),
      uplift: uplift(halves, source, target),
    };
  };
}

/**
 * Rules, best first. They are held as pairs of shared halves, at a few percent of the memory of
 * objects, and each becomes an object as it is read. `[...rules]` is a plain array.
 */
export class RuleList implements Iterable<ActionRule> {
  readonly length: number;
  readonly #read: (index: number) => ActionRule;

  constructor(length: number, read: (index: number) => ActionRule) {
    this.length = length;
    this.#read = read;
  }

  /** Like an array's: a negative index counts from the end. */
  at(index: number): ActionRule | undefined {
    return this.slice(index, index + 1 || undefined)[0];
  }

  /** Like an array's. */
  slice(start = 0, end: number = this.length): ActionRule[] {
    const [first, last] = [start, end].map((index) =>
      index < 0
        ? Math.max(0, this.length + Math.trunc(index))
        : Math.min(Math.trunc(index), this.length),
    );
    return Array.from({ length: Math.max(0, last - first) }, (_, at) => this.#read(first + at));
  }

  *[Symbol.iterator](): Iterator<ActionRule> {
    for (let index = 0; index < this.length; index++) yield this.#read(index);
  }

  toJSON(): ActionRule[] {
    return this.slice();
  }

  [Symbol.for('nodejs.util.inspect.custom')](): object {
    return { length: this.length, best: this.slice(0, 3) };
  }
}
