import type { ActionRule, RuleSearchOptions, RuleThresholds } from './action-rule.js';
import type { TableInput } from './table.js';
import type { TaskOptions } from './task.js';

/** A binary tree of companies. `height` is the mean semantic distance between its two branches. */
export type Dendrogram =
  | { readonly company: string }
  | { readonly height: number; readonly children: readonly [Dendrogram, Dendrogram] };

/** A company with a higher NPS that HAMIS tried as an extension of another. */
export interface Neighbour {
  readonly company: string;
  /** In points, from -100 to 100. */
  readonly nps: number;
  /** The semantic distance between the two companies, from 0 to 1. */
  readonly distance: number;
  /** The F-score on the company's own surveys once this neighbour's are added to the training. */
  readonly fScore: number;
  /** False when the F-score suffered. */
  readonly merged: boolean;
}

/** A company's rules for one pair of classes, mined from its own and its neighbours' surveys. */
export interface MoveRules {
  readonly from: string;
  readonly to: string;
  /** Best first. */
  readonly rules: readonly ActionRule[];
  readonly thresholds: RuleThresholds;
  /** Why there are no rules, when there are none. */
  readonly advice?: string;
  /** The company's own surveys of class `from` that match a rule before its changes, as table rows. */
  coveredRows(rule: ActionRule): Int32Array;
}

export interface CompanyRules {
  readonly company: string;
  /** In points, from -100 to 100. */
  readonly nps: number;
  /** The company's own surveys of a known class, as rows of the table, ascending. */
  readonly rows: Int32Array;
  /** Those and the merged neighbours' surveys, ascending: what the rules were mined from. */
  readonly extendedRows: Int32Array;
  /** The F-score of a classifier trained on the company's own surveys. */
  readonly fScore: number;
  /** Every neighbour that was tried, nearest first. */
  readonly neighbours: readonly Neighbour[];
  readonly moves: readonly MoveRules[];
}

/** The companies of one survey type and period. Either is absent when its column was not named. */
export interface SegmentRules {
  readonly surveyType?: string;
  readonly period?: string;
  readonly dendrogram: Dendrogram;
  /** Those with at least one survey of a known class, by name. */
  readonly companies: readonly CompanyRules[];
}

/** Rows that lack a company, a class, or a survey type or period that was named, are left out. */
export interface CompanyMiningOptions extends RuleSearchOptions, TaskOptions {
  readonly company: string;
  readonly surveyType?: string;
  /** A column of period labels, such as `2016` or `2016-Q1`. */
  readonly period?: string;
  /** The values of `target`. Default Detractor, Passive and Promoter. */
  readonly classes?: readonly [detractor: string, passive: string, promoter: string];
  /** Default: Detractor to Promoter, Passive to Promoter, and Detractor to Passive. */
  readonly moves?: readonly (readonly [from: string, to: string])[];
  /** How many neighbours may extend a company. Default 3; 0 mines each company by itself. */
  readonly maxNeighbours?: number;
  readonly seed?: number;
}

/** Mines every company, survey type and period. `mineCompanies` of `action-rules` is one. */
export type CompanyMiner = (
  surveys: TableInput,
  options: CompanyMiningOptions,
) => Promise<readonly SegmentRules[]>;
