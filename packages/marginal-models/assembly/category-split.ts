// The best division of categories in two keeps them in order of their mean (Fisher, 1958), so only
// cuts in that order are tried. Sorting finds a pattern even in noise, so each category that a split
// names must pay for itself, as a parameter does in Akaike's criterion.

import { gradientOf, hessianOf } from './histogram';
import { currentJob } from './job';
import { Split } from './leaf';
import { SET_BYTES } from './scoring';
import { hessianPerRow, leastHessian, offer, scaledL2, splitWorth } from './split-gain';
import { scratch } from './workspace';

/** A category with fewer rows in the leaf stays with the majority, as an unseen one does. */
const FEWEST_ROWS = 10;
/** The hessian added when ranking categories, which draws the rare ones to the middle. */
const SMOOTHING = 10;
/** The price of each category after the first, in the gain that a random split would show. */
const PRICE = 4;

export function searchCategories(
  best: Split,
  histogram: usize,
  bins: i32,
  total: i64,
  rows: i32,
): void {
  const ranked = scratch();
  const smoothing = SMOOTHING * currentJob().hessianScale;
  const least = leastHessian(total, rows);
  const lightest = max(1, min(least, (FEWEST_ROWS - 0.5) * hessianPerRow(total, rows)));
  const count = rankBins(histogram, bins, lightest, smoothing, ranked);
  const price = PRICE * currentJob().chanceGain;

  let bestFirst = 0;
  let bestSize = 0;
  for (let fromTop = 0; fromTop < 2; fromTop++) {
    let taken: i64 = 0;
    for (let size = 1; size <= count; size++) {
      taken += load<i64>(histogram + binAt(ranked, fromTop ? count - size : size - 1) * 8);
      if (hessianOf(taken) < least) continue;
      if (hessianOf(total - taken) < least) break;
      const worth = splitWorth(total - taken, taken, scaledL2()) - (size - 1) * price;
      if (offer(best, worth, total - taken, total)) {
        bestFirst = fromTop ? count - size : 0;
        bestSize = size;
      }
    }
  }
  if (bestSize === 0) return;

  memory.fill(best.set, 0, SET_BYTES);
  for (let rank = bestFirst; rank < bestFirst + bestSize; rank++) flip(best, binAt(ranked, rank));
  if (hessianOf(best.right) <= hessianOf(best.left)) return;
  // The set is the heavier side, so the bins without rows here belong in it.
  for (let bin = 0; bin < 256; bin++) {
    if (bin >= bins || load<i64>(histogram + bin * 8) === 0) flip(best, bin);
  }
}

function flip(split: Split, bin: i32): void {
  const at = split.set + (bin >> 3);
  store<u8>(at, (load<u8>(at) as i32) ^ (1 << (bin & 7)));
}

function binAt(ranked: usize, rank: i32): i32 {
  return load<u8>(ranked + rank * 8);
}

/** Sorts the bins that are heavy enough by smoothed mean. Each key holds its bin in its last byte. */
function rankBins(histogram: usize, bins: i32, lightest: f64, smoothing: f64, ranked: usize): i32 {
  let end = ranked;
  for (let bin = 0; bin < bins; bin++) {
    const sum = load<i64>(histogram + bin * 8);
    if (hessianOf(sum) < lightest) continue;
    const mean = gradientOf(sum) / (hessianOf(sum) + smoothing);
    const key = reinterpret<f64>((reinterpret<i64>(mean) & ~255) | bin);
    let at = end;
    for (; at > ranked && load<f64>(at - 8) > key; at -= 8) store<f64>(at, load<f64>(at - 8));
    store<f64>(at, key);
    end += 8;
  }
  return ((end - ranked) >> 3) as i32;
}
