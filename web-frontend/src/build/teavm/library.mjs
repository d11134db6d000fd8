// Methods that the browser has built in, and that TeaVM writes out slowly.
import { expected } from "./tree.mjs";

/** @import { Module } from "./tree.mjs" */

const COPY_OF = `(array, length) => {
  const from = array.data;
  const to = Array.isArray(from) ? new Array(length).fill(null) : new from.constructor(length);
  if (Array.isArray(from)) for (let i = 0; i < length && i < from.length; i++) to[i] = from[i];
  else to.set(length < from.length ? from.subarray(0, length) : from);
  return new array.constructor(to);
}`;

/** @type {[names: RegExp, source: string][]} */
const REPLACEMENTS = [
  // The engine changes case in the root locale only, and naming any locale calls on the browser's locale data.
  [/^jl_String_toLowerCase\d*$/, "(text) => $rt_str(text.$nativeString.toLowerCase())"],
  [/^ju_Arrays_copyOf\d*$/, "(array, length) => $copyOf(array, length)"],
  // The same rounding, without the trip through an array.
  [/^dm[a-z]*_Floats_round$/, "(value) => Math.fround(value)"],
];

/** @param {Module} module */
export function useBuiltIns(module) {
  module.prepend(`let $copyOf = ${COPY_OF};`);
  for (const [pattern, source] of REPLACEMENTS) {
    const names = [...module.statements.keys()].filter((name) => pattern.test(name));
    expected(names[0], pattern.source);
    for (const name of names) module.redefine(name, source);
  }
}
