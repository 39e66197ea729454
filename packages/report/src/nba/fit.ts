import {
  type CalibrationBin,
  counted,
  type Evaluation,
  type TotalAndAverage,
  type TrainingSummary,
} from '@nextbest/core';
import { type Content, html, type Markup } from '../page.js';
import { chart, line } from './chart.js';
import { card, table } from './layout.js';
import { legend } from './palette.js';
import { day, figure, modelName, times } from './wording.js';

export function calibrationCard(bins: readonly CalibrationBin[]): Content {
  if (bins.length === 0) return false;
  const values = bins.flatMap(({ predicted, actual }) => [predicted, actual]);
  const ends = [Math.min(...values), Math.max(...values)];
  return card(
    'calibration',
    'Calibration',
    'Each dot is a group of decisions with similar predictions. On the dashed line they earned what was predicted; below it, less.',
    chart(
      'Earned against predicted reward',
      { title: 'Predicted reward', values },
      { title: 'Earned', values },
      (x, y) => [
        html`<path class="guide" d="M${ends.map((end) => `${x(end)} ${y(end)}`).join('L')}"/>`,
        bins.map(
          ({ predicted, actual, rows }) =>
            html`<circle class="dot" cx="${x(predicted)}" cy="${y(actual)}" r="5"><title>${counted(rows, 'decision')}: predicted ${figure(predicted)}, earned ${figure(actual)}</title></circle>`,
        ),
      ],
    ),
  );
}

export function learningCard({ curve, bestRound, roundName }: TrainingSummary): Content {
  if (curve.length === 0) return false;
  const series = [
    {
      name: 'Training clients',
      colour: '#9aa4b2',
      points: curve.flatMap(({ round, trainMse }) =>
        trainMse === undefined ? [] : [[round, trainMse]],
      ),
    },
    {
      name: 'Validation clients',
      colour: 'var(--accent)',
      points: curve.map(({ round, validMse }) => [round, validMse]),
    },
  ].filter(({ points }) => points.length > 0);
  const kept = curve.find(({ round }) => round === bestRound);
  const across = { title: roundName, values: curve.map(({ round }) => round), isWhole: true };
  const up = {
    title: 'Mean squared error',
    values: series.flatMap(({ points }) => points.map(([, mse]) => mse)),
  };
  return card(
    'learning',
    'Learning curve',
    `The error as training went on. The dot marks the model that was kept (${roundName}: ${bestRound}).`,
    chart('Error during training', across, up, (x, y) => [
      series.map(({ colour, points }) =>
        line(
          points.map(([round, mse]) => [x(round), y(mse)]),
          colour,
        ),
      ),
      kept && html`<circle class="dot" cx="${x(kept.round)}" cy="${y(kept.validMse)}" r="5"/>`,
    ]),
    legend(series.map(({ colour, name }) => [colour, name])),
  );
}

/** Errors differ in their fourth digit, where three would show them as equal. */
const error = (mse: number | null): string =>
  mse === null || mse >= 1000 ? figure(mse) : mse.toPrecision(4);

export function accuracyCard({ accuracy, forward }: Evaluation): Markup {
  const both = ({ total, actionAverage }: TotalAndAverage, format: typeof figure): Markup =>
    html`${format(total)} ${actionAverage !== null && html`<span class="muted">(${format(actionAverage)})</span>`}`;
  const rows = [
    { name: 'The model', ...accuracy.model },
    { name: 'Each action’s average', ...accuracy.actionMean },
    { name: 'One average for all', ...accuracy.loggedPolicy },
  ];
  return card(
    'accuracy',
    'Accuracy',
    'Over all decisions, and in brackets averaged by action. Precision lift is the lift in rewards above 0.5 where that was predicted.',
    table(rows, [
      { title: 'Predicted by', cell: ({ name }) => name },
      { title: 'Squared error', cell: ({ mse }) => both(mse, error) },
      { title: 'Lift', cell: ({ rewardLift }) => both(rewardLift, times) },
      { title: 'Precision lift', cell: ({ precisionLift }) => both(precisionLift, times) },
    ]),
    forward &&
      html`<p id="forward"><b>Forward in time.</b> The method (${modelName(forward.model)}) was fitted on ${counted(forward.trainRows, 'decision')} before ${day(forward.from)}. On the later ones its squared error is ${error(forward.mse)}, against ${error(forward.actionMeanMse)} for each action’s average, and its lift is ${times(forward.lift)}.</p>`,
  );
}
