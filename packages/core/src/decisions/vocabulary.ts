import { type Categories, countLevels, levelFinder, recode } from '../categories.js';
import type { DecisionLog } from './decision-log.js';
import type { Feature } from './features.js';

/** The code of an empty cell, or of an open decision's action. */
export const MISSING = -1;
/** The code of a value that training never saw. */
export const UNSEEN = -2;

export interface DecisionVariable {
  readonly name: string;
  readonly levels: readonly string[];
}

/** The names that a model was trained on. Each list is commonest first. */
export interface Vocabulary {
  readonly features: readonly Feature[];
  readonly actions: readonly string[];
  readonly variables: readonly DecisionVariable[];
  readonly responses: readonly string[];
}

/** Values of one column that training never saw, and that score as unknown. */
export interface UnseenValues {
  readonly column: string;
  readonly values: readonly string[];
  readonly rows: number;
}

/** A log in a model's own codes: indices into its {@link Vocabulary}, `MISSING` or `UNSEEN`. */
export interface EncodedLog {
  /** For each feature, its numbers (NaN where missing) or its codes. */
  readonly features: readonly (Float64Array | Int32Array)[];
  readonly actions: Int32Array;
  readonly variables: readonly Int32Array[];
  /** `log.responses.sets`, recoded. Row `r` holds the set at `log.responses.codes[r]`. */
  readonly responseSets: readonly (readonly number[])[];
  readonly unseen: readonly UnseenValues[];
}

type Finder = (label: string) => number;

/** A feature that never changes need not be typed again: an empty cell takes the client's earlier value. */
function carryForward(
  { order, previous }: DecisionLog,
  values: Float64Array | Int32Array,
): Float64Array | Int32Array {
  const empty = values instanceof Int32Array ? MISSING : Number.NaN;
  let filled = values;
  for (const row of order) {
    if (previous[row] < 0 || !Object.is(filled[row], empty)) continue;
    if (filled === values) filled = values.slice();
    filled[row] = filled[previous[row]];
  }
  return filled;
}

/** Indexes a vocabulary once, and returns the function that puts logs into its codes. */
export function createLogEncoder(vocabulary: Vocabulary): (log: DecisionLog) => EncodedLog {
  const findFeature = vocabulary.features.map(({ levels }) => levels && levelFinder(levels));
  const findVariable = vocabulary.variables.map(({ levels }) => levelFinder(levels));
  const findAction = levelFinder(vocabulary.actions);
  const findResponse = levelFinder(vocabulary.responses);
  const lookUp = (labels: readonly string[], find: Finder): number[] =>
    labels.map(find).map((code) => (code < 0 ? UNSEEN : code));

  return (log) => {
    const unseen: UnseenValues[] = [];
    const encode = (column: string, categories: Categories, find: Finder): Int32Array => {
      const table = lookUp(categories.levels, find);
      if (table.includes(UNSEEN)) {
        const counts = countLevels(categories).filter((_, code) => table[code] === UNSEEN);
        const values = categories.levels.filter((_, code) => table[code] === UNSEEN);
        unseen.push({ column, values, rows: counts.reduce((sum, count) => sum + count) });
      }
      return recode(categories.codes, table);
    };

    const features = vocabulary.features.map(({ name, fixed }, index) => {
      const find = findFeature[index];
      const values = find
        ? encode(name, log.table.categories(name), find)
        : log.table.numbers(name);
      return fixed ? carryForward(log, values) : values;
    });
    const variables = vocabulary.variables.map(({ name }, index) =>
      log.variables[index]
        ? encode(name, log.variables[index], findVariable[index])
        : log.actions.codes,
    );
    const actions =
      variables.length === 1
        ? variables[0]
        : recode(log.actions.codes, lookUp(log.actions.levels, findAction));

    const { codes, sets, names } = log.responses;
    const responses = lookUp(names, findResponse);
    const responseSets = sets.map((set) => set.map((name) => responses[name]));
    if (responses.includes(UNSEEN)) {
      unseen.push({
        column: log.columns.responses as string,
        values: names.filter((_, name) => responses[name] === UNSEEN),
        rows: codes.filter((set) => set >= 0 && responseSets[set].includes(UNSEEN)).length,
      });
    }
    return { features, actions, variables, responseSets, unseen };
  };
}
