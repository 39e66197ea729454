import type { TrainingSummary } from './action-scorer.js';
import type { ProfileConfig } from './training-profile.js';
import type { UnseenValues } from './vocabulary.js';

// What `decisioning` returns and `report` draws. All of it is plain JSON: a figure that the data
// cannot define is `null`, never NaN.

/** A mean with its 95% interval, clustered by client. */
export interface Estimate {
  readonly value: number;
  readonly low: number;
  readonly high: number;
}

/** A metric over all rows, and as the plain mean of each action's own figure. */
export interface TotalAndAverage {
  readonly total: number | null;
  readonly actionAverage: number | null;
}

export interface Accuracy {
  readonly mse: TotalAndAverage;
  /** The mean reward of the tenth of rows with the highest prediction, over the mean of all. */
  readonly rewardLift: TotalAndAverage;
  /** The share of rewards above 0.5 among rows predicted above 0.5, over that share among all. */
  readonly precisionLift: TotalAndAverage;
}

/** One action on the evaluated rows. */
export interface ActionResult {
  readonly action: string;
  /** The rows in which the log took it. The figures below are over these. */
  readonly logged: number;
  /** The rows in which it would have been the first recommendation. */
  readonly recommended: number;
  readonly meanReward: number | null;
  readonly meanPredicted: number | null;
  readonly mse: number | null;
  readonly rewardLift: number | null;
  readonly precisionLift: number | null;
}

/** Rows with similar predictions: their mean prediction and their mean reward. */
export interface CalibrationBin {
  readonly rows: number;
  readonly predicted: number;
  readonly actual: number;
}

/** A client's state at one decision, on the first two principal components of such states. */
export interface StatePoint {
  readonly x: number;
  readonly y: number;
  readonly logged: string;
  readonly recommended: string | null;
  readonly predicted: number;
  readonly reward: number;
}

/**
 * What following the first recommendation would earn per decision, net of any costs. Its own
 * `value`, `low` and `high` are the doubly robust estimate.
 */
export interface PolicyValue extends Estimate {
  readonly ips: Estimate;
  readonly selfNormalised: Estimate;
  /** What the logged actions earned on the same rows. */
  readonly logged: Estimate;
  /** The policy's value less that of the logged actions. */
  readonly gainOverLogged: Estimate;
  /** The best policy that gives everyone one action, and the policy's `gain` over it. */
  readonly bestConstant: (Estimate & { readonly action: string; readonly gain: Estimate }) | null;
  /** Whether the whole interval of that gain lies above zero. */
  readonly beatsBestConstant: boolean;
  /** True unless the log has propensities or was declared randomised. */
  readonly observational: boolean;
}

/** How far the log tried what the policy recommends. */
export interface Overlap {
  readonly propensities: 'logged' | 'estimated';
  /** The decisions that the policy was valued on. */
  readonly rows: number;
  /** Those in which the log took the recommended action. */
  readonly matches: number;
  /** How many equally weighted rows the matches are worth. */
  readonly effectiveRows: number;
  /** The mean importance weight, which is near 1 when overlap is good. */
  readonly meanWeight: number;
}

/** The model's method, fitted again on the earlier rows and tested on the latest fifth. */
export interface ForwardTest {
  /** The kind of model that was fitted. */
  readonly model: string;
  /** When the test period starts, in ISO 8601. */
  readonly from: string;
  readonly trainRows: number;
  readonly rows: number;
  readonly mse: number;
  readonly actionMeanMse: number;
  readonly lift: number | null;
  /** Whether its error is below the action mean's by more than chance. */
  readonly beatsActionMean: boolean;
}

/** The first recommendations for each value, or range of values, of one column. */
export interface Breakdown {
  readonly column: string;
  readonly actions: readonly string[];
  readonly groups: readonly {
    readonly group: string;
    readonly decisions: number;
    /** The share of the group's decisions that got each of `actions`. */
    readonly shares: readonly number[];
    /** The share that got no action. */
    readonly withoutAction: number;
    readonly meanValue: number | null;
  }[];
  /** Actions that one group gets at under four fifths of another's rate, by more than chance. */
  readonly disparities: readonly {
    readonly action: string;
    readonly least: string;
    readonly most: string;
    readonly ratio: number;
  }[];
}

/** One filter on the pairs of a decision and an action. A pair counts at the first that drops it. */
export interface FunnelStage {
  /** `all`, `candidates`, a rule's name, `support` or `budget`. */
  readonly stage: string;
  readonly excluded: number;
  readonly remaining: number;
  /** The decisions that still have an action other than doing nothing. */
  readonly decisions: number;
}

export interface BudgetUse {
  /** Each capacity by its action, and the spending limit as `spend`. */
  readonly limits: readonly {
    readonly name: string;
    readonly limit: number;
    readonly used: number;
  }[];
  /** The most by which any other allocation could raise the total value; 0 if this is the best. */
  readonly gap: number;
}

/** The recommendations for all open decisions, summed. */
export interface PlanSummary {
  /** The time at which the rules were checked, in ISO 8601, if it was the same for all. */
  readonly at?: string;
  readonly decisions: number;
  readonly withoutAction: number;
  readonly ties: number;
  /** The predicted value of the first recommendations, net of their `cost`. */
  readonly value: number;
  readonly cost: number;
  /** How often each action comes first, commonest first. */
  readonly mix: readonly { readonly action: string; readonly count: number }[];
  readonly funnel: readonly FunnelStage[];
  readonly budget?: BudgetUse;
  readonly exploration?: {
    readonly seed: number;
    readonly explored: number;
    readonly control: number;
  };
  readonly breakdowns: readonly Breakdown[];
  readonly unseen: readonly UnseenValues[];
}

/** A model on the rows that it was not fitted on. */
export interface Evaluation {
  readonly rows: number;
  readonly clients: number;
  readonly mse: number;
  readonly lift: number | null;
  readonly policy: PolicyValue | null;
  /** Why `policy` is null. */
  readonly reason?: string;
  readonly overlap: Overlap;
  readonly meanReward: number;
  /** The logged policy predicts the mean reward for every row; the action mean, its action's. */
  readonly accuracy: {
    readonly model: Accuracy;
    readonly actionMean: Accuracy;
    readonly loggedPolicy: Accuracy;
  };
  /** Lift by action, and the mix of recommended against logged actions. Commonest first. */
  readonly actions: readonly ActionResult[];
  readonly calibration: readonly CalibrationBin[];
  /** A sample of the rows; empty for a model without state vectors. */
  readonly states: readonly StatePoint[];
  /** Null when the log has no times, or for a reason given in `notes`. */
  readonly forward: ForwardTest | null;
  readonly funnel: readonly FunnelStage[];
  readonly breakdowns: readonly Breakdown[];
  readonly unseen: readonly UnseenValues[];
  /** Verdicts and caveats in whole sentences, to be shown beside the figures. */
  readonly notes: readonly string[];
}

/** One of the models that `auto` tried, and its share of the blend. */
export interface Contender {
  readonly kind: string;
  readonly validMse: number;
  readonly weight: number;
}

/** What a model is, and how its training went. */
export interface ModelSummary
  extends Pick<ProfileConfig, 'actions' | 'rewardKind' | 'counts' | 'leftOut'> {
  readonly kind: string;
  readonly features: readonly string[];
  /** For `auto`, the curve is that of the model with the most weight. */
  readonly training: TrainingSummary;
  readonly contenders?: readonly Contender[];
}

/** All that the next-best-action report shows. */
export interface NbaReportData {
  readonly title?: string;
  readonly model: ModelSummary;
  readonly evaluation: Evaluation;
  /** Present when the log has open decisions. */
  readonly plan?: PlanSummary;
}
