import { type ActionRule, HIGHER, NextbestError, quote, type Table } from '@nextbest/core';
import { type Attribute, readAttribute, readClasses, requireLevel } from '../data/attribute.js';
import { bitsWhere } from '../data/bits.js';
import type { RuleBook } from './rule-book.js';

interface IndexedColumn {
  readonly attribute: Attribute;
  readonly equal: Map<string, Int32Array>;
  readonly above: Map<string, Int32Array>;
}

/** Finds the rows that match rules, as bitsets. Each condition's is built once, on first use. */
export class RowIndex {
  readonly #read: (column: string) => Attribute;
  readonly #words: number;
  readonly #columns = new Map<string, IndexedColumn>();

  constructor(rowCount: number, read: (column: string) => Attribute) {
    this.#words = Math.ceil(rowCount / 32);
    this.#read = read;
  }

  /** An index of a table, whose columns are read as the book's were. */
  static of(table: Table, { scales, compat }: RuleBook): RowIndex {
    return new RowIndex(table.rowCount, (column) =>
      readAttribute(table, scales.find((scale) => scale.column === column) ?? { column }, compat),
    );
  }

  /** The rows that match a rule before its changes, among `within` or all. */
  before(rule: ActionRule, within?: Int32Array): Int32Array {
    const changes = Object.entries(rule.changes).map(([name, [from]]) => this.#equal(name, from));
    return this.#intersect(rule, changes, within);
  }

  /** The rows that match a rule after its changes. */
  after(rule: ActionRule): Int32Array {
    const changes = Object.entries(rule.changes).map(([name, [from, to]]) => {
      const { attribute } = this.#column(name);
      // A column may hold the label "higher" itself, as a level of education does.
      const isValue = to !== HIGHER || attribute.levelOf(to) >= 0;
      return isValue ? this.#equal(name, to) : this.#above(name, from);
    });
    return this.#intersect(rule, changes);
  }

  #intersect(rule: ActionRule, changes: Int32Array[], within?: Int32Array): Int32Array {
    const rows = within?.slice() ?? new Int32Array(this.#words).fill(-1);
    const stable = Object.entries(rule.stable).map(([name, value]) => this.#equal(name, value));
    for (const bits of [...stable, ...changes]) {
      for (let word = 0; word < rows.length; word++) rows[word] &= bits[word];
    }
    return rows;
  }

  #column(name: string): IndexedColumn {
    let column = this.#columns.get(name);
    if (!column) {
      column = { attribute: this.#read(name), equal: new Map(), above: new Map() };
      this.#columns.set(name, column);
    }
    return column;
  }

  #equal(name: string, label: string): Int32Array {
    const { attribute, equal } = this.#column(name);
    if (!equal.has(label)) {
      const wanted = attribute.levelOf(label);
      const marks = attribute.levels.map((_, level) => level === wanted);
      equal.set(label, bitsWhere(attribute.codes, marks));
    }
    return equal.get(label) as Int32Array;
  }

  #above(name: string, label: string): Int32Array {
    const { attribute, above } = this.#column(name);
    const { codes, levels, rankOf } = attribute;
    if (!rankOf) {
      const problem = `its values have no order, so none is higher than ${quote(label)}.`;
      throw new NextbestError('unordered-column', problem, { column: name });
    }
    if (!above.has(label)) {
      const marks = levels.map((level) => rankOf(level) > rankOf(label));
      above.set(label, bitsWhere(codes, marks));
    }
    return above.get(label) as Int32Array;
  }
}

/** Rules with the same key match the same rows before their changes. */
export function sourceKey({ stable, changes }: ActionRule): string {
  return JSON.stringify([stable, Object.entries(changes).map(([name, [from]]) => [name, from])]);
}

/** Rules with the same key match the same rows after their changes. */
export function targetKey({ stable, changes }: ActionRule): string {
  const ends = Object.entries(changes).map(([name, [from, to]]) =>
    to === HIGHER ? [name, to, from] : [name, to],
  );
  return JSON.stringify([stable, ends]);
}

/** The rows of a book's two classes, and all those that its confidences count. */
export function classBits(
  table: Table,
  { target, from, to, compat }: RuleBook,
): Record<'undesired' | 'desired' | 'counted', Int32Array> {
  const classes = readClasses(table, target, [from, to], compat);
  const [undesired, desired] = [from, to].map((label) => classes.levelOf(label));
  // New rows may lack one class. If they lack both, their classes are named in some other way.
  if (desired < 0) requireLevel(classes, from, 'class', table.source.file);
  const where = (keep: (level: number) => boolean): Int32Array =>
    bitsWhere(classes.codes, Array.from(classes.levels.keys(), keep));
  return {
    undesired: where((level) => level === undesired),
    desired: where((level) => level === desired),
    counted: where((level) => !compat || level === undesired || level === desired),
  };
}
