// Methods that the browser has built in, and that TeaVM writes out slowly.
import { calleeOf, forEachBlock } from "./tree.mjs";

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
  // A field here holds any value, so a Lua value needs no holder: 16 bytes less for each handle.
  ["LuaRef.pack", "(value) => value"],
  ["LuaRef.unpack", "(packed) => packed"],
];

/** @param {Module} module */
export function useBuiltIns(module) {
  module.prepend(`let $copyOf = ${COPY_OF};`);
  for (const [method, source] of REPLACEMENTS) {
    for (const name of module.membersOf(method)) module.redefine(name, source);
  }
}

/** In Java's ISO-8859-1 each byte is the character of its number, which is not so in a browser's. @type {[method: string, source: string][]} */
const TEXT_REPLACEMENTS = [
  ["String.initWithBytes", `($this, bytes, from, length, charset) => {
    const [name, part] = [charset.$canonicalName.$nativeString, new Uint8Array(bytes.data.buffer, bytes.data.byteOffset + from, length)];
    $this.$nativeString = name === "ISO-8859-1" ? $rt_fullArrayToString(part) : new TextDecoder(name, { ignoreBOM: true }).decode(part);
  }`],
  ["String.getBytes", `(text, charset) => new $rt_byteArrayCls(charset.$canonicalName.$nativeString === "UTF-8"
    ? new Int8Array(new TextEncoder().encode(text.$nativeString))
    : Int8Array.from(text.$nativeString, (letter) => (letter > "\\xff" ? 63 : letter.charCodeAt(0))))`],
  ["Character.toLowerCase", "(code) => String.fromCodePoint(code).toLowerCase().codePointAt(0)"],
  // Only `String.toLowerCase` is given a locale, and its replacement reads none.
  ["Locale._clinit_", "() => {}"],
  // A page installs the browser's conversions before it uses any, so TeaVM's need not be linked for a start.
  ["Decimals._clinit_", "() => {}"],
];

/** TeaVM's charsets and tables of letters are 6 KB of the download. @param {Module} module */
export function useBrowserText(module) {
  for (const [method, source] of TEXT_REPLACEMENTS) {
    for (const name of module.membersOf(method)) module.redefine(name, source);
  }
  if (module.membersOf("String").some((name) => name.includes("_toUpperCase") && module.valueOf(name).params.length > 1)) throw new Error("String.toUpperCase reads a locale, which library.mjs leaves out");
  forEachBlock(module.program, (statements) => {
    const at = statements.findIndex((each) => calleeOf(each.expression) === "ju_Locale_$callClinit");
    if (at >= 0) statements.splice(at, 1);
  });
}
