import { type Evaluation, quote } from '@nextbest/core';
import type { Policy } from '../policy/policy.js';
import { percent } from './overlap.js';

/** What a reader must know beside the figures. `untested` is why there is no forward test. */
export function writeNotes(
  { rows, policy, overlap, forward, accuracy }: Omit<Evaluation, 'notes'>,
  { rules, budget, exploration }: Policy,
  { untested, lacksHours }: { readonly untested?: string; readonly lacksHours: boolean },
): string[] {
  const constant = policy?.bestConstant;
  const notes = [
    (accuracy.model.mse.total ?? 0) >= (accuracy.actionMean.mse.total ?? 0) &&
      "The model predicts no better than each action's mean reward.",
    !policy &&
      'Low error on logged actions does not show that the recommendations are better. To find out, recommend with exploration, log its propensities, and evaluate that log.',
    policy?.observational &&
      'The policy value is observational: the log has no propensities, so they were estimated, and anything unlogged that swayed both action and reward biases it.',
    policy &&
      !constant &&
      'No constant action could be valued on this log, so the policy is not compared with one.',
    constant &&
      (policy.beatsBestConstant
        ? `The policy beats the best constant action, ${quote(constant.action)}.`
        : `The policy does not beat the best constant action, ${quote(constant.action)}, by more than chance.`),
    policy && policy.gainOverLogged.high < 0 && 'The policy is worse than the logged one.',
    policy &&
      overlap.rows < rows &&
      `The policy is valued on ${percent(overlap.rows / rows)} of the rows; the others have no allowed action or no logged propensity.`,
    policy &&
      'The policy value is that of one decision at a time, after the history that was logged. It leaves out how a changed action would alter later decisions.',
    policy &&
      (budget || exploration) &&
      'Budgets and exploration apply to a list of open decisions, and are not part of the policy value.',
    lacksHours &&
      rules?.some(({ type }) => type === 'quietHours') &&
      'The log has no times of day, so quiet hours were not applied to its decisions.',
    forward &&
      !forward.beatsActionMean &&
      `Trained on earlier rows and tested on those from ${forward.from.slice(0, 10)}, the model is not clearly better than each action's mean reward. Expect less of it in future than the held-out clients suggest.`,
    untested && `There is no forward-in-time test: ${untested}.`,
  ];
  return notes.filter((note) => typeof note === 'string');
}
