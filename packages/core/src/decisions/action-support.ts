import { levelFinder } from '../categories.js';
import type { DecisionLog } from './decision-log.js';
import { ACTION_JOINER } from './log-cells.js';
import { type Fact, listFacts } from './state-questions.js';
import { descend, type SupportNode } from './support-tree.js';
import type { EncodedLog, Vocabulary } from './vocabulary.js';

/** What the training log tried in states like one row's. Similar states share one object. */
export interface StateSupport {
  /** Why the log says too little about this action here, or nothing if it supports it. */
  reasonAgainst(action: string): string | undefined;
  /** The same for one level of one decision variable, both given by index. */
  reasonAgainstLevel(variable: number, level: number): string | undefined;
}

const FEWEST_TRIES = 2;
/** An action needs this share of the decisions in a state, or a tenth of an even share if less. */
const LEAST_SHARE = 0.005;

const sum = (counts: readonly number[]): number => counts.reduce((a, b) => a + b, 0);

function isSupported({ tried }: SupportNode, level: number): boolean {
  const share = Math.min(LEAST_SHARE, 0.1 / tried.length);
  return tried[level] >= Math.max(FEWEST_TRIES, share * sum(tried));
}

/** For each leaf, the reason against each level; worked out when first asked for. */
function explainLeaves(root: SupportNode, facts: readonly Fact[]) {
  const leaves = new Map<SupportNode, { id: number; reason(level: number): string | undefined }>();
  const visit = (path: readonly SupportNode[], answers: readonly string[]): void => {
    const node = path[path.length - 1];
    if (node.split) {
      const { fact, value, yes, no } = node.split;
      visit([...path, yes], [...answers, facts[fact].describe(value, true)]);
      visit([...path, no], [...answers, facts[fact].describe(value, false)]);
      return;
    }
    const explain = (level: number): string | undefined => {
      if (isSupported(node, level)) return undefined;
      // The widest group of states in which the action is this rare gives the shortest reason.
      const depth = path.findLastIndex((ancestor) => isSupported(ancestor, level)) + 1;
      const { tried } = path[depth];
      const where = depth > 0 ? ` where ${answers.slice(0, depth).join(', ')}` : '';
      return `tried in ${tried[level]} of the ${sum(tried)} training decisions${where}`;
    };
    const reasons = new Map<number, string | undefined>();
    const reason = (level: number): string | undefined => {
      if (!reasons.has(level)) reasons.set(level, explain(level));
      return reasons.get(level);
    };
    leaves.set(node, { id: leaves.size, reason });
  };
  visit([root], []);
  return leaves;
}

/** Returns the function that finds a row's {@link StateSupport}, from one tree per decision variable. */
export function createSupportFinder(
  vocabulary: Vocabulary,
  trees: readonly SupportNode[],
): (log: DecisionLog, encoded: EncodedLog, row: number) => StateSupport {
  const { variables } = vocabulary;
  const facts = listFacts(vocabulary);
  const leaves = trees.map((tree) => explainLeaves(tree, facts));
  const finders = variables.map(({ levels }) => levelFinder(levels));
  const known = new Map<string, StateSupport>();

  const describe = (reasons: readonly ((level: number) => string | undefined)[]): StateSupport => {
    const reasonAgainstLevel = (variable: number, level: number): string | undefined => {
      const reason = level < 0 ? 'never tried in the training log' : reasons[variable](level);
      return reason && variables.length > 1
        ? `its ${variables[variable].name} was ${reason}`
        : reason;
    };
    const reasonAgainst = (action: string): string | undefined => {
      if (variables.length === 1) return reasonAgainstLevel(0, finders[0](action));
      const labels = action.split(ACTION_JOINER);
      return finders
        .map((find, variable) => reasonAgainstLevel(variable, find(labels[variable] ?? '')))
        .find(Boolean);
    };
    return { reasonAgainst, reasonAgainstLevel };
  };

  return (log, encoded, row) => {
    const reached = trees.flatMap((root, variable) => {
      let node = root;
      while (node.split) node = descend(node, facts, log, encoded, row) as SupportNode;
      return leaves[variable].get(node) ?? [];
    });
    const key = reached.map(({ id }) => id).join();
    const support = known.get(key) ?? describe(reached.map(({ reason }) => reason));
    known.set(key, support);
    return support;
  };
}
