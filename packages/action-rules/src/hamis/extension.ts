import { type Checkpoint, type Neighbour, type Random, thin } from '@nextbest/core';
import { CLASS_COUNT, type Surveys, trainClassifier } from './classifier.js';

const FOLDS = 3;
const LARGEST_TEST = 4000;
/** After this many neighbours have been turned down, the rest are too far away to try. */
const MOST_REFUSALS = 12;

export interface Company {
  readonly name: string;
  readonly nps: number;
  readonly rows: Int32Array;
}

function join(parts: readonly Int32Array[]): Int32Array {
  const rows = new Int32Array(parts.reduce((size, part) => size + part.length, 0));
  parts.reduce((start, part) => {
    rows.set(part, start);
    return start + part.length;
  }, 0);
  return rows;
}

/** The mean F1 of the classes, by cross-validation on `folds`, with `borrowed` in every training. */
function fScore(surveys: Surveys, folds: Int32Array[], borrowed: Int32Array[]): number {
  const [actual, predicted, right] = [0, 1, 2].map(() => new Float64Array(CLASS_COUNT));
  for (const fold of folds) {
    const training = join([...folds.filter((other) => other !== fold), ...borrowed]);
    const classifier = trainClassifier(surveys, training);
    for (const row of thin(fold, LARGEST_TEST)) {
      const prediction = classifier.predictions[classifier.ruleOf(row)];
      actual[surveys.classes[row]]++;
      predicted[prediction]++;
      if (prediction === surveys.classes[row]) right[prediction]++;
    }
  }
  const present = [...actual.keys()].filter((kind) => actual[kind] > 0);
  const f1 = (kind: number): number => (2 * right[kind]) / (actual[kind] + predicted[kind]);
  return present.reduce((sum, kind) => sum + f1(kind), 0) / present.length;
}

export interface Extension {
  readonly fScore: number;
  readonly neighbours: Neighbour[];
  readonly extendedRows: Int32Array;
}

/**
 * HAMIS (Kuang, Raś and Daniel 2015) with the paper's limit (section 2.11): takes `candidates` in
 * turn, and merges one whose NPS is higher unless the F-score on the company's own surveys suffers.
 */
export async function extendCompany(
  surveys: Surveys,
  company: Company,
  candidates: readonly (Company & { readonly distance: number })[],
  {
    maxNeighbours,
    random,
    checkpoint,
  }: { maxNeighbours: number; random: Random; checkpoint: Checkpoint },
): Promise<Extension> {
  const shuffled = random.shuffle(company.rows.slice());
  const edge = (fold: number): number => Math.ceil((shuffled.length * fold) / FOLDS);
  const folds = Array.from({ length: FOLDS }, (_, fold) =>
    shuffled.slice(edge(fold), edge(fold + 1)).sort(),
  );
  const alone = fScore(surveys, folds, []);
  const borrowed: Int32Array[] = [];
  const neighbours: Neighbour[] = [];
  let current = alone;
  for (const { name, nps, rows, distance } of candidates) {
    if (borrowed.length >= maxNeighbours || neighbours.length - borrowed.length >= MOST_REFUSALS)
      break;
    if (nps <= company.nps) continue;
    const score = fScore(surveys, folds, [...borrowed, rows]);
    const merged = score >= current;
    neighbours.push({ company: name, nps, distance, fScore: score, merged });
    if (merged) {
      borrowed.push(rows);
      current = score;
    }
    await checkpoint();
  }
  return { fScore: alone, neighbours, extendedRows: join([company.rows, ...borrowed]).sort() };
}
