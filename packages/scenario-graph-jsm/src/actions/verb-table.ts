import { labelKey, NextbestError, quote, type TableInput, toTable } from '@nextbest/core';
import { closest } from 'fastest-levenshtein';
import { EVERYDAY_VERBS } from './lexicon.js';

/** An action's attribute values. `null` is the wildcard, which is distinct from 0. */
export type AttributeValues = readonly (string | number | null)[];

/** Keeps each value on which the two agree, and puts the wildcard elsewhere. */
export function generaliseValues(a: AttributeValues, b: AttributeValues): AttributeValues {
  return a.map((value, i) => (value === b[i] ? value : null));
}

export function isAsGeneral(general: AttributeValues, specific: AttributeValues): boolean {
  return general.every((value, i) => value === null || value === specific[i]);
}

/** `Bring attention` and `bring_attention` are one verb. */
const verbKey = (verb: string): string => labelKey(verb).replace(/[\s_-]+/g, '_');

export type VerbEntry = readonly [verb: string, values: AttributeValues];

/** Communicative actions and their attribute values. */
export class VerbTable {
  readonly attributes: readonly string[];
  readonly entries: readonly VerbEntry[];
  readonly #values: ReadonlyMap<string, AttributeValues>;

  constructor(attributes: readonly string[], entries: readonly VerbEntry[]) {
    if (attributes.length === 0 || entries.length === 0) {
      throw new NextbestError('bad-verbs', 'a verb table needs a verb and an attribute.');
    }
    for (const [verb, values] of entries) {
      if (values.length === attributes.length && !values.includes(null)) continue;
      throw new NextbestError(
        'bad-verbs',
        `the verb ${quote(verb)} needs one value for each of ${attributes.join(', ')}.`,
      );
    }
    this.attributes = attributes;
    this.#values = new Map(entries.map(([verb, values]) => [verbKey(verb), values]));
    this.entries = [...this.#values];
  }

  /** From a table with a `verb` column and one column for each attribute. */
  static from(input: TableInput): VerbTable {
    const table = toTable(input);
    const verbColumn = table.require('verb');
    const attributes = table.names.filter((name) => name !== verbColumn);
    const seen = new Set<string>();
    const entries = Array.from({ length: table.rowCount }, (_, row): VerbEntry => {
      const empty = table.names.find((name) => table.cell(row, name) === null);
      if (empty) throw new NextbestError('bad-verbs', 'this is empty.', table.place(row, empty));
      const verb = verbKey(String(table.cell(row, verbColumn)));
      if (seen.has(verb)) {
        const place = table.place(row, verbColumn);
        throw new NextbestError('bad-verbs', `${quote(verb)} is listed twice.`, place);
      }
      seen.add(verb);
      return [verb, attributes.map((name) => table.cell(row, name))];
    });
    return new VerbTable(attributes, entries);
  }

  get verbs(): string[] {
    return [...this.#values.keys()];
  }

  /** A table with these verbs added or redefined. */
  with(verbs: Readonly<Record<string, AttributeValues>>): VerbTable {
    return new VerbTable(this.attributes, [...this.entries, ...Object.entries(verbs)]);
  }

  has(verb: string): boolean {
    return this.#values.has(verbKey(verb));
  }

  /** The table's spelling of a verb. An unknown one is an error that suggests the nearest, in sense or spelling. */
  require(verb: string): string {
    const key = verbKey(verb);
    if (this.#values.has(key)) return key;
    const synonym = EVERYDAY_VERBS.get(key);
    const nearest = synonym && this.has(synonym) ? synonym : closest(key, this.verbs);
    throw new NextbestError(
      'unknown-verb',
      `the verb ${quote(verb)} is not in the verb table. Did you mean ${quote(nearest)}?`,
      { value: verb },
    );
  }

  valuesOf(verb: string): AttributeValues {
    return this.#values.get(verb) ?? (this.#values.get(this.require(verb)) as AttributeValues);
  }

  /** What the verbs have in common. */
  generalise(verb: string, ...others: string[]): AttributeValues {
    return others
      .map((other) => this.valuesOf(other))
      .reduce(generaliseValues, this.valuesOf(verb));
  }

  /** The verbs that a generalised action stands for. */
  verbsUnder(values: AttributeValues): string[] {
    return this.entries.filter(([, own]) => isAsGeneral(values, own)).map(([verb]) => verb);
  }

  /** The share of attributes on which two verbs agree. */
  similarity(a: string, b: string): number {
    return this.generalise(a, b).filter((value) => value !== null).length / this.attributes.length;
  }

  /** Every pair's similarity, in the order of {@link verbs}. */
  similarityMatrix(): number[][] {
    const { verbs } = this;
    return verbs.map((a) => verbs.map((b) => this.similarity(a, b)));
  }
}
