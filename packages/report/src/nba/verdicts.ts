import { counted, type Evaluation } from '@nextbest/core';
import { type Content, html, type Markup } from '../page.js';
import { day, figure, percent, sentence, signed } from './wording.js';

interface Verdict {
  readonly tone: 'good' | 'caution' | 'bad' | 'unknown';
  readonly answer: string;
  readonly evidence: Content;
}

function earnsMore({ policy, reason = '' }: Evaluation): Verdict {
  if (!policy) {
    return {
      tone: 'unknown',
      answer: 'This log cannot tell',
      evidence: sentence(reason),
    };
  }
  const { gainOverLogged: gain, logged, bestConstant, observational } = policy;
  const change = (amount: number): string =>
    logged.low > 0 ? `${signed(Math.round((100 * amount) / logged.value))}%` : signed(amount);
  const evidence = [
    `About ${figure(policy.value)} per decision, against ${figure(logged.value)} for what was done. `,
    `The difference lies between ${change(gain.low)} and ${change(gain.high)}, with 95% confidence. `,
    bestConstant &&
      !policy.beatsBestConstant &&
      `They are not shown to beat always choosing “${bestConstant.action}”. `,
    observational && 'The log is observational, so confirm this by a trial.',
  ];
  if (gain.high < 0) return { tone: 'bad', answer: 'No, they would earn less', evidence };
  if (gain.low <= 0) return { tone: 'caution', answer: 'No clear difference', evidence };
  if (observational) return { tone: 'caution', answer: 'It seems so', evidence };
  return bestConstant && !policy.beatsBestConstant
    ? { tone: 'caution', answer: 'Yes, but so would one action for all', evidence }
    : { tone: 'good', answer: 'Yes', evidence };
}

/** How a model's squared error compares with that of each action's mean reward. */
function comparedError(mse: number, baseline: number): string {
  const change = baseline > 0 ? mse / baseline - 1 : 0;
  const difference =
    change === 0 ? 'equal to' : `${percent(Math.abs(change))} ${change < 0 ? 'below' : 'above'}`;
  return `Its error is ${difference} that of guessing each action’s average.`;
}

/** A smaller share of the error than this is too little to call a yes. */
const CLEAR_GAIN = 0.01;

function predicts({ mse, lift, accuracy }: Evaluation): Verdict {
  const baseline = accuracy.actionMean.mse.total ?? 0;
  const evidence = [
    comparedError(mse, baseline),
    lift !== null &&
      ` The tenth of decisions that it rated highest earned ${lift.toFixed(1)} times the average.`,
  ];
  if (mse >= baseline) return { tone: 'bad', answer: 'No', evidence };
  return mse > baseline * (1 - CLEAR_GAIN)
    ? { tone: 'caution', answer: 'Barely', evidence }
    : { tone: 'good', answer: 'Yes', evidence };
}

function holdsOverTime({ forward }: Evaluation): Verdict {
  if (!forward) {
    return {
      tone: 'unknown',
      answer: 'Not tested',
      evidence:
        'This test fits the model again on the earlier part of a dated log, and tries it on the latest.',
    };
  }
  const evidence = `Fitted again on what came before ${day(forward.from)}, and tried on the ${counted(forward.rows, 'decision')} since. ${comparedError(forward.mse, forward.actionMeanMse)}`;
  return forward.beatsActionMean
    ? { tone: 'good', answer: 'Yes', evidence }
    : {
        tone: 'bad',
        answer: 'Not that this log shows',
        evidence: [
          evidence,
          forward.mse < forward.actionMeanMse && ' So small a gain could be chance.',
        ],
      };
}

/** The three things that a manager asks first. */
export function verdicts(evaluation: Evaluation): Markup {
  const questions = [
    ['earns', 'Would the recommendations earn more?', earnsMore],
    ['predicts', 'Can the model tell clients apart?', predicts],
    ['holds', 'Does that hold for later decisions?', holdsOverTime],
  ] as const;
  const cards = questions.map(([id, question, judge]) => {
    const { tone, answer, evidence } = judge(evaluation);
    return html`<section class="card verdict ${tone}" id="${id}"><h2>${question}</h2><strong>${answer}</strong><p>${evidence}</p></section>`;
  });
  return html`<div class="columns thirds">${cards}</div>`;
}
