import { type ActionRule, HIGHER, labelKey, NextbestError, quote } from '@nextbest/core';

/** One cell of the influence matrix: a meta-action, and a change that it brings about. */
export interface Influence {
  readonly metaAction: string;
  readonly attribute: string;
  /** Absent for any value. */
  readonly from?: string | number;
  /** Absent for any value. */
  readonly to?: string | number;
  /** It does not apply to rules about customers with other values of these attributes. */
  readonly stable?: Readonly<Record<string, string | number>>;
  /** From 0 to 1, where the tie was measured. */
  readonly strength?: number;
}

/** Section 2.8.2 of the paper, with only the filled cells listed. */
export type InfluenceMatrix = readonly Influence[];

/** The change of one attribute in a rule. */
export interface AtomicAction {
  readonly attribute: string;
  readonly from: string;
  readonly to: string;
}

/** Returns `value` if it has the form of an {@link InfluenceMatrix}; an error names `file`. */
export function checkInfluenceMatrix(value: unknown, file?: string): InfluenceMatrix {
  const isText = (part: unknown): boolean => typeof part === 'string';
  const isLevel = (part: unknown): boolean => ['string', 'number'].includes(typeof part);
  const isCell = ({ metaAction, attribute, from = 0, to = 0, stable = {} }: Influence): boolean =>
    [metaAction, attribute].every(isText) &&
    [from, to, ...Object.values(stable ?? [null])].every(isLevel);
  const faulty = Array.isArray(value) ? value.filter((cell) => !cell || !isCell(cell)) : [value];
  if (faulty.length === 0) return value as InfluenceMatrix;
  throw new NextbestError(
    'bad-matrix',
    `an influence matrix is a list of {"metaAction", "attribute"}, each with "from", "to" and "stable" if wanted; got ${quote(JSON.stringify(faulty[0]))}.`,
    { file },
  );
}

/** A value that a rule holds as it is needs no trigger. */
export function atomicActions({ changes }: ActionRule): AtomicAction[] {
  const actions: AtomicAction[] = [];
  for (const attribute of Object.keys(changes)) {
    const [from, to] = changes[attribute];
    if (from !== to) actions.push({ attribute, from, to });
  }
  return actions;
}

const same = (a: string | number, b: string): boolean => labelKey(String(a)) === labelKey(b);

/** The meta-actions of which any one triggers an atomic action, in a rule with these stable values. */
export function triggersOf(
  matrix: InfluenceMatrix,
  action: AtomicAction,
  stable: ActionRule['stable'],
): string[] {
  const reaches = (to: string | number): boolean =>
    same(to, action.to) || (action.to === HIGHER && Number(to) > Number(action.from));
  const cells = matrix.filter(
    (cell) =>
      same(cell.attribute, action.attribute) &&
      (cell.from === undefined || same(cell.from, action.from)) &&
      (cell.to === undefined || reaches(cell.to)) &&
      Object.entries(cell.stable ?? {}).every(
        ([name, value]) => !Object.hasOwn(stable, name) || same(value, stable[name]),
      ),
  );
  return [...new Set(cells.map(({ metaAction }) => metaAction))];
}

/** The paper's test: whether a set of meta-actions triggers every atomic action of a rule. */
export function isTriggered(
  rule: ActionRule,
  metaActions: readonly string[],
  matrix: InfluenceMatrix,
): boolean {
  const actions = atomicActions(rule);
  const triggered = (action: AtomicAction): boolean =>
    triggersOf(matrix, action, rule.stable).some((name) => metaActions.includes(name));
  return actions.length > 0 && actions.every(triggered);
}
