// The utf8 library.
import { nativeFunction, truthy } from "../values/objects.js";
import { encodeCodePoint } from "../values/strings.js";
import { argumentError, checkIndex, checkString, library, optionalIndex } from "../vm/arguments.js";
import { libraryError, spend } from "../vm/errors.js";
import { none, pair, spread, triple } from "../vm/machine.js";
import { MAX_RESULTS } from "./table.js";

/** The least code point for each number of continuation bytes: a smaller one is an overlong form. */
const LEAST = [Infinity, 0x80, 0x800, 0x10000, 0x200000, 0x4000000];

export const charpattern = "[\0-\x7f\xc2-\xfd][\x80-\xbf]*";

/** Where the sequence that {@link decode} read last ends. */
let decodedEnd = 0;

/** @param {string} s @param {number} at */
const continues = (s, at) => at < s.length && (s.charCodeAt(at) & 0xc0) === 0x80;

/** @param {string} s @param {number} at @param {boolean} lax @returns {number} the code point, or -1 */
function decode(s, at, lax) {
  const lead = s.charCodeAt(at);
  decodedEnd = at + 1;
  if (lead < 0x80) return lead;
  const following = Math.clz32(~(lead << 24)) - 1;
  let code = lead & (0x3f >> following);
  for (let i = 0; i < following; i++) {
    if (!continues(s, decodedEnd)) return -1;
    code = code * 64 + (s.charCodeAt(decodedEnd++) & 0x3f);
  }
  if (following >= LEAST.length || code < LEAST[following]) return -1;
  return lax || (code <= 0x10ffff && (code < 0xd800 || code > 0xdfff)) ? code : -1;
}

/** A position from 1, counting a negative one from the end. @param {number} position @param {number} length */
const absolute = (position, length) => (position >= 0 ? position : Math.max(0, length + position + 1));

/** @param {boolean} lax */
const codesIterator = (lax) =>
  nativeFunction("?", (v, previous) => {
    const s = checkString(v, 1);
    let at = optionalIndex(previous, 2, 0);
    if (at < 0) return none();
    while (continues(s, at)) at++;
    if (at >= s.length) return none();
    const code = decode(s, at, lax);
    if (code < 0 || continues(s, decodedEnd)) throw libraryError("invalid UTF-8 code");
    return pair(at + 1, code);
  });

const [strictCodes, laxCodes] = [false, true].map(codesIterator);

export const utf8 = library("utf8.", {
  char(...codes) {
    const encoded = codes.map((v, i) => {
      const code = checkIndex(v, i + 1);
      if (code < 0 || code > 0x7fffffff) throw argumentError(i + 1, "value out of range");
      return encodeCodePoint(code);
    });
    return encoded.join("");
  },

  codes: (v, lax) => triple(truthy(lax) ? laxCodes : strictCodes, checkString(v, 1), 0),

  codepoint(v, from, to, lax) {
    const s = checkString(v, 1);
    const start = absolute(optionalIndex(from, 2, 1), s.length);
    const end = absolute(optionalIndex(to, 3, start), s.length);
    if (start < 1) throw argumentError(2, "out of bounds");
    if (end > s.length) throw argumentError(3, "out of bounds");
    if (end - start > MAX_RESULTS) throw libraryError("string slice too long");
    const codes = [];
    for (let at = start - 1; at < end; at = decodedEnd) {
      const code = decode(s, at, truthy(lax));
      if (code < 0) throw libraryError("invalid UTF-8 code");
      codes.push(code);
    }
    return spread(codes);
  },

  len(v, from, to, lax) {
    const s = checkString(v, 1);
    const start = absolute(optionalIndex(from, 2, 1), s.length);
    const end = absolute(optionalIndex(to, 3, -1), s.length);
    if (start < 1 || start > s.length + 1) throw argumentError(2, "initial position out of bounds");
    if (end > s.length) throw argumentError(3, "final position out of bounds");
    spend(Math.max(0, end - start) >> 2);
    let count = 0;
    for (let at = start - 1; at < end; at = decodedEnd, count++) {
      if (decode(s, at, truthy(lax)) < 0) return pair(undefined, at + 1);
    }
    return count;
  },

  offset(v, steps, from) {
    const s = checkString(v, 1);
    let n = checkIndex(steps, 2);
    let at = absolute(optionalIndex(from, 3, n >= 0 ? 1 : s.length + 1), s.length) - 1;
    if (at < 0 || at > s.length) throw argumentError(3, "position out of bounds");
    if (n !== 0 && continues(s, at)) throw libraryError("initial position is a continuation byte");
    if (n === 0) while (at > 0 && continues(s, at)) at--;
    if (n > 0) n--;
    for (; n < 0 && at > 0; n++) {
      do at--;
      while (at > 0 && continues(s, at));
    }
    for (; n > 0 && at < s.length; n--) {
      do at++;
      while (continues(s, at));
    }
    return n === 0 ? at + 1 : undefined;
  },
});
