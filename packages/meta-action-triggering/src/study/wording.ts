import { counted, HIGHER, type MoveRules } from '@nextbest/core';
import type { RuleUse } from '../nodes/describe-node.js';
import type { Rating } from '../surveys/ratings.js';
import type { Surveys } from '../surveys/surveys.js';
import { atomicActions } from '../triggering/influence-matrix.js';
import type { MetaAction } from './meta-actions.js';

const LIST = new Intl.ListFormat('en-GB');
export const inWords = (items: Iterable<string>): string => LIST.format(items);

/** "Fix speed and price; keep doing well on staff" */
export function describeAdvice(names: readonly string[], known: readonly MetaAction[]): string {
  const isKept = (name: string): boolean =>
    known.some(({ aspect, kind }) => aspect === name && kind === 'keep doing');
  const [fix, keep] = [names.filter((name) => !isKept(name)), names.filter(isKept)];
  if (fix.length === 0) return `Keep doing well on ${inWords(keep)}`;
  return `Fix ${inWords(fix)}${keep.length > 0 ? `; keep doing well on ${inWords(keep)}` : ''}`;
}

/** "Detractors who rated speed 2 may become Promoters if speed improves." */
export function describeRule(
  { rule, triggered }: RuleUse,
  { from, to }: Pick<MoveRules, 'from' | 'to'>,
  ratings: readonly Rating[],
): string {
  const label = (attribute: string, value: string): string =>
    ratings.find(({ name }) => name === attribute)?.labels.get(Number(value)) ?? value;
  const rated = Object.entries(rule.changes).map(([name, [now]]) => `${name} ${label(name, now)}`);
  const stable = Object.entries(rule.stable).map(([name, value]) => `${name} ${value}`);
  const made = atomicActions(rule).filter(({ attribute }) => triggered.includes(attribute));
  const raised = made.filter((action) => action.to === HIGHER).map(({ attribute }) => attribute);
  const changes = made
    .filter((action) => action.to !== HIGHER)
    .map(({ attribute, to: end }) => `${attribute} goes to ${label(attribute, end)}`);
  if (raised.length > 0)
    changes.push(`${inWords(raised)} ${raised.length > 1 ? 'improve' : 'improves'}`);
  const who = `${from}s${stable.length > 0 ? ` with ${inWords(stable)}` : ''}`;
  return `${who} who rated ${inWords(rated)} may become ${to}s if ${inWords(changes)}.`;
}

export function describeLeftOut({ leftOut, scale, onlyPeriod, ...surveys }: Surveys): string[] {
  const lacking = (column: Surveys['period']): number =>
    column?.codes.reduce((count, code) => count + Number(code < 0), 0) ?? 0;
  const facts: [number, string][] = [
    [leftOut.noScore, 'Left out # with no score.'],
    [leftOut.outsideScale, `Left out # with a score outside the scale ${scale}.`],
    [leftOut.noCompany, 'Left out # with no company.'],
    [leftOut.outsidePeriod, `Left out # not from ${onlyPeriod}.`],
    [lacking(surveys.period), 'Counted # with no date in the totals, but in no period.'],
    [lacking(surveys.surveyType), 'Counted # with no survey type in the totals, but in no type.'],
  ];
  return facts.flatMap(([count, text]) => (count ? text.replace('#', counted(count, 'row')) : []));
}
