import TinyQueue from 'tinyqueue';

/** One decision variable in one state: what each level adds, and the levels that may be chosen. */
export interface LevelTerms {
  readonly terms: ArrayLike<number>;
  readonly allowed: number[];
}

/** The level with the `rank`th largest term, sorting no further than has been asked for. */
function rankLazily({ terms, allowed }: LevelTerms): (rank: number) => number | undefined {
  const waiting = new TinyQueue(allowed, (a, b) => terms[b] - terms[a] || a - b);
  const ranked: number[] = [];
  return (rank) => {
    while (ranked.length <= rank && waiting.length > 0) ranked.push(waiting.pop() as number);
    return ranked[rank];
  };
}

/**
 * Every choice of one level for each variable, from the largest sum of terms down. The first costs
 * the sum of the variables' levels, and each further one a few heap operations.
 */
export function* bestCombinations(
  variables: readonly LevelTerms[],
): Generator<{ levels: number[]; sum: number }> {
  const levelAt = variables.map(rankLazily);
  const frontier = new TinyQueue<{ ranks: number[]; levels: number[]; sum: number; from: number }>(
    [],
    (a, b) => b.sum - a.sum,
  );
  const offer = (ranks: number[], from: number): void => {
    const levels = ranks.map((rank, variable) => levelAt[variable](rank) ?? -1);
    if (levels.includes(-1)) return;
    const sum = levels.reduce((total, level, index) => total + variables[index].terms[level], 0);
    frontier.push({ ranks, levels, sum, from });
  };
  offer(
    variables.map(() => 0),
    0,
  );
  for (let best = frontier.pop(); best; best = frontier.pop()) {
    yield { levels: best.levels, sum: best.sum };
    // Variables are demoted in order only, so each combination is reached by one path.
    for (let variable = best.from; variable < variables.length; variable++) {
      offer(best.ranks.with(variable, best.ranks[variable] + 1), variable);
    }
  }
}
