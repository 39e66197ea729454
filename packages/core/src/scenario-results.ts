/** What the assessment of scenarios gives, as plain data that a report can show. */

export type ScenarioClass = 'positive' | 'negative';
export type Verdict = ScenarioClass | 'contradictory' | 'undetermined';

/** A vertex of the assessed case that a hypothesis matches. */
export interface MatchedAction {
  /** Its place in the case, from 0. */
  readonly index: number;
  /** Who did what, such as `company: deny`. */
  readonly action: string;
  /** The sentence or turn that it came from. */
  readonly text?: string;
  /** Where it is in the complaint's text: from, and up to. */
  readonly span?: readonly [number, number];
}

/** One reason for or against a verdict. */
export interface Evidence {
  /** The common subgraph, in words. */
  readonly hypothesis: string;
  /** The hypothesis's own class. */
  readonly class: ScenarioClass;
  /** The class that this reason speaks for: the other one, if the case is short of the hypothesis. */
  readonly favours: ScenarioClass;
  /**
   * How the case stands to the hypothesis. The weighted rule counts matches: a case that lacks a
   * hypothesis of one class, or has less of it than is usual, has a reason for the other.
   */
  readonly relation: 'contains' | 'has much of' | 'lacks' | 'has little of';
  /** The log-odds that a weighted hypothesis adds, or the similarity of a scored neighbour. */
  readonly weight?: number;
  /** How many training cases of the hypothesis's own class contain it, and of the other class. */
  readonly support: number;
  readonly counterExamples: number;
  /** The ids of the first ten supporting cases. */
  readonly cases: readonly string[];
  /** The vertices of one match, and its arcs as `[from, to, kind]`. */
  readonly actions: readonly MatchedAction[];
  readonly arcs: readonly (readonly [number, number, string])[];
}

export interface Assessment {
  readonly id: string;
  readonly verdict: Verdict;
  /** For a decided case, the chance that the verdict is right, as cross-validation found it. */
  readonly confidence: number | null;
  readonly reason: string;
  /** The strongest reasons, those for the verdict first. */
  readonly evidence: readonly Evidence[];
  /** A subgraph search was cut short. */
  readonly budgetReached: boolean;
}

/** How verdicts compare with known labels. */
export interface VerdictScores {
  readonly cases: number;
  readonly decided: number;
  /** The share of cases that are called positive or negative. */
  readonly coverage: number;
  /** The share of those that are right, and its 95% interval. `null` when none is decided. */
  readonly precision: number | null;
  readonly precisionInterval: readonly [number, number] | null;
  /** Positive cases that are called negative, and the reverse. */
  readonly falseNegatives: number;
  readonly falsePositives: number;
  /** The share of the commoner class: the precision of always guessing it. */
  readonly majority: number;
}

/** An assessment with its case, drawn in Graphviz's DOT language. */
export interface PicturedAssessment extends Assessment {
  readonly dot: string;
  /** The places in `evidence` of the reasons that the drawing highlights. */
  readonly highlighted: readonly number[];
  /** The complaint as written, which the spans of the evidence point into. */
  readonly text?: string;
}

export interface ScenarioReportData {
  readonly title?: string;
  /** What to know about the model, a paragraph each. */
  readonly notes: readonly string[];
  readonly cases: readonly PicturedAssessment[];
}

export interface LatticeReportData {
  readonly title?: string;
  /** The Hasse diagram in Graphviz's DOT language. */
  readonly dot: string;
  readonly concepts: readonly {
    readonly attributes: readonly string[];
    readonly objects: readonly string[];
  }[];
}
