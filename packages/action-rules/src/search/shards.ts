import type { Job } from './job.js';

/**
 * Part of the search tree: the children of the node `path` along branches `from` to `to` - 1 and,
 * if `deep`, everything below them. Unlike the paper's vertical partitions (Algorithm 3), shards
 * hold every combination of attributes exactly once, so no rule is lost.
 */
export interface Shard {
  readonly path: readonly number[];
  readonly from: number;
  readonly to: number;
  readonly deep: boolean;
  /** The estimated share of the search that is done when this and all earlier shards are. */
  readonly done: number;
}

/** For each depth and limit, the estimated number of nodes that lie below a node. */
function subtreeSizes({ branches, likelyLength }: Job): Float64Array[] {
  const limits = branches.map(({ limit }) => limit);
  // The branches of one attribute share out its rows, so together they count as one.
  const weights = limits.map((limit) => 1 / (limits.lastIndexOf(limit) + 1 - limit));
  const sizes = Array.from({ length: likelyLength + 1 }, () => new Float64Array(limits.length + 1));
  for (let depth = likelyLength - 1; depth >= 0; depth--) {
    limits.forEach((limit, branch) => {
      const size = weights[branch] * (1 + sizes[depth + 1][limit]);
      sizes[depth][branch + 1] = sizes[depth][branch] + size;
    });
  }
  return sizes;
}

/** Cuts the search into roughly `count` shards of like size, in the order of the search. */
export function planShards(job: Job, count: number): Shard[] {
  const sizes = subtreeSizes(job);
  const total = sizes[0][job.branches.length];
  const shards: Shard[] = [];
  let done = 0;

  const cut = (path: number[], limit: number, scale: number): void => {
    const before = sizes[path.length];
    const share = (from: number, to: number): number =>
      (scale * (before[to] - before[from])) / total;
    let from = 0;
    const close = (to: number): void => {
      done += share(from, to);
      if (to > from) shards.push({ path, from, to, deep: true, done });
      from = to;
    };
    for (let branch = 0; branch < limit; branch++) {
      const { limit: next } = job.branches[branch];
      const below = sizes[path.length + 1][next];
      const own = share(branch, branch + 1);
      if (own * count > 2 && below > 0) {
        close(branch);
        done += own / (1 + below);
        shards.push({ path, from: branch, to: branch + 1, deep: false, done });
        cut([...path, branch], next, (own * total) / (1 + below));
        from = branch + 1;
      } else if (share(from, branch + 1) * count >= 1) close(branch + 1);
    }
    close(limit);
  };

  cut([], job.branches.length, 1);
  return shards;
}
