import {
  type CompanyRules,
  counted,
  createCheckpoint,
  type SegmentRules,
  type TaskOptions,
} from '@nextbest/core';
import { type Feasibility, rankByAttractiveness } from '../attractiveness.js';
import {
  type Adjustment,
  createAdjustment,
  discoveryThreshold,
  estimateEffects,
  type RatingEffects,
} from '../nodes/adjustment.js';
import { findMetaNodes, type SearchSettings } from '../nodes/meta-nodes.js';
import { measureNps, type Nps, STATUSES } from '../surveys/nps.js';
import { type Rating, ratedRows } from '../surveys/ratings.js';
import { tieByCoOccurrence } from '../triggering/co-occurrence.js';
import { atomicActions, type InfluenceMatrix } from '../triggering/influence-matrix.js';
import { type CommentEvidence, mineMetaActions } from './meta-actions.js';
import type { CompanyAdvice, Segment } from './results.js';
import { describeAdvice, describeRule, inWords } from './wording.js';

export interface Evidence extends CommentEvidence {
  readonly ratings: readonly Rating[];
  /** 1 for each survey whose comment gives an opinion on some aspect. */
  readonly commented: Uint8Array;
  /** Absent under the paper's algorithms. */
  readonly matrix?: InfluenceMatrix;
}

export interface AdviceSettings extends SearchSettings, TaskOptions {
  readonly adjust: boolean;
  readonly falseDiscoveryRate: number;
  readonly feasibility: Feasibility;
}

/** Surveys with ratings: to stand alone, to say anything with borrowed ones, and of its own. */
const ENOUGH = { alone: 100, inAll: 40, own: 10 };
const RULES_SHOWN = 4;

/** A company's own surveys are trusted before its neighbours', whose causes may differ. */
function rowsToLearnFrom({ rows, extendedRows }: CompanyRules, { ratings }: Evidence) {
  const own = ratedRows(ratings, rows);
  const learnFrom = own.length >= ENOUGH.alone ? own : ratedRows(ratings, extendedRows);
  const enough = own.length >= ENOUGH.own && learnFrom.length >= ENOUGH.inAll;
  return { own, learnFrom: enough ? learnFrom : undefined };
}

export async function adviseSegment(
  { companies, ...segment }: SegmentRules,
  evidence: Evidence,
  settings: AdviceSettings,
): Promise<Segment> {
  const checkpoint = createCheckpoint(settings);
  const { ratings, statuses } = evidence;
  const effects: (RatingEffects | undefined)[] = [];
  for (const company of companies) {
    const { learnFrom } = rowsToLearnFrom(company, evidence);
    effects.push(learnFrom && estimateEffects(ratings, statuses, learnFrom));
    await checkpoint({ stage: 'weighing ratings', done: effects.length, total: companies.length });
  }
  // Among many companies and ratings, some effects look real by chance alone.
  const pValues = effects.flatMap((estimate) => estimate?.pValues ?? []);
  const threshold = discoveryThreshold(pValues, settings.falseDiscoveryRate);

  const advice: CompanyAdvice[] = [];
  for (const [i, company] of companies.entries()) {
    const estimate = settings.adjust ? effects[i] : undefined;
    const adjustment = estimate && createAdjustment(estimate, statuses, threshold);
    advice.push(await adviseCompany(company, evidence, adjustment, settings));
    await checkpoint({ stage: 'ranking', done: advice.length, total: companies.length });
  }
  return { ...segment, companies: advice };
}

async function adviseCompany(
  mined: CompanyRules,
  evidence: Evidence,
  adjustment: Adjustment | undefined,
  settings: AdviceSettings,
): Promise<CompanyAdvice> {
  const { company, rows, moves } = mined;
  const { ratings, commented } = evidence;
  const nps = measureNps(evidence.statuses, rows);
  const { own, learnFrom } = rowsToLearnFrom(mined, evidence);
  const metaActions = mineMetaActions(evidence, rows);
  const rank = (status: string): number => (STATUSES as readonly string[]).indexOf(status);
  const rules = (learnFrom ? moves : []).flatMap((move) =>
    move.rules.flatMap((rule) => {
      const customers = move.coveredRows(rule);
      const steps = rank(move.to) - rank(move.from);
      return customers.length > 0 ? { rule, customers, steps, move } : [];
    }),
  );

  const everyTie = evidence.matrix ?? paperMatrix(mined, evidence);
  // A meta-action needs a customer of this company to have spoken of it, if it is an aspect at all.
  const matrix = everyTie.filter(
    ({ metaAction }) =>
      metaActions.some(({ aspect }) => aspect === metaAction) ||
      evidence.opinions.every(({ aspect }) => aspect !== metaAction),
  );
  const { nodes, notSearched, ...counts } = await findMetaNodes(rules, {
    ...settings,
    ...nps,
    onProgress: undefined,
    matrix,
    adjustment,
  });
  const recommendations = rankByAttractiveness(nodes, settings.feasibility).map((node) => ({
    ...node,
    advice: describeAdvice(node.metaActions, metaActions),
    ruleCount: node.rules.length,
    rules: node.rules.slice(0, RULES_SHOWN).map((use) => ({
      text: describeRule(use, rules[use.index].move, ratings),
      confidence: use.rule.confidence,
      customers: use.customers,
      npsImpact: use.npsImpact,
    })),
  }));

  const neighbours = mined.neighbours.filter(({ merged }) => merged).map((n) => n.company);
  const drivers = ratings.map(({ name }) => name).filter((name) => adjustment?.isDriver(name));
  const untied = drivers.filter((name) => matrix.every(({ attribute }) => attribute !== name));
  const notes = [
    learnFrom &&
      learnFrom.length > own.length &&
      `With only ${counted(own.length, 'rated survey')}, the effects are estimated together with those of ${inWords(neighbours)}.`,
    untied.length > 0 &&
      `The score also follows the rating of ${inWords(untied)}, but no aspect of the comments explains it.`,
    notSearched.length > 0 && `Not searched, as the least promising: ${inWords(notSearched)}.`,
  ].filter((note) => typeof note === 'string');

  const rulesExtracted = moves.reduce((sum, move) => sum + move.rules.length, 0);
  const facts = {
    nps,
    rated: own.length,
    enough: learnFrom !== undefined,
    hasDrivers: !adjustment || drivers.length > 0,
    hasOpinions: metaActions.length > 0,
    hasRules: rules.length > 0,
  };
  return {
    company,
    ...nps,
    ratedShare: own.length / rows.length,
    commentedShare: rows.reduce((sum, row) => sum + commented[row], 0) / rows.length,
    neighbours,
    metaActions,
    recommendations,
    ...(nodes.length === 0 && { reason: explainSilence(facts) }),
    notes,
    metrics: {
      rulesExtracted,
      rulesRead: rules.length,
      readRatio: rules.length / rulesExtracted || 0,
      ...counts,
      triggeredRatio: counts.triggeredRules / rules.length || 0,
      metaActions: metaActions.length,
      maxNpsImpact: nodes[0]?.npsImpact ?? 0,
    },
  };
}

function paperMatrix({ moves, extendedRows }: CompanyRules, evidence: Evidence): InfluenceMatrix {
  const actions = moves.flatMap(({ rules }) => rules.flatMap(atomicActions));
  const distinct = new Map(actions.map((action) => [JSON.stringify(action), action]));
  return tieByCoOccurrence(
    [...distinct.values()],
    evidence.ratings,
    evidence.opinions,
    extendedRows,
  );
}

interface Facts {
  readonly nps: Nps;
  readonly rated: number;
  readonly enough: boolean;
  readonly hasDrivers: boolean;
  readonly hasOpinions: boolean;
  readonly hasRules: boolean;
}

function explainSilence({ nps, rated, enough, hasDrivers, hasOpinions, hasRules }: Facts): string {
  if (nps.promoters === nps.surveys) return 'Every customer is already a Promoter.';
  if (!enough) {
    const need =
      rated < ENOUGH.own
        ? `${ENOUGH.own} of its own`
        : `${ENOUGH.inAll}, counting those of similar companies with a higher NPS`;
    return `Too few surveys: ${rated} with ratings, and it takes ${need}.`;
  }
  if (!hasDrivers) return 'No rating clearly goes with the score once the others are held fixed.';
  if (!hasOpinions) return 'No comment gives an opinion on any aspect.';
  if (!hasRules) return 'No action rule covers any of its Detractors or Passives.';
  return 'No aspect of the comments is tied to a rating that would raise NPS noticeably.';
}
