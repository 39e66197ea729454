import {
  type Accuracy,
  counted,
  type Estimate,
  type Evaluation,
  type ForwardTest,
  type PolicyValue,
} from '@nextbest/core';
import { columns, figure, paragraphs, topRows } from '../wording.js';
import { describeUnseen } from './describe-model.js';
import { describeBreakdown, describeFunnel } from './describe-plan.js';

function describeAccuracy({ model, actionMean, loggedPolicy }: Evaluation['accuracy']): string {
  const row = (name: string, { mse, rewardLift, precisionLift }: Accuracy) => [
    name,
    ...[mse, rewardLift, precisionLift].flatMap(({ total, actionAverage }) => [
      total,
      actionAverage,
    ]),
  ];
  return columns([
    ['', 'MSE', 'by action', 'reward lift', 'by action', 'precision lift', 'by action'],
    row('Model', model),
    row('Action mean', actionMean),
    row('Logged policy', loggedPolicy),
  ]);
}

function describePolicy(policy: PolicyValue): string {
  const row = (name: string, { value, low, high }: Estimate) => [name, value, low, high];
  const { bestConstant } = policy;
  return columns([
    [`Value per decision${policy.observational ? ' (observational)' : ''}`, '', '95% from', 'to'],
    row('Recommended, doubly robust', policy),
    row('Recommended, self-normalised', policy.selfNormalised),
    row('Recommended, IPS', policy.ips),
    row('Logged', policy.logged),
    row('  gain over it', policy.gainOverLogged),
    ...(bestConstant
      ? [
          row(`Always ${bestConstant.action}`, bestConstant),
          row('  gain over it', bestConstant.gain),
        ]
      : []),
  ]);
}

const describeForward = ({ model, from, rows, mse, actionMeanMse, lift }: ForwardTest): string =>
  `Forward in time: ${model}, fitted before ${from.slice(0, 10)}, has MSE ${figure(mse)} and lift ${figure(lift)} on ${counted(rows, 'later row')}; the action mean has MSE ${figure(actionMeanMse)}.`;

export function describeEvaluation(evaluation: Evaluation): string {
  const { rows, clients, policy, reason, forward } = evaluation;
  const actions = evaluation.actions.map((result) => [
    result.action,
    result.logged,
    result.recommended,
    result.meanReward,
    result.meanPredicted,
    result.rewardLift,
  ]);
  return paragraphs(
    `${counted(rows, 'held-out decision')} about ${counted(clients, 'client')}.`,
    describeAccuracy(evaluation.accuracy),
    topRows(['Action', 'logged', 'recommended', 'mean reward', 'predicted', 'lift'], actions),
    describeFunnel(evaluation.funnel),
    policy ? describePolicy(policy) : `No value for the recommendations: ${reason}.`,
    forward && describeForward(forward),
    ...evaluation.breakdowns.map(describeBreakdown),
    [...describeUnseen(evaluation.unseen), ...evaluation.notes].join('\n'),
  );
}
