// Everything that generated code can name. The compiler's emitters show how each is used.
import { numberArguments, settle, valueArguments } from "../bridge/bindings.js";
import { TAILCALL } from "../front/opcodes.js";
import { cos, exp, sin, twoTo } from "../values/elementary.js";
import * as halves from "../values/halves.js";
import { Float, float, floatModulo, power } from "../values/numbers.js";
import { Cell, typeOf } from "../values/objects.js";
import { nameOf } from "../values/shapes.js";
import { EMPTY, newItems, Table, traversal } from "../values/table.js";
import { apply, call, callNow, interpret, newClosure } from "../vm/calls.js";
import { outOfTime, timeLimitError } from "../vm/errors.js";
import { newFrame } from "../vm/frames.js";
import { firstCursor, ipairsStep, next, prepareFor, stepFor, withinLimit } from "../vm/loops.js";
import { callees, callSites, collect, none, PENDING, results, spread, vm } from "../vm/machine.js";
import * as operations from "../vm/operations.js";
import { pick } from "./leaving.js";
import { CALL_EVENT, events, operatorOf } from "./profile.js";

/** @import { LuaFunction, Value } from "../values/objects.js" */
/** @import { Name } from "../values/shapes.js" */

/** Returned through a run of compiled tail calls, to unwind it: see {@link tooDeep}. */
const BOUNCE = {};
const bounce = { depth: 0, closure: /** @type {Value} */ (undefined), args: EMPTY };

/** The shortest run of tail calls that is worth unwinding. */
const MIN_BOUNCE = 16;

/**
 * A compiled function was called with JavaScript's stack nearly full. After a run of tail calls, it unwinds them and the
 * first one calls it again. Otherwise the interpreter takes over, whose frames are on the heap.
 * @param {LuaFunction} closure @param {Value[]} args @returns {Value}
 */
function tooDeep(closure, ...args) {
  let depth = vm.depth;
  while (depth > vm.base && callees[depth]?.proto?.code[4 * callSites[depth]] === TAILCALL) depth--;
  if (vm.depth - depth < MIN_BOUNCE) return interpret(newFrame(closure, args));
  Object.assign(bounce, { depth: depth + 1, closure, args });
  return BOUNCE;
}

/** A tail call has given BOUNCE. The run may begin in a function that is inlined. @param {number} depth of the compiled caller @returns {Value} */
function land(depth) {
  let returned = BOUNCE;
  while (returned === BOUNCE && bounce.depth >= depth) {
    vm.depth = bounce.depth;
    returned = apply(bounce.closure, bounce.args);
  }
  return returned;
}

/** Out of fuel. `closure` is given by a leaf, which is not on the stack unless this raises. @param {LuaFunction | null} closure @param {number} pc */
function poll(closure, pc) {
  if (!outOfTime()) return;
  if (closure !== null) {
    callees[++vm.depth] = closure;
    callSites[vm.depth] = pc;
  }
  throw timeLimitError();
}

/** Whether two values that are not identical could still be equal. @param {Value} a @param {Value} b */
function mayEqual(a, b) {
  if (typeof a !== "object") return b instanceof Float;
  return a instanceof Float || (typeof b === "object" && operations.equalityHandler(a, b) !== undefined);
}

/** A field of a table or string without calling anything, or null. @param {Value} target @param {Name} name @returns {Value} */
function peekField(target, name) {
  if (target instanceof Table) return operations.findField(target, name);
  const meta = typeof target === "string" ? vm.state.stringMeta : null;
  const methods = meta === null || meta.shape.indexSlot < 0 ? null : meta.slot(meta.shape.indexSlot);
  return methods instanceof Table ? operations.findField(methods, name) : null;
}

/** Sets a field of a table if that calls nothing. @param {Value} target @param {Name} name @param {Value} value */
function pokeField(target, name, value) {
  if (!(target instanceof Table) || (!operations.storesRaw(target) && target.getNamed(name) === undefined)) return false;
  target.setNamed(name, value);
  return true;
}

/** The values of a list whose last one is an open result. @param {Value[]} list */
const open = (list) => collect(list, list.pop());

/** The same, to become a table's sequence. @param {Value[]} list */
const openItems = (list) => newItems().concat(open(list));

const { abs, ceil, floor, imul, sqrt } = Math;
const powersOfTwo = Float64Array.from({ length: 64 }, (_, i) => twoTo(i));

/** @type {Record<string, unknown> | null} */
let helpers = null;

/** Made at first use, when all modules have been initialised. */
export const support = () =>
  (helpers ??= {
    ...{ abs, ceil, cos, exp, floor, imul, sin, sqrt, powersOfTwo },
    ...halves,
    ...operations,
    ...{ vm, callees, callSites, results, none, spread, open, newItems, openItems, call, callNow, newClosure, poll },
    ...{ pick, PENDING, tooDeep, land, BOUNCE, Table, Cell, EMPTY, traversal, typeOf },
    ...{ float, floatModulo, power, mayEqual, events, operatorOf, peekField, pokeField, numberArguments, valueArguments, settle },
    ...{ firstCursor, ipairsStep, next, prepareFor, stepFor, withinLimit, LEN: nameOf("__len"), PAIRS: nameOf("__pairs"), CALL: CALL_EVENT },
  });
