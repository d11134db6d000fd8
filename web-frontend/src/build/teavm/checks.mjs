// Which of strict mode's checks JavaScript keeps. The JVM and WebAssembly run the same tests with all of them.
import { calleeOf, expected, member, rewrite } from "./tree.mjs";

/** @import { Module } from "./tree.mjs" */

/** Using null throws in JavaScript without being asked to, and no input can make a cast of ours fail. */
const DROPPED = ["$rt_nullCheck", "$rt_castToClass", "$rt_castToInterface"];

/** A read past the end of an array would go on silently, so these stay. */
const WITH_ARRAY = ["$rt_checkBounds", "$rt_checkUpperBound"];

/**
 * Except in the classes that loop over every sprite or contact in every frame, where the checks take half the time.
 * They index only arrays that they have sized themselves.
 */
const TRUSTED = /^(oj[a-z]*_|dm[a-z]*_(Sprites_|Quads_|DrawOrder_|RadixSort_|Placement_|Affine_|BoxIndex_|BoxGrid_|Poses_tryMove|LeanSolver_|ContactRow_|Overlaps_|QuadPainter_draw))/;

/** `Binding.enter`, and each `Direct`. */
const FROM_LUA = /^dml.*(Binding_enter|lambda.*_[gs]et)\$exported/;

/** @param {Module} module */
export function thinChecks(module) {
  for (const name of DROPPED) expected(module.valueOf(name), name);
  for (const name of module.statements.keys()) {
    if (TRUSTED.test(name)) rewrite(module.valueOf(name) ?? {}, (node) => (/^\$rt_check\w*Bound/.test(calleeOf(node) ?? "") ? node.arguments[0] : undefined));
  }
  rewrite(module.program, (node) => {
    const name = calleeOf(node) ?? "";
    // Reading the length at the call site lets the browser see one kind of array there.
    if (WITH_ARRAY.includes(name)) node.arguments[1] = member(node.arguments[1], "length");
    if (WITH_ARRAY.includes(name)) node.callee.name = WITH_ARRAY[0];
    return DROPPED.includes(name) ? node.arguments[0] : undefined;
  });
  // The object inside a userdata is always Java's own, and asking would cost each call from Lua a walk up its classes.
  for (const name of module.statements.keys()) {
    if (FROM_LUA.test(name)) rewrite(module.valueOf(name), (node) => (calleeOf(node) === "otji_JSWrapper_jsToJava" ? node.arguments[0] : undefined));
  }
  // Small enough that the browser inlines it however long the caller is.
  module.redefine(WITH_ARRAY[0], "(index, length) => index >>> 0 < length ? index : $rt_throwAIOOBE()");
}
