import {
  type Contender,
  counted,
  type ModelSummary,
  quote,
  quoteList,
  type UnseenValues,
} from '@nextbest/core';
import { figure, percent } from '../wording.js';

function describeChoice(contenders: readonly Contender[]): string {
  const kept = contenders.filter(({ weight }) => weight > 0);
  const choice =
    kept.length === 1
      ? `picked ${kept[0].kind}`
      : `blended ${kept.map(({ kind, weight }) => `${percent(weight)} ${kind}`).join(' and ')}`;
  const errors = contenders.map(({ kind, validMse }) => `${kind} ${figure(validMse)}`);
  return `auto ${choice} (validation MSE alone: ${errors.join(', ')}).`;
}

export function describeModel(summary: ModelSummary): string {
  const { kind, counts, actions, features, leftOut, contenders, training } = summary;
  return [
    `Trained ${kind} on ${counted(counts.train, 'decision')}, with ${counted(actions.length, 'action')} and ${counted(features.length, 'feature')}.`,
    ...(features.length > 0 ? [`Features: ${quoteList(features)}.`] : []),
    ...leftOut.map(({ column, reason }) => `Left out ${quote(column)}: ${reason}.`),
    ...(contenders ? [describeChoice(contenders)] : []),
    `Validation MSE ${figure(training.validMse)} on ${counted(counts.valid, 'row')}; ${figure(counts.test)} are held out for nba evaluate.`,
  ].join('\n');
}

export function describeUnseen(unseen: readonly UnseenValues[]): string[] {
  return unseen.map(
    ({ column, values, rows }) =>
      `${quote(column)} has unseen values in ${counted(rows, 'row')}, scored as unknown: ${quoteList(values)}.`,
  );
}
