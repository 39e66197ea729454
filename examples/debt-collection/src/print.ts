import type { Evaluation } from '@nextbest/core';
import type { Plan } from '@nextbest/decisioning';
import type { TrueValues } from './true-values.js';

const SHOWN = 8;
const percent = (share: number): string => `${(100 * share).toFixed(1)}%`;

export function printEvaluation({ rows, mse, accuracy, notes }: Evaluation): void {
  const baseline = accuracy.actionMean.mse.total?.toPrecision(4);
  console.log(
    `\nOn ${rows} held-out decisions the mean squared error is ${mse.toPrecision(4)}; that of each action's mean is ${baseline}.`,
  );
  for (const note of notes) console.log(`- ${note}`);
}

export function printPlan(plan: Plan | undefined): void {
  if (!plan) {
    console.log(
      '\nThe log has no open decision. For advice on a client, add a last row with no action.',
    );
    return;
  }
  console.log(
    `\nNext actions for the first of ${plan.decisions} open accounts (all are in out/next-actions.csv):`,
  );
  console.table(
    plan.recommendations.slice(0, SHOWN).map(({ client, actions: [best], margin, excluded }) => ({
      client,
      action: best?.action ?? 'none',
      value: best ? Number(best.value.toPrecision(3)) : null,
      margin: margin && Number(margin.toPrecision(2)),
      'left out': excluded.map(({ action }) => action).join(', '),
    })),
  );
  for (const { stage, excluded } of plan.funnel) {
    if (excluded > 0) console.log(`${String(excluded).padStart(7)} options left out by: ${stage}`);
  }
}

export function printTrueValues(values: TrueValues): void {
  const { loggedRules, bestConstant, recommended, bestPossible, gapClosed } = values;
  console.log(
    '\nThe true chance of a payment, which only a simulation knows (before contact rules):',
  );
  const lines = [
    [loggedRules, 'the logged rules'],
    [bestConstant.value, `the best single action for everyone, ${bestConstant.action}`],
    [recommended, 'these recommendations'],
    [bestPossible, 'the best policy possible from the history'],
  ] as const;
  for (const [value, policy] of lines) console.log(`${percent(value).padStart(7)} ${policy}`);
  console.log(
    `The recommendations close ${percent(gapClosed)} of the gap between the second and the last.`,
  );
}
