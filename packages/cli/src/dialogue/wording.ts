import { quote, quoteList } from '@nextbest/core';
import type { DialogueModel, LabellingReport, Prediction } from '@nextbest/dialogue-cloning';

export const percent = (share: number | null): string =>
  share === null ? 'not measurable' : `${(100 * share).toFixed(1)}%`;

const POLICIES_SHOWN = 3;

export const describePolicies = (policies: Prediction['policies']): string =>
  policies
    .slice(0, POLICIES_SHOWN)
    .map(({ policy, probability }) => `${policy} ${probability.toFixed(2)}`)
    .join(', ');

export function describeLabelling({
  replies,
  given,
  verbatim,
  similar,
  dropped,
  threshold,
  commonestDropped,
}: LabellingReport): string {
  return [
    `Of ${replies} replies, ${given} came with policies, ${verbatim} are a script word for word, and ${similar} are like one (cosine ${threshold} or more).`,
    ...(dropped > 0
      ? [
          `The other ${dropped} teach only the script models.${commonestDropped.length > 0 ? ' The commonest:' : ''}`,
        ]
      : []),
    ...commonestDropped.map(({ text, count }) => `  ${count} × ${quote(text)}`),
  ].join('\n');
}

/** Where the scripts and the learned policies do not meet. */
export function describeGaps({
  scripts,
  policiesWithoutScript,
  unreachableScripts,
}: DialogueModel): string[] {
  if (scripts.length === 0)
    return [
      'The model has no scripts: it predicts policies, and needs --scripts to hold a conversation.',
    ];
  return [
    policiesWithoutScript.length > 0 &&
      `These policies have no script, and are never chosen in a conversation: ${quoteList(policiesWithoutScript)}.`,
    unreachableScripts.length > 0 &&
      `These scripts have no policy that was learned, and are never chosen: ${quoteList(unreachableScripts)}.`,
  ].filter((line) => line !== false);
}
