import { searchCategories } from './category-split';
import { hessianOf, leafHistogram, threadHistogram } from './histogram';
import { currentJob, isDrawn, Kind, post } from './job';
import { candidateAt, leafAt, Split } from './leaf';
import { MISSING_GOES_RIGHT } from './scoring';
import { leastHessian, offer, scaledL2, splitWorth } from './split-gain';
import {
  binCounts,
  columnCount,
  columnFeatures,
  featureShare,
  intAt,
  isCategorical,
  threads,
} from './workspace';

const COLUMNS_A_TASK = 8;

/** Completes the histograms of the newest leaves, and finds each column's best split of each. */
export function postSearch(): void {
  post(Kind.Search, (columnCount + COLUMNS_A_TASK - 1) / COLUMNS_A_TASK);
}

export function searchColumns(task: i32): void {
  const job = currentJob();
  const first = task * COLUMNS_A_TASK;
  for (let column = first; column < min(first + COLUMNS_A_TASK, columnCount); column++) {
    const total = collect(column);
    searchColumn(0, job.smallLeaf, column, total);
    if (job.largeLeaf >= 0) searchColumn(1, job.largeLeaf, column, leafAt(job.largeLeaf).sum);
  }
}

/** Moves the threads' sums into the small leaf, and takes them from the large. Returns their total. */
function collect(column: i32): i64 {
  const job = currentJob();
  const small = leafHistogram(job.smallLeaf, column);
  const bytes = intAt(binCounts, column) * 8;
  const zero = i64x2.splat(0);
  let totals = zero;
  let isFirst = true;
  for (let owner = 0; owner < threads; owner++) {
    if (((job.contributors >> owner) & 1) === 0) continue;
    const own = threadHistogram(owner, column);
    for (let at = 0; at < bytes; at += 16) {
      const sums = v128.load(own + at);
      v128.store(small + at, isFirst ? sums : i64x2.add(v128.load(small + at), sums));
      v128.store(own + at, zero);
      totals = i64x2.add(totals, sums);
    }
    isFirst = false;
  }
  if (job.largeLeaf >= 0) {
    const large = leafHistogram(job.largeLeaf, column);
    for (let at = 0; at < bytes; at += 16) {
      v128.store(large + at, i64x2.sub(v128.load(large + at), v128.load(small + at)));
    }
  }
  return i64x2.extract_lane(totals, 0) + i64x2.extract_lane(totals, 1);
}

function isOpen(side: i32, column: i32): bool {
  const job = currentJob();
  const feature = intAt(columnFeatures, column);
  if (job.largeLeaf < 0 && job.rootFeature >= 0) return feature === job.rootFeature;
  return isDrawn(featureShare, ~job.salt, (feature << 9) + 2 * job.leafCount + side);
}

function searchColumn(side: i32, leaf: i32, column: i32, total: i64): void {
  const best = candidateAt(side, column);
  best.gain = 0;
  best.column = column;
  const rows = leafAt(leaf).count;
  const least = leastHessian(total, rows);
  if (rows === 0 || hessianOf(total) < 2 * least || !isOpen(side, column)) return;
  const histogram = leafHistogram(leaf, column);
  const bins = intAt(binCounts, column);
  if (isCategorical(column)) {
    searchCategories(best, histogram, bins, total, rows);
    return;
  }
  const missing = load<i64>(histogram);
  scanCuts(best, histogram, bins, total, least, 0, MISSING_GOES_RIGHT);
  if (missing !== 0) scanCuts(best, histogram, bins, total, least, missing, 0);
  // With no missing value to learn from, one met later follows the heavier side.
  else if (hessianOf(best.left) > hessianOf(best.right)) best.cut &= ~MISSING_GOES_RIGHT;
}

/** Tries a cut after each bin, with `left` already on the left. */
function scanCuts(
  best: Split,
  histogram: usize,
  bins: i32,
  total: i64,
  least: f64,
  left: i64,
  flag: i32,
): void {
  const penalty = scaledL2();
  const lightest = ceil(least) as i32;
  const heaviest = (total as i32) - lightest;
  let bestWorth = 0.0;
  let bestLeft: i64 = 0;
  let bestBin = 0;
  for (let bin = 1; bin < bins; bin++) {
    left += load<i64>(histogram + bin * 8);
    if ((left as i32) < lightest) continue;
    if ((left as i32) > heaviest) break;
    const value = splitWorth(left, total - left, penalty);
    if (value > bestWorth) {
      bestWorth = value;
      bestLeft = left;
      bestBin = bin;
    }
  }
  if (offer(best, bestWorth, bestLeft, total)) best.cut = bestBin | flag;
}
