import type { Dendrogram } from '@nextbest/core';
import type { Attractiveness, Feasibility } from '../attractiveness.js';
import type { Aspects } from '../comments/aspects.js';
import type { MetaNode } from '../nodes/describe-node.js';
import type { Nps, Scale } from '../surveys/nps.js';
import type { LeftOut } from '../surveys/surveys.js';
import type { InfluenceMatrix } from '../triggering/influence-matrix.js';
import type { MetaAction } from './meta-actions.js';

export interface RuleInWords {
  readonly text: string;
  /** As mined, before any adjustment. */
  readonly confidence: number;
  /** The customers for whom it is the best rule, and their part of the impact. */
  readonly customers: number;
  readonly npsImpact: number;
}

export interface Recommendation extends Omit<MetaNode, 'rules'>, Attractiveness {
  /** Such as "Fix speed and price". */
  readonly advice: string;
  /** The few rules that do most. `ruleCount` counts all that are some customer's best. */
  readonly rules: readonly RuleInWords[];
  readonly ruleCount: number;
}

/** The paper's metrics A to J (section 3.3.4). */
export interface PaperMetrics {
  /** A */
  readonly rulesExtracted: number;
  /** B: those that cover one of the company's own customers. */
  readonly rulesRead: number;
  /** C: B over A, as in the paper's tables. */
  readonly readRatio: number;
  /** D */
  readonly atomicActions: number;
  /** E */
  readonly triggeredAtomicActions: number;
  /** F */
  readonly triggeredRules: number;
  /** G: F over B. */
  readonly triggeredRatio: number;
  /** H */
  readonly metaActions: number;
  /** I */
  readonly effectiveNodes: number;
  /** J */
  readonly maxNpsImpact: number;
}

export interface CompanyAdvice extends Nps {
  readonly company: string;
  /** The share of its surveys with at least one rating. */
  readonly ratedShare: number;
  /** The share whose comment gives an opinion on some aspect. */
  readonly commentedShare: number;
  /** The similar companies with a higher NPS whose surveys HAMIS added to its own. */
  readonly neighbours: readonly string[];
  readonly metaActions: readonly MetaAction[];
  /** Most attractive first. */
  readonly recommendations: readonly Recommendation[];
  /** Why there are no recommendations, when there are none. */
  readonly reason?: string;
  /** What a reader should know of these figures. */
  readonly notes: readonly string[];
  readonly metrics: PaperMetrics;
}

/** An absent survey type or period means all of them. */
export interface Segment {
  readonly surveyType?: string;
  readonly period?: string;
  readonly dendrogram: Dendrogram;
  readonly companies: readonly CompanyAdvice[];
}

/** Plain data, which survives `JSON.stringify`. */
export interface NpsStudy {
  readonly scale: Scale;
  /** The period that was asked for, if only one was. */
  readonly onlyPeriod?: string;
  readonly aspects: Aspects;
  readonly feasibility: Feasibility;
  /** Empty under the paper's algorithms, which tie each company's afresh. */
  readonly matrix: InfluenceMatrix;
  /** Whether impacts hold the other ratings fixed. */
  readonly adjusted: boolean;
  readonly leftOut: LeftOut;
  /** What a reader should know of the data, such as the rows left out. */
  readonly notes: readonly string[];
  /** The first is all surveys together. */
  readonly segments: readonly Segment[];
}
