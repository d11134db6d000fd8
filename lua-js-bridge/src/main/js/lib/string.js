// The string library and the strings' metatable. Formatting, packing and patterns have files of their own.
import { parseNumber } from "../values/number-text.js";
import { ADD, DIV, IDIV, isNumber, MOD, MUL, POW, SUB, UNM } from "../values/numbers.js";
import { LuaFunction, nativeFunction, truthy, typeOf } from "../values/objects.js";
import { MAX_STRING_LENGTH } from "../values/strings.js";
import { Table } from "../values/table.js";
import { argumentError, argumentTypeError, checkIndex, checkString, library, optionalIndex, optionalString } from "../vm/arguments.js";
import { callback } from "../vm/calls.js";
import { libraryError, spend } from "../vm/errors.js";
import { none, pair, spread } from "../vm/machine.js";
import { arithmeticOn, asString, getIndex, metatableOf } from "../vm/operations.js";
import { format } from "./format.js";
import { pack, packsize, unpack } from "./pack.js";
import { Matcher } from "./pattern.js";
import { MAX_RESULTS } from "./table.js";

/** @import { Code, Value } from "../values/objects.js" */

const SPECIALS = /[$%(*+\-.?[^]/;
const NOT_ASCII = /[\x80-\xff]/;

/** A start position as an offset from 0. @param {number} position @param {number} length */
export const startOffset = (position, length) => (position > 0 ? position - 1 : position === 0 ? 0 : Math.max(0, length + position));

/** An end position as an offset past the last byte. @param {number} position @param {number} length */
const endOffset = (position, length) => (position >= 0 ? Math.min(position, length) : Math.max(0, length + position + 1));

/** A string argument that will be read from end to end. @param {Value} v */
function checkScanned(v) {
  const string = checkString(v, 1);
  spend(string.length >> 5);
  return string;
}

/** Only ASCII letters have case. @param {(string: string) => string} change @returns {Code} */
const changingCase = (change) => (v) => {
  const string = checkScanned(v);
  return NOT_ASCII.test(string) ? string.replace(/[a-z]+/gi, change) : change(string);
};

/** @param {Matcher} matcher */
const capturesOf = (matcher) => (matcher.captures <= 1 ? matcher.capture(0) : spread(matcher.addCaptures([], 1)));

/** @param {string} template @param {Matcher} matcher */
function expand(template, matcher) {
  let result = "";
  let copied = 0;
  for (let at = template.indexOf("%"); at >= 0; at = template.indexOf("%", copied)) {
    const c = template[at + 1];
    result += template.slice(copied, at);
    if (c === "%") result += "%";
    else if (c === "0") result += matcher.subject.slice(matcher.start, matcher.end);
    else if (c >= "1" && c <= "9") result += matcher.capture(Number(c) - 1);
    else throw libraryError("invalid use of '%' in replacement string");
    copied = at + 2;
  }
  return result + template.slice(copied);
}

/** @param {Value} replacement @param {Matcher} matcher */
function replacementFor(replacement, matcher) {
  if (typeof replacement === "string") return expand(replacement, matcher);
  const value =
    replacement instanceof Table
      ? getIndex(replacement, matcher.capture(0), callback)
      : callback(replacement, matcher.addCaptures([], 1));
  const string = truthy(value) ? asString(value) : matcher.subject.slice(matcher.start, matcher.end);
  if (string === undefined) throw libraryError(`invalid replacement value (a ${typeOf(value)})`);
  return string;
}

export const string = library("string.", {
  len: (v) => checkString(v, 1).length,
  lower: changingCase((s) => s.toLowerCase()),
  upper: changingCase((s) => s.toUpperCase()),
  reverse: (v) => checkScanned(v).split("").reverse().join(""),
  format,
  pack,
  packsize,
  unpack,

  sub(v, from, to) {
    const s = checkString(v, 1);
    const start = startOffset(checkIndex(from, 2), s.length);
    const end = endOffset(optionalIndex(to, 3, -1), s.length);
    return end === start + 1 ? s[start] : s.slice(start, end);
  },

  byte(v, from, to) {
    const s = checkString(v, 1);
    const position = optionalIndex(from, 2, 1);
    const start = startOffset(position, s.length);
    const end = endOffset(optionalIndex(to, 3, position), s.length);
    if (end === start + 1) return s.charCodeAt(start);
    if (end - start > MAX_RESULTS) throw libraryError("string slice too long");
    const bytes = [];
    for (let i = start; i < end; i++) bytes.push(s.charCodeAt(i));
    return spread(bytes);
  },

  char(...codes) {
    let result = "";
    for (let i = 0; i < codes.length; i++) {
      const code = checkIndex(codes[i], i + 1);
      if (code < 0 || code > 255) throw argumentError(i + 1, "value out of range");
      result += String.fromCharCode(code);
    }
    return result;
  },

  rep(v, times, separator) {
    const s = checkString(v, 1);
    const count = checkIndex(times, 2);
    const unit = s + optionalString(separator, 3, "");
    if (count <= 0 || unit === "") return "";
    if (unit.length * count > MAX_STRING_LENGTH) throw libraryError("resulting string too large");
    return unit.repeat(count - 1) + s;
  },

  find(v, sought, from, plain) {
    const s = checkString(v, 1);
    const pattern = checkString(sought, 2);
    const start = startOffset(optionalIndex(from, 3, 1), s.length);
    if (start > s.length) return undefined;
    if (truthy(plain) || !SPECIALS.test(pattern)) {
      const at = s.indexOf(pattern, start);
      spend(((at < 0 ? s.length : at) - start) >> 5);
      return at < 0 ? undefined : pair(at + 1, at + pattern.length);
    }
    const matcher = new Matcher(s, pattern, true);
    return matcher.search(start) ? spread(matcher.addCaptures([matcher.start + 1, matcher.end], 0)) : undefined;
  },

  match(v, pattern, from) {
    const matcher = new Matcher(checkString(v, 1), checkString(pattern, 2), true);
    return matcher.search(startOffset(optionalIndex(from, 3, 1), matcher.subject.length)) ? capturesOf(matcher) : undefined;
  },

  gmatch(v, pattern, from) {
    const matcher = new Matcher(checkString(v, 1), checkString(pattern, 2), false);
    const start = startOffset(optionalIndex(from, 3, 1), matcher.subject.length);
    return nativeFunction("?", () => (matcher.search(Math.max(start, matcher.end)) ? capturesOf(matcher) : none()));
  },

  gsub(v, pattern, replacer, limit) {
    const matcher = new Matcher(checkString(v, 1), checkString(pattern, 2), true);
    const { subject } = matcher;
    const most = optionalIndex(limit, 4, Infinity);
    const replacement = replacer instanceof Table || replacer instanceof LuaFunction ? replacer : asString(replacer);
    if (replacement === undefined) throw argumentTypeError(replacer, 3, "string/function/table");
    let result = "";
    let copied = 0;
    let count = 0;
    while (count < most && !(matcher.anchored && count > 0) && matcher.search(copied)) {
      result += subject.slice(copied, matcher.start) + replacementFor(replacement, matcher);
      copied = matcher.end;
      count++;
    }
    return pair(result + subject.slice(copied), count);
  },

  dump() {
    throw libraryError("unable to dump given function (Moonbrew has no binary chunks)");
  },
});

/** Arithmetic on a string converts it to a number, or else asks the other operand. @param {string} event @param {number} operator @returns {Code} */
const coercing = (event, operator) => (a, b) => {
  const [x, y] = [a, b].map((v) => (typeof v === "string" ? parseNumber(v) : v));
  if (isNumber(x) && isNumber(y)) return arithmeticOn(operator, x, y, callback);
  const handler = typeof b === "string" ? undefined : metatableOf(b)?.get(`__${event}`);
  if (handler === undefined) throw libraryError(`attempt to ${event} a '${typeOf(a)}' with a '${typeOf(b)}'`);
  return callback(handler, [a, b]);
};

const OPERATORS = { add: ADD, sub: SUB, mul: MUL, mod: MOD, pow: POW, div: DIV, idiv: IDIV, unm: UNM };

export const stringMetamethods = library(
  "",
  Object.fromEntries(Object.entries(OPERATORS).map(([event, operator]) => [`__${event}`, coercing(event, operator)])),
);
