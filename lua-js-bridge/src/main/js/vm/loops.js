// The two `for` loops, for the interpreter and for the cases that compiled code leaves to it.
import { parseNumber } from "../values/number-text.js";
import { ADD, arithmetic, comparable, float, isInteger, MAX_INTEGER, MIN_INTEGER, toFloat, wholeToInteger } from "../values/numbers.js";
import { nativeFunction } from "../values/objects.js";
import { Table, traversal } from "../values/table.js";
import { checkInteger, checkTable } from "./arguments.js";
import { callback } from "./calls.js";
import { runtimeError, typeName } from "./errors.js";
import { pair } from "./machine.js";
import { getIndex } from "./operations.js";

/** @import { Value } from "../values/objects.js" */

/** A loop with a small step could not count this far in a lifetime, so a larger limit need not be a BigInt. */
const UNREACHABLE = 2 ** 52;
const SMALL_STEP = 1024;

/** @param {Value} v @param {string} what */
function forNumber(v, what) {
  const number = typeof v === "string" ? parseNumber(v) : v;
  if (toFloat(number) === undefined) throw runtimeError(`bad 'for' ${what} (number expected, got ${typeName(v)})`);
  return number;
}

/** The limit of an integer loop as an integer; undefined if the loop cannot run. @param {Value} start @param {Value} limit @param {Value} step */
function integerLimit(start, limit, step) {
  if (!isInteger(limit)) {
    const n = comparable(limit);
    limit = wholeToInteger(step > 0 ? Math.floor(n) : Math.ceil(n));
    if (limit === undefined && n > 0 !== step > 0) return undefined;
    limit ??= step > 0 ? MAX_INTEGER : MIN_INTEGER;
  }
  const ordinary = start > -UNREACHABLE / 2 && start < UNREACHABLE / 2 && step > -SMALL_STEP && step < SMALL_STEP;
  return ordinary && (limit > UNREACHABLE || limit < -UNREACHABLE) ? (limit > 0 ? UNREACHABLE : -UNREACHABLE) : limit;
}

/** Makes the next test fail. @param {Value[]} r @param {number} base */
function endLoop(r, base) {
  r[base] = r[base + 2] > 0 ? 1 : -1;
  r[base + 1] = 0;
}

/** FORPREP on index, limit and step at `r[base]`. @param {Value[]} r @param {number} base */
export function prepareFor(r, base) {
  const step = r[base + 2];
  if (isInteger(r[base]) && isInteger(step)) {
    if (step === 0) throw runtimeError("'for' step is zero");
    r[base + 1] = integerLimit(r[base], forNumber(r[base + 1], "limit"), step);
    if (r[base + 1] === undefined) endLoop(r, base);
    return r;
  }
  const floatAt = (/** @type {number} */ offset, /** @type {string} */ what) =>
    (r[base + offset] = float(Number(toFloat(forNumber(r[base + offset], what)))));
  floatAt(1, "limit");
  floatAt(2, "step");
  floatAt(0, "initial value");
  if (toFloat(r[base + 2]) === 0) throw runtimeError("'for' step is zero");
  // Only a start beyond the limit skips the loop, so with a NaN it takes one turn. A step of zero stands for that.
  const [start, limit] = [comparable(r[base]), comparable(r[base + 1])];
  if (start !== start || limit !== limit) r[base + 1] = r[base + 2] = float(0);
  return r;
}

/** @param {Value} index @param {Value} limit @param {Value} step */
export function withinLimit(index, limit, step) {
  if (comparable(step) === 0) return comparable(limit) === 0;
  return comparable(step) > 0 ? comparable(index) <= comparable(limit) : comparable(index) >= comparable(limit);
}

/** FORSTEP. An integer index never wraps: the loop ends instead. @param {Value[]} r @param {number} base */
export function stepFor(r, base) {
  const [index, step] = [r[base], r[base + 2]];
  r[base] = arithmetic(ADD, index, step);
  if (comparable(step) === 0) r[base + 1] = NaN;
  if (isInteger(index) && r[base] > index !== step > 0) endLoop(r, base);
  return r;
}

export const next = nativeFunction("next", (table, key) => {
  const cursor = checkTable(table, 1).cursorOf(key);
  if (cursor === undefined) throw runtimeError("invalid key to 'next'");
  return table.advance(cursor) === 0 ? undefined : pair(traversal.key, traversal.value);
});

export const ipairsStep = nativeFunction("ipairs_aux", (table, previous) => {
  const index = arithmetic(ADD, checkInteger(previous, 2), 1);
  const value = getIndex(table, index, callback);
  return value === undefined ? undefined : pair(index, value);
});

/** The cursor of a loop that is not a plain traversal by `next`. The compiler has the same number. */
export const NO_CURSOR = 0x3fffffff;

/** @param {Value} iterator @param {Value} state @param {Value} control */
export const firstCursor = (iterator, state, control) =>
  iterator === next && state instanceof Table && control === undefined ? 0 : NO_CURSOR;

/** Whether a step of `ipairs` can be taken without calling anything. @param {Value} iterator @param {Value} state @param {Value} control */
export const isPlainIpairs = (iterator, state, control) =>
  iterator === ipairsStep &&
  state instanceof Table &&
  typeof control === "number" &&
  control >>> 0 === control &&
  (state.meta === null || state.meta.shape.indexSlot < 0 || state.items[control] !== undefined);
