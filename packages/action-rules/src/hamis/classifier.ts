import { thin } from '@nextbest/core';
import { ascendingLevels } from '../data/attribute.js';
import type { Dataset } from '../data/dataset.js';

/** Detractor, Passive and Promoter. */
export const CLASS_COUNT = 3;
const DEEPEST = 5;
const SMALLEST_LEAF = 10;
/** A tree this shallow learns nothing more from further rows. */
const LARGEST_SAMPLE = 8000;

/** Surveys as the classifiers read them. */
export interface Surveys {
  /** Each row's class from 0 to 2, or -1. */
  readonly classes: Int32Array;
  readonly columns: readonly {
    readonly codes: Int32Array;
    readonly levelCount: number;
    /** Its levels from the lowest to the highest, if they have an order. */
    readonly ascending?: readonly number[];
  }[];
}

export function toSurveys({ attributes }: Dataset, classes: Int32Array): Surveys {
  const columns = attributes.map((attribute) => ({
    codes: attribute.codes,
    levelCount: attribute.levels.length,
    ascending: ascendingLevels(attribute),
  }));
  return { classes, columns };
}

/** The path to a leaf is a classification rule, which predicts the leaf's commonest class. */
export interface Classifier {
  /** By rule. */
  readonly predictions: readonly number[];
  /** The one rule that a row matches. */
  ruleOf(row: number): number;
}

interface Split {
  readonly codes: Int32Array;
  /** By code + 1: 1 where a row goes to the second branch. A missing value never does. */
  readonly goesOn: Uint8Array;
}

interface TreeNode {
  readonly split?: Split;
  readonly branches: readonly TreeNode[];
  readonly rule: number;
}

/** The sum of squared counts over their total: it rises as Gini impurity falls. */
function purity(a: number, b: number, c: number): number {
  return a + b + c < SMALLEST_LEAF ? -Infinity : (a * a + b * b + c * c) / (a + b + c);
}

function countClasses(codes: Int32Array, levels: number, classes: Int32Array, rows: Int32Array) {
  const counts = new Int32Array((levels + 1) * CLASS_COUNT);
  for (let at = 0; at < rows.length; at++) {
    counts[(codes[rows[at]] + 1) * CLASS_COUNT + classes[rows[at]]]++;
  }
  return counts;
}

/** The best of "at most this level" for ordered values, and "this level" for others. */
function bestSplit({ classes, columns }: Surveys, rows: Int32Array, totals: number[]) {
  let best: Split | undefined;
  let bestPurity = purity(totals[0], totals[1], totals[2]) + 1e-9;
  for (const { codes, levelCount, ascending } of columns) {
    const counts = countClasses(codes, levelCount, classes, rows);
    let [a, b, c] = [0, 0, 0];
    let chosen = -1;
    for (let step = 0; step < levelCount; step++) {
      const at = ((ascending?.[step] ?? step) + 1) * CLASS_COUNT;
      if (!ascending) a = b = c = 0;
      a += counts[at];
      b += counts[at + 1];
      c += counts[at + 2];
      const split = purity(a, b, c) + purity(totals[0] - a, totals[1] - b, totals[2] - c);
      if (split > bestPurity) [bestPurity, chosen] = [split, step];
    }
    if (chosen < 0) continue;
    best = { codes, goesOn: new Uint8Array(levelCount + 1) };
    for (const level of ascending?.slice(0, chosen + 1) ?? [chosen]) best.goesOn[level + 1] = 1;
  }
  return best;
}

function partition(rows: Int32Array, { codes, goesOn }: Split): [Int32Array, Int32Array] {
  const sorted = new Int32Array(rows.length);
  let [low, high] = [0, rows.length];
  for (let at = 0; at < rows.length; at++) {
    sorted[goesOn[codes[rows[at]] + 1] ? --high : low++] = rows[at];
  }
  return [sorted.subarray(0, low), sorted.subarray(low)];
}

/** A shallow decision tree (CART) for the NPS class. */
export function trainClassifier(surveys: Surveys, trainingRows: Int32Array): Classifier {
  const predictions: number[] = [];
  const grow = (rows: Int32Array, depth: number): TreeNode => {
    const totals = [0, 0, 0];
    for (let at = 0; at < rows.length; at++) totals[surveys.classes[rows[at]]]++;
    const split = depth < DEEPEST ? bestSplit(surveys, rows, totals) : undefined;
    const branches = split ? partition(rows, split).map((part) => grow(part, depth + 1)) : [];
    const rule = split ? -1 : predictions.push(totals.indexOf(Math.max(...totals))) - 1;
    return { split, branches, rule };
  };
  const root = grow(thin(trainingRows, LARGEST_SAMPLE), 0);
  return {
    predictions,
    ruleOf(row) {
      let node = root;
      while (node.split) node = node.branches[node.split.goesOn[node.split.codes[row] + 1]];
      return node.rule;
    },
  };
}
