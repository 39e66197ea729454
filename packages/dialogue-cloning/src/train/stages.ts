import type { CompileOptions, NamedWeights } from '@nextbest/neural';
import { isBertWeight } from '@nextbest/text-encoder/bert';
import type { Vector } from '../data/vectors.js';
import { meanReciprocalRank, rankAnswers, shareWithin } from '../evaluate/ranking.js';
import type { Blueprint, Course, Encoding } from '../models/architecture.js';
import { ARCHITECTURES, startEngine } from '../models/engine.js';
import type { Corpus } from './corpus.js';
import { fit, type Schedule, type Session } from './fit.js';
import type { Recipe } from './options.js';

export interface Plan {
  readonly blueprint: Blueprint;
  readonly corpus: Corpus;
  readonly recipe: Recipe;
  /** The whole time budget. */
  readonly seconds: number;
  readonly serving: CompileOptions;
  readonly frozen: Encoding;
  vectorOf(text: string): Vector;
}

/** Kept back for loading, labelling and the thresholds. */
const RESERVE = 0.04;
/** The heads get this share of the budget, even if embedding has taken the rest. */
const HEADS_SHARE = 0.25;
const RATES = { encoder: 5e-5, newHeads: 2e-3, trainedHeads: 3e-4 };
const HEAD_EPOCHS = { fewest: 6, most: 30, turnsSeen: 140_000 };

/** The pretrained encoder, overlaid with whatever has validated best. */
export const bestWeights = ({ bert }: Blueprint, { progress }: Session): NamedWeights =>
  new Map([...bert.pretrained, ...(progress.best?.weights ?? [])]);

async function runStage(
  course: () => Course,
  schedule: Schedule,
  plan: Plan,
  session: Session,
  encoding?: Encoding,
): Promise<void> {
  const { progress, checkpoint } = session;
  if (progress.finished.includes(schedule.stage)) return;
  const validate = async (weights: NamedWeights, epochs: number): Promise<void> => {
    const engine = await startEngine(plan.blueprint, weights, plan.serving, encoding);
    const ranks = await rankAnswers(engine, plan.corpus.valid, checkpoint, 'validating');
    const point = progress.curve.length;
    progress.curve.push({
      stage: schedule.stage,
      epochs,
      policyTop1: shareWithin(ranks.policies, 1),
      replySelection: shareWithin(ranks.replies, 1),
    });
    // With nothing to validate on, the latest weights are the best guess.
    const score = meanReciprocalRank(ranks) || 0;
    if (score >= (progress.best?.score ?? 0)) progress.best = { score, point, weights };
  };
  await fit(course(), bestWeights(plan.blueprint, session), schedule, validate, session);
}

/** Trains the heads over the frozen encoder, and then, from the best of them, everything. */
export async function runStages(plan: Plan, session: Session): Promise<void> {
  const { blueprint, corpus, recipe, seconds } = plan;
  const { frozenCourse, fineTuningCourse } = ARCHITECTURES[blueprint.architecture];
  const spent = session.progress.seconds;
  if (frozenCourse) {
    const { fewest, most, turnsSeen } = HEAD_EPOCHS;
    const turns = corpus.train.reduce((sum, dialogue) => sum + dialogue.turns.length, 0);
    const schedule: Schedule = {
      stage: 'heads',
      epochs: recipe.headEpochs ?? Math.min(Math.max(Math.round(turnsSeen / turns), fewest), most),
      seconds: Math.max(
        seconds * HEADS_SHARE,
        recipe.quick ? seconds * (1 - RESERVE) - spent.embedding : 0,
      ),
      validations: 4,
      weightDecay: 0.1,
      rateOf: () => RATES.newHeads,
    };
    await runStage(
      () => frozenCourse(blueprint, corpus.train, plan.vectorOf),
      schedule,
      plan,
      session,
      plan.frozen,
    );
  }
  const left = seconds * (1 - RESERVE) - spent.embedding - spent.heads;
  if (recipe.quick || (frozenCourse && left <= 0)) return;
  const schedule: Schedule = {
    stage: 'fine-tuning',
    epochs: recipe.epochs,
    seconds: Math.max(left, seconds * HEADS_SHARE * Number(!frozenCourse)),
    validations: 3,
    weightDecay: 0.01,
    rateOf: (name) =>
      isBertWeight(name)
        ? (recipe.learningRate ?? RATES.encoder)
        : RATES[frozenCourse ? 'trainedHeads' : 'newHeads'],
  };
  await runStage(() => fineTuningCourse(blueprint, corpus.train), schedule, plan, session);
}
