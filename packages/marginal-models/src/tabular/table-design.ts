import {
  chooseFeatures,
  type Feature,
  type FeatureOptions,
  type LeftOutColumn,
  levelFinder,
  recode,
  Table,
  toDecisionLog,
} from '@nextbest/core';
import { type Design, writeColumn } from '../boosting/design.js';

export type TableFeature = Omit<Feature, 'fixed'>;

/** Decides which columns are features, and of what kind, by the rules that decision logs follow. */
export function chooseTableFeatures(
  table: Table,
  rows: Int32Array,
  options: FeatureOptions,
): { features: TableFeature[]; leftOut: LeftOutColumn[] } {
  const named = (names: readonly string[] = []): string[] =>
    names.map((name) => table.require(name));
  const [ignored, categorical] = [named(options.ignore), named(options.categorical)];
  const isNumbers = (name: string): boolean =>
    table.column(name) instanceof Float64Array && !categorical.includes(name);
  const kept = table.names.filter((name) => !ignored.includes(name));
  const numbers = kept.filter(isNumbers);
  // A log in which no column has a role, so that one called "action" or "step" is a feature too.
  const text = kept.every(isNumbers)
    ? { features: [], leftOut: [] }
    : chooseFeatures(
        { ...toDecisionLog(new Table([['', new Float64Array(table.rowCount)]])), table },
        rows,
        { ...options, ignore: [...ignored, ...numbers] },
      );
  const features = [
    ...numbers.map((name) => ({ name })),
    ...text.features.map(({ name, levels }) => ({ name, levels })),
  ];
  // Sorted, so that the order of the columns does not change the model.
  features.sort((a, b) => (a.name.toLowerCase() < b.name.toLowerCase() ? -1 : 1));
  return { features, leftOut: text.leftOut };
}

/** Indexes the features' levels once, and returns the function that finds them in a table by name. */
export function createTableReader(features: readonly TableFeature[]): (table: Table) => Design {
  const finders = features.map(({ levels }) => levels && levelFinder(levels));
  const levelCounts = features.map(({ levels }) => levels?.length);
  return (table) => {
    const columns = features.map(({ name }, feature) => {
      const find = finders[feature];
      if (!find) return table.numbers(name);
      const { codes, levels } = table.categories(name);
      return recode(codes, levels.map(find));
    });
    return {
      levelCounts,
      write(rows, { values, stride }) {
        for (const [feature, column] of columns.entries()) {
          writeColumn(column, rows, values, feature * stride);
        }
      },
    };
  };
}
