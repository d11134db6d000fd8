// `table.sort`'s quicksort. It compares the same pairs in the same order as `lua5.4`, because the sort is not stable and
// games show the order in which equal items come out.
import { spend } from "../vm/errors.js";

/** @import { Value } from "../values/objects.js" */

/** A range at least this long takes a scattered pivot once a split has been badly uneven. */
const SCATTER_FROM = 100;

/** @param {Value[]} items @param {number} i @param {number} j */
function swap(items, i, j) {
  const item = items[i];
  items[i] = items[j];
  items[j] = item;
}

/**
 * @param {Value[]} items @param {number} low @param {number} high inclusive
 * @param {(a: Value, b: Value) => boolean} before @param {number} scatter 0 for the middle pivot
 */
export function quicksort(items, low, high, before, scatter) {
  while (low < high) {
    spend(high - low);
    if (before(items[high], items[low])) swap(items, low, high);
    if (high - low === 1) return;
    const quarter = (high - low) >> 2;
    const middle = scatter === 0 || high - low < SCATTER_FROM ? (low + high) >> 1 : low + quarter + (scatter % (2 * quarter));
    if (before(items[middle], items[low])) swap(items, middle, low);
    else if (before(items[high], items[middle])) swap(items, middle, high);
    if (high - low === 2) return;
    swap(items, middle, high - 1);
    const split = partition(items, low, high, before);
    const smaller = Math.min(split - low, high - split);
    if (split - low < high - split) {
      quicksort(items, low, split - 1, before, scatter);
      low = split + 1;
    } else {
      quicksort(items, split + 1, high, before, scatter);
      high = split - 1;
    }
    if ((high - low) >> 7 > smaller) scatter = (Math.imul(scatter + high, 0x9e3779b1) >>> 2) | 1;
  }
}

/** Splits around the pivot at `high - 1`. @param {Value[]} items @param {number} low @param {number} high @param {(a: Value, b: Value) => boolean} before */
function partition(items, low, high, before) {
  const pivot = items[high - 1];
  let up = low;
  let down = high - 1;
  for (;;) {
    while (before(items[++up], pivot)) if (up === high - 1) throw INVALID_ORDER;
    while (before(pivot, items[--down])) if (down < up) throw INVALID_ORDER;
    if (down < up) break;
    swap(items, up, down);
  }
  swap(items, high - 1, up);
  return up;
}

/**
 * Thrown bare, for `table.sort` to raise at its caller's line. It is no `Error`: to note a stack while the bundle is
 * loading, the browser parses all of it twice more.
 */
export const INVALID_ORDER = { message: "invalid order function for sorting" };
