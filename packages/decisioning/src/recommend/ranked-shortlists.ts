import {
  ACTION_JOINER,
  type ActionScorer,
  type Checkpoint,
  type DecisionVariable,
  labelKey,
  NextbestError,
  type ScoredAction,
  type StateSupport,
} from '@nextbest/core';
import type { ActionSelector } from '../policy/action-selector.js';
import type { DecisionSetting } from './decision-setting.js';
import { Draft } from './draft.js';
import type { Exclusion } from './screen.js';
import type { Shortlist } from './shortlists.js';

/** Whether a scorer's actions are read from its ranking, there being more than it lists. */
export function isRanked({ rank, profile }: ActionScorer): boolean {
  return rank !== undefined && profile?.config.variables.length !== 1;
}

/**
 * Actions that a policy treats alike: the same rules, cost, worth and capacity. So the first few
 * in a ranking are the best of them, and a rule against the first is against them all.
 */
interface Family {
  /** For each decision variable, the levels that members have. */
  readonly levels: readonly (readonly string[])[];
  /** Whether it is a single action, which the policy names. */
  readonly isSingle: boolean;
  has(action: string): boolean;
}

const MOST_FAMILIES = 1000;
/** A ranking that holds other families too is searched this far. */
const MOST_EXAMINED = 20_000;
const GAVE_UP: Exclusion = {
  action: '…',
  reason: `only the first ${MOST_EXAMINED} actions of the ranking were examined`,
};

function findFamilies(
  variables: readonly DecisionVariable[],
  selections: ActionSelector['selections'],
): Family[] {
  const named = new Set(
    selections.flat().flatMap(({ key, variable }) => (variable === undefined ? [key] : [])),
  );
  const alike = variables.map(({ levels }, variable) => {
    const groups = new Map<string, string[]>();
    for (const level of levels) {
      const key = labelKey(level);
      const signature = selections
        .map((selectors) => selectors.some((one) => one.variable === variable && one.key === key))
        .join();
      groups.set(signature, [...(groups.get(signature) ?? []), level]);
    }
    return [...groups.values()];
  });
  const count = alike.reduce((product, groups) => product * groups.length, 1) + named.size;
  if (count > MOST_FAMILIES) {
    throw new NextbestError(
      'too-large',
      `the rules, costs and candidates divide the actions into ${count} groups; the limit is ${MOST_FAMILIES}.`,
    );
  }
  const products = alike.reduce<string[][][]>(
    (partial, groups) => partial.flatMap((levels) => groups.map((group) => [...levels, group])),
    [[]],
  );
  const general = products.map((levels): Family => {
    const sets = levels.map((own) => new Set(own));
    const has = (action: string): boolean => {
      const parts = action.split(ACTION_JOINER);
      const isInside = sets.every((set, variable) => set.has(parts[variable]));
      return isInside && !(named.size > 0 && named.has(labelKey(action)));
    };
    return { levels, isSingle: false, has };
  });
  const singles = Array.from(named, (key): Family => {
    const parts = key.split(ACTION_JOINER).map(labelKey);
    const levels = variables.map((own, variable) =>
      own.levels.filter((level) => labelKey(level) === parts[variable]),
    );
    const has = (action: string): boolean => labelKey(action) === key;
    return { levels, isSingle: true, has };
  });
  // An action with a level that the model never saw is in no ranking.
  return [...general, ...singles.filter(({ levels }) => levels.every(({ length }) => length > 0))];
}

/** Offers a family's best `keep` actions. Says whether those were all that are allowed. */
function readFamily(
  { catalogue, screen }: DecisionSetting,
  draft: Draft,
  ranking: Iterable<ScoredAction>,
  { family, keep }: { readonly family: Family; readonly keep: number },
): 'all' | 'best' | 'gave up' {
  let examined = 0;
  let kept = 0;
  for (const { action, value } of ranking) {
    if (++examined > MOST_EXAMINED) return 'gave up';
    if (!family.has(action)) continue;
    if (kept === keep) return 'best';
    const verdict = draft.offer(catalogue.get(action), value);
    if (family.isSingle || (verdict && verdict.stage !== screen.supportStage)) break;
    if (!verdict) kept++;
  }
  return 'all';
}

/** A ranking skips what lacks support, so that is explained level by level. */
function explainLevels(variables: readonly DecisionVariable[], support: StateSupport): Exclusion[] {
  return variables.flatMap(({ name, levels }, variable) =>
    levels.flatMap((level, code) => {
      const reason = support.reasonAgainstLevel(variable, code);
      return reason ? [{ action: `${name}=${level}`, reason }] : [];
    }),
  );
}

/** Shortlists from a scorer's `rank`, which is asked once for each family of actions. */
export async function listByRank(
  setting: DecisionSetting,
  rows: Int32Array,
  { keep, signal }: { readonly keep: number; readonly signal?: AbortSignal },
  checkpoint: Checkpoint,
): Promise<(index: number) => Shortlist> {
  const { scorer, log, catalogue, screen } = setting;
  const { profile } = scorer;
  const variables = profile?.config.variables ?? [];
  const supportedOnly = screen.supportStage >= 0;
  const drafts = Array.from(rows, (row) => new Draft(setting, row));
  const endings = drafts.map(() => new Set<ReturnType<typeof readFamily>>());
  const assumed = catalogue.assumedReward === undefined ? undefined : catalogue.doNothing?.name;

  for (const family of findFamilies(variables, catalogue.selections)) {
    if (family.isSingle && assumed !== undefined && family.has(assumed)) continue;
    // A scorer that keeps to `levels` spares the search through the other families.
    const request = { signal, supportedOnly, levels: profile && family.levels };
    const rankings = (await scorer.rank?.(log, rows, request)) ?? [];
    for (const [index, draft] of drafts.entries()) {
      endings[index].add(readFamily(setting, draft, rankings[index], { family, keep }));
      await checkpoint();
    }
  }

  const explained = new Map<StateSupport, Exclusion[]>();
  return (index) => {
    const draft = drafts[index];
    if (profile && supportedOnly) {
      const support = profile.supportAt(log, rows[index]);
      if (!explained.has(support)) explained.set(support, explainLevels(variables, support));
      for (const exclusion of explained.get(support) ?? []) draft.explain(exclusion);
    }
    if (endings[index].has('gave up')) draft.explain(GAVE_UP);
    return draft.finish(keep, endings[index].has('best') || endings[index].has('gave up'));
  };
}
