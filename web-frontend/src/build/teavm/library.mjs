// Methods that the browser has built in, and that TeaVM writes out slowly.
import { calleeOf, rewrite } from "./tree.mjs";

/** @import { Module } from "./tree.mjs" */

const COPY_OF = `(array, length) => {
  const from = array.data;
  const to = Array.isArray(from) ? new Array(length).fill(null) : new from.constructor(length);
  if (Array.isArray(from)) for (let i = 0; i < length && i < from.length; i++) to[i] = from[i];
  else to.set(length < from.length ? from.subarray(0, length) : from);
  return new array.constructor(to);
}`;

/** @type {[method: string, source: string][]} */
const REPLACEMENTS = [
  // The engine changes case in the root locale only, and naming any locale calls on the browser's locale data.
  ["String.toLowerCase", "(text) => $rt_str(text.$nativeString.toLowerCase())"],
  ["Arrays.copyOf", "(array, length) => $copyOf(array, length)"],
  // The same rounding, without the trip through an array.
  ["Floats.round", "(value) => Math.fround(value)"],
];

/** @param {Module} module */
export function useBuiltIns(module) {
  module.prepend(`let $copyOf = ${COPY_OF};`);
  // A charset would print a float only if it had been written wrongly, and nothing else in a small edition prints one.
  for (const name of module.statements.keys()) {
    if (!/^jnci?_\w+__init_/.test(name)) continue;
    rewrite(module.statements.get(name), (node) => (calleeOf(node)?.startsWith("jl_StringBuilder_append") && node.arguments[1].callee === undefined ? node.arguments[0] : undefined));
  }
  for (const [method, source] of REPLACEMENTS) {
    for (const name of module.membersOf(method)) module.redefine(name, source);
  }
}
