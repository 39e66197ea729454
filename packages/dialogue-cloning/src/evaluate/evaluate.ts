import { createCheckpoint, NextbestError, type TaskOptions } from '@nextbest/core';
import { type Dialogue, toDialogues } from '../data/dialogues.js';
import { slotsOf, spokenForm } from '../data/slots.js';
import type { DialogueModel } from '../model.js';
import { applyRules, PAPER_THRESHOLDS, type Thresholds } from '../models/ensemble.js';
import { type Candidate, scriptJudge } from '../models/two-stages.js';
import { labelDialogues } from '../preprocess/labelling.js';
import { type Accuracy, labelledTurns, shareOf, toAccuracy } from './accuracy.js';
import { rankAnswers, shareWithin } from './ranking.js';
import { type Simulation, simulateCalls, transcriptCallers } from './simulator.js';

export interface EvaluationOptions extends TaskOptions {
  /** Also takes each part away in turn, as in the paper's table 4. It scores every script at every turn. */
  readonly ablations?: boolean;
  /**
   * Also holds a whole call with a caller made from each dialogue. Every slot is filled with its
   * own name, and every fact that a guard asks for is taken as established.
   */
  readonly simulate?: boolean;
}

export interface DialogueEvaluation extends Accuracy {
  readonly dialogues: number;
  /** The replies that were judged. */
  readonly replies: number;
  /** `scripts` if the dialogues carried no policies, so that the labels are the model's own reading. */
  readonly labels: 'given' | 'scripts';
  readonly policyTop1: number | null;
  readonly policyTop3: number | null;
  /** How often the binary model prefers the true reply to nine from other dialogues. */
  readonly replySelection: number | null;
  /** The share of the judged replies at which it would have fallen back. */
  readonly fallbacks: number | null;
  /** Single-round accuracy without each part. */
  readonly ablations?: Readonly<Record<Ablation, number | null>>;
  readonly simulation?: Omit<Simulation, 'calls'>;
}

type Chooser = (
  shortlist: readonly Candidate[],
  everything: readonly Candidate[],
  thresholds: Thresholds,
) => Candidate | undefined;

const highest = (
  candidates: readonly Candidate[],
  value: (candidate: Candidate) => number,
): Candidate | undefined => candidates.toSorted((a, b) => value(b) - value(a))[0];

/** A missing model's score passes every threshold, and breaks no tie. */
const ABLATIONS = {
  withoutPolicyModel: (_, everything, thresholds) => applyRules(everything, thresholds)?.chosen,
  withoutBinaryModel: (shortlist, _, thresholds) =>
    applyRules(
      shortlist.map((candidate) => ({ ...candidate, p: 1 })),
      thresholds,
    )?.chosen,
  withoutRegressionModel: (shortlist, _, thresholds) =>
    applyRules(
      shortlist.map((candidate) => ({ ...candidate, s: 1 })),
      thresholds,
    )?.chosen,
  withoutEnsemble: (shortlist) => highest(shortlist, ({ p, s }) => p + s),
  withPaperRules: (shortlist) => applyRules(shortlist, PAPER_THRESHOLDS)?.chosen,
} satisfies Record<string, Chooser>;
export type Ablation = keyof typeof ABLATIONS;

async function simulate(
  model: DialogueModel,
  dialogues: readonly Dialogue[],
  task: TaskOptions,
): Promise<Omit<Simulation, 'calls'>> {
  const slots = model.scripts.flatMap(({ text }) => slotsOf(text));
  const caseData = Object.fromEntries(slots.map((slot) => [slot, spokenForm(`{${slot}}`)]));
  const facts = model.guards.preconditions?.map(({ requires }) => requires);
  const { calls: _, ...measures } = await simulateCalls(
    model,
    transcriptCallers(dialogues, { caseData, facts }),
    task,
  );
  return measures;
}

/** Measures a model on dialogues that it was not trained on, given their true history. */
export async function evaluateDialogueModel(
  model: DialogueModel,
  given: readonly Dialogue[],
  options: EvaluationOptions = {},
): Promise<DialogueEvaluation> {
  const checkpoint = createCheckpoint(options);
  const { scripts, engine, thresholds } = model;
  let dialogues = toDialogues(given);
  const hasLabels = (): boolean => dialogues.some(({ turns }) => labelledTurns(turns).length > 0);
  const labels = hasLabels() ? 'given' : 'scripts';
  if (labels === 'scripts') {
    const { threshold } = model.summary.labelling;
    ({ dialogues } = await labelDialogues(dialogues, scripts, model.embedder, {
      ...options,
      threshold,
    }));
  }
  if (!hasLabels())
    throw new NextbestError(
      'no-policies',
      'no reply has policies or is like a script, so there is nothing to judge.',
    );
  const ranks = await rankAnswers(engine, dialogues, checkpoint, 'ranking');

  const isRight = scriptJudge(scripts);
  const sayable = scripts.filter(({ policies }) => policies.length > 0);
  const texts = sayable.map(({ text }) => spokenForm(text));
  const verdicts: boolean[][] = [];
  const fallbacks: boolean[] = [];
  const ablated = Object.entries<Chooser>(ABLATIONS).map(([name, choose]) => ({
    name,
    choose,
    verdicts: [] as boolean[],
  }));
  for (const [done, { turns }] of (sayable.length > 0 ? dialogues : []).entries()) {
    await checkpoint({ stage: 'evaluating', done, total: dialogues.length });
    const places = labelledTurns(turns);
    const truth = places.map((at) => turns[at].policies ?? []);
    const choices = await model.chooseAt(turns, places);
    verdicts.push(choices.map(({ script }, at) => isRight(script, truth[at])));
    for (const { script } of choices) fallbacks.push(!script);
    if (!options.ablations) continue;
    const scores = await (await engine.read(turns, places)).score(places.map(() => texts));
    for (const [at, { candidates }] of choices.entries()) {
      const everything = sayable.map((script, code) => ({ script, rank: 1, ...scores[at][code] }));
      for (const { choose, verdicts } of ablated)
        verdicts.push(isRight(choose(candidates, everything, thresholds)?.script, truth[at]));
    }
  }
  const ablations = Object.fromEntries(
    ablated.map(({ name, verdicts }) => [name, shareOf(verdicts)]),
  ) as Record<Ablation, number | null>;
  return {
    dialogues: dialogues.length,
    replies: ranks.policies.length,
    labels,
    policyTop1: shareWithin(ranks.policies, 1),
    policyTop3: shareWithin(ranks.policies, 3),
    replySelection: shareWithin(ranks.replies, 1),
    ...toAccuracy(verdicts),
    fallbacks: shareOf(fallbacks),
    ...(options.ablations && { ablations }),
    ...(options.simulate && { simulation: await simulate(model, dialogues, options) }),
  };
}
