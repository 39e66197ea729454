import {
  type Assessment,
  checkNumber,
  createRandom,
  NextbestError,
  type Verdict,
  type VerdictScores,
} from '@nextbest/core';
import { type Scenario, type ScenarioInput, toScenarios } from '../graph/scenario-records.js';
import { scoreCalls } from '../learning/caution.js';
import { stratifiedFolds } from '../learning/examples.js';
import { signOf } from './judgement.js';
import type { ClassifyOptions, ScenarioModel } from './scenario-model.js';
import { classesOf, type TrainOptions, trainScenarioModel } from './train.js';

export interface ScenarioEvaluation extends VerdictScores {
  readonly verdicts: Readonly<Record<Verdict, number>>;
  /** Cases that were left out: without a label, or among those that the model was trained on. */
  readonly skipped: number;
  /** The cases that were scored, and the assessment of each. */
  readonly scenarios: readonly Scenario[];
  readonly assessments: readonly Assessment[];
}

export interface CrossValidationOptions extends TrainOptions {
  /** The number of folds, 5 by default, or the fold of each case. */
  readonly folds?: number | readonly (string | number)[];
}

function toEvaluation(
  scenarios: readonly Scenario[],
  assessments: readonly Assessment[],
  given: number,
): ScenarioEvaluation {
  const verdicts = { positive: 0, negative: 0, contradictory: 0, undetermined: 0 };
  for (const { verdict } of assessments) verdicts[verdict]++;
  const calls = assessments.map(({ verdict }) => signOf(verdict));
  const skipped = given - scenarios.length;
  return { ...scoreCalls(calls, classesOf(scenarios)), verdicts, skipped, scenarios, assessments };
}

/** Scores a model on the labelled cases that it was not trained on. */
export async function evaluateScenarioModel(
  model: ScenarioModel,
  inputs: readonly ScenarioInput[],
  options: ClassifyOptions = {},
): Promise<ScenarioEvaluation> {
  const fresh = (await model.toScenarios(inputs, options)).filter(
    (scenario) => scenario.label !== undefined && !model.wasTrainedOn(scenario),
  );
  if (fresh.length === 0) {
    throw new NextbestError(
      'nothing-to-evaluate',
      'no case has a label and is new to the model. Use other cases, or cross-validate these.',
      { file: options.source?.file },
    );
  }
  return toEvaluation(fresh, await model.classifyAll(fresh, options), inputs.length);
}

/** Scores each labelled case by a model that was trained, settings and all, without its fold. */
export async function crossValidate(
  inputs: readonly ScenarioInput[],
  options: CrossValidationOptions = {},
): Promise<ScenarioEvaluation> {
  const { folds = 5, source } = options;
  const scenarios = await toScenarios(inputs, options);
  const classes = classesOf(scenarios);
  const labelled = [...classes.keys()].filter((i) => classes[i] !== 0);
  let parts: number[][];
  if (typeof folds === 'number') {
    checkNumber('folds', folds, { min: 2, max: 100, integer: true });
    parts = stratifiedFolds(classes, folds, createRandom(options.seed));
  } else {
    const names = new Set(labelled.map((i) => folds[i]));
    parts = [...names].map((name) => labelled.filter((i) => folds[i] === name));
    if (folds.length !== inputs.length || parts.length < 2) {
      const problem =
        'every case needs a fold, and the labelled cases must lie in two folds or more.';
      throw new NextbestError('bad-option', problem, { file: source?.file });
    }
  }

  const assessments: Assessment[] = [];
  for (const part of parts) {
    const held = new Set(part);
    const model = await trainScenarioModel(
      scenarios.filter((_, i) => !held.has(i)),
      options,
    );
    const assessed = await model.classifyAll(
      part.map((i) => scenarios[i]),
      options,
    );
    for (const [place, i] of part.entries()) assessments[i] = assessed[place];
  }
  return toEvaluation(
    labelled.map((i) => scenarios[i]),
    labelled.map((i) => assessments[i]),
    inputs.length,
  );
}
