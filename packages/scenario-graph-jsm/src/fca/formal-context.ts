import { Bitset, mergeSpellings, NextbestError, type TableInput, toTable } from '@nextbest/core';
import type { VerbTable } from '../actions/verb-table.js';

/** Objects, attributes, and which object has which. */
export interface FormalContext {
  readonly objects: readonly string[];
  readonly attributes: readonly string[];
  /** For each object, the places of its attributes. */
  readonly rows: readonly (readonly number[])[];
}

const MOST_CELLS = 2e9;

/** A context from each object's name and the names of its attributes. */
export function createContext(
  entries: Iterable<readonly [object: string, attributes: Iterable<string>]>,
): FormalContext {
  const places = new Map<string, number>();
  const placeOf = (attribute: string): number => {
    if (!places.has(attribute)) places.set(attribute, places.size);
    return places.get(attribute) as number;
  };
  const objects: string[] = [];
  const rows: number[][] = [];
  for (const [object, attributes] of entries) {
    objects.push(object);
    rows.push([...attributes].map(placeOf));
  }
  return { objects, attributes: [...places.keys()], rows };
}

export function checkContext({ objects, attributes, rows }: FormalContext): void {
  if (objects.length * attributes.length > MOST_CELLS) {
    throw new NextbestError(
      'too-large',
      `${objects.length} objects times ${attributes.length} attributes is more than the limit of two billion.`,
    );
  }
  const isPlace = (at: number): boolean =>
    Number.isInteger(at) && at >= 0 && at < attributes.length;
  if (rows.length !== objects.length || !rows.every((row) => row.every(isPlace))) {
    throw new NextbestError(
      'bad-context',
      'a context needs one row for each object, holding places of attributes.',
    );
  }
}

/** For each attribute, the objects that have it. */
export function columnsOf({ attributes, rows }: FormalContext): Bitset[] {
  const columns = attributes.map(() => new Bitset(rows.length));
  for (const [object, row] of rows.entries())
    for (const attribute of row) columns[attribute].add(object);
  return columns;
}

const YES = /^(1|x|true|yes|y)$/i;
const NO = /^(0|\.|false|no|n)$/i;

/**
 * A table as a context, with a row for each object. A column of yes and no, 1 and 0, or crosses is
 * one attribute. Any other gives one for each of its values, such as `colour=red`.
 */
export function tableContext(
  input: TableInput,
  options: { readonly name?: string } = {},
): FormalContext {
  const table = toTable(input);
  const name = options.name === undefined ? undefined : table.require(options.name);
  const attributes: string[] = [];
  const rows = Array.from({ length: table.rowCount }, (): number[] => []);
  for (const column of table.names.filter((own) => own !== name)) {
    const { codes, levels } = mergeSpellings(table.categories(column));
    const isFlag = levels.every((level) => YES.test(level) || NO.test(level));
    const flag = isFlag ? attributes.push(column) - 1 : -1;
    const places = levels.map((level) => {
      if (isFlag) return YES.test(level) ? flag : -1;
      return attributes.push(`${column}=${level}`) - 1;
    });
    for (const [row, code] of codes.entries()) if (places[code] >= 0) rows[row].push(places[code]);
  }
  const objects = rows.map((_, row) => String((name && table.cell(row, name)) ?? row + 1));
  return { objects, attributes, rows };
}

/** The verbs as objects, with an attribute for each value. Its concepts are the generalised actions. */
export function verbContext({ attributes, entries }: VerbTable): FormalContext {
  return createContext(
    entries.map(([verb, values]) => [verb, values.map((value, i) => `${attributes[i]}=${value}`)]),
  );
}
