import { HIGHER, labelKey, NextbestError, quoteList } from '@nextbest/core';
import type { Settings, Transition } from '../options.js';
import { type Attribute, requireLevel } from './attribute.js';
import type { Dataset } from './dataset.js';

/** In place of a level: any value above the one that a change starts from. */
export const ANY_HIGHER = -1;

/** Whether a rule may take one attribute from one level to another, or hold it (`from` = `to`). */
export type Permits = (from: number, to: number) => boolean;

function matcher(attribute: Attribute, transition: Transition, higher: boolean): Permits {
  const level = (label?: string): number | undefined =>
    label === undefined ? undefined : requireLevel(attribute, label, 'value');
  if (higher && transition.to !== undefined && transition.to !== HIGHER) {
    const problem = 'a "to any higher" rule names no value to change to, so a transition cannot.';
    throw new NextbestError('bad-option', problem, { column: attribute.name });
  }
  const start = level(transition.from);
  const end = higher ? undefined : level(transition.to);
  return (from, to) => (start ?? from) === from && (end ?? to) === to;
}

function upward({ name, levels, rankOf }: Attribute, file?: string): Permits {
  if (!rankOf) {
    throw new NextbestError(
      'unordered-column',
      `upward changes need an order, and ${quoteList(levels)} have none. ` +
        'Give the labels from lowest to highest as its order, or make the column stable.',
      { file, column: name },
    );
  }
  const ranks = levels.map((level) => rankOf(level));
  return (from, to) => to === ANY_HIGHER || ranks[to] > ranks[from];
}

/** For each attribute, the transitions that it permits; `undefined` where it permits all. */
export function permittedTransitions(
  dataset: Dataset,
  settings: Settings,
): (Permits | undefined)[] {
  const { changes, hold, allow, forbid } = settings;
  const flexible = dataset.attributes.slice(dataset.stableCount);
  const attributeOf = ({ column }: Transition): Attribute => {
    const attribute =
      flexible.find(({ name }) => name === column) ??
      flexible.find(({ name }) => labelKey(name) === labelKey(String(column)));
    if (attribute) return attribute;
    const names = quoteList(flexible.map(({ name }) => name));
    const problem = `has a transition, but is not flexible. The flexible columns are ${names}.`;
    throw new NextbestError('bad-option', problem, { column });
  };

  return dataset.attributes.map((attribute, index) => {
    if (index < dataset.stableCount) return undefined;
    const [allowed, forbidden] = [allow, forbid].map((transitions) =>
      transitions
        .filter((transition) => attributeOf(transition) === attribute)
        .map((transition) => matcher(attribute, transition, changes === 'higher')),
    );
    if (changes === 'any' && hold && allowed.length + forbidden.length === 0) return undefined;
    const direction = changes === 'any' ? undefined : upward(attribute, dataset.file);
    return (from, to) => {
      if (from === to) return hold;
      if (direction && !direction(from, to)) return false;
      if (allowed.length > 0 && !allowed.some((matches) => matches(from, to))) return false;
      return !forbidden.some((matches) => matches(from, to));
    };
  });
}
