// `string.format`.
import { decompose, divideToEven, formatExponent, formatFixed, formatGeneral, isNegative } from "../values/number-text.js";
import { isInteger, isNumber, MIN_INTEGER, toFloat } from "../values/numbers.js";
import { argumentError, checkFloat, checkInteger, checkString } from "../vm/arguments.js";
import { libraryError } from "../vm/errors.js";
import { addressOf, stringOf } from "./base.js";

/** @import { Value } from "../values/objects.js" */

/** @typedef {{flags: string, width: number, precision: number, letter: string}} Conversion precision is -1 if absent */

const FLOAT_FLAGS = "-+ #0";

/** The flags that each conversion takes. @type {Record<string, string>} */
const FLAGS = {
  c: "-", s: "-", p: "-", q: "", d: "-+0 ", i: "-+0 ", u: "-0", o: "-#0", x: "-#0", X: "-#0",
  a: FLOAT_FLAGS, A: FLOAT_FLAGS, e: FLOAT_FLAGS, E: FLOAT_FLAGS, f: FLOAT_FLAGS, g: FLOAT_FLAGS, G: FLOAT_FLAGS,
};

/** @type {Map<string, Conversion>} */
const conversions = new Map();

/** @param {string} spec from after the `%` through the letter @returns {Conversion} */
function parseConversion(spec) {
  if (spec.length >= 22) throw libraryError("invalid format (too long)");
  const letter = spec.slice(-1);
  if (!Object.hasOwn(FLAGS, letter)) throw libraryError(`invalid conversion '%${spec}' to 'format'`);
  if (letter === "q" && spec !== "q") throw libraryError("specifier '%q' cannot have modifiers");
  const [whole, flags = "", width, precision] = /^([-+ #0]*)(\d{0,2})(?:\.(\d{0,2}))?\D$/.exec(spec) ?? [];
  const wrongFlag = [...flags].some((flag) => !FLAGS[letter].includes(flag));
  if (whole === undefined || wrongFlag || (precision !== undefined && "cp".includes(letter))) {
    throw libraryError(`invalid conversion specification: '%${spec}'`);
  }
  const conversion = { flags, width: Number(width), precision: precision === undefined ? -1 : Number(precision), letter };
  if (conversions.size < 1000) conversions.set(spec, conversion);
  return conversion;
}

/** @param {Conversion} conversion @param {string} prefix a sign or a base @param {string} body @param {boolean} zerosAllowed */
function pad({ flags, width }, prefix, body, zerosAllowed) {
  if (prefix.length + body.length >= width) return prefix + body;
  if (flags.includes("-")) return (prefix + body).padEnd(width);
  if (zerosAllowed && flags.includes("0")) return prefix + body.padStart(width - prefix.length, "0");
  return (prefix + body).padStart(width);
}

/** @param {boolean} negative @param {string} flags */
const signOf = (negative, flags) => (negative ? "-" : flags.includes("+") ? "+" : flags.includes(" ") ? " " : "");

/** @param {Conversion} conversion @param {number | bigint} n */
function formatInteger(conversion, n) {
  const { flags, precision, letter } = conversion;
  const signed = letter === "d" || letter === "i";
  const size = n >= 0 ? n : signed ? -n : BigInt.asUintN(64, BigInt(n));
  let digits = signed || letter === "u" ? `${size}` : size.toString(letter === "o" ? 8 : 16);
  if (precision >= 0) digits = (n === 0 ? "" : digits).padStart(precision, "0");
  let prefix = signed ? signOf(n < 0, flags) : "";
  if (flags.includes("#")) prefix = letter === "o" ? (digits[0] === "0" ? "" : "0") : n === 0 ? "" : `0${letter}`;
  return pad(conversion, prefix, letter === "X" ? digits.toUpperCase() : digits, precision < 0);
}

/** `%a` of a finite n ≥ 0, without its `0x`. @param {number} n @param {number} precision */
function formatHexadecimal(n, precision) {
  const [mantissa, exponent] = decompose(n);
  const places = precision < 0 ? 13 : precision;
  const digits = divideToEven(mantissa << BigInt(4 * places), 1n << 52n).toString(16).padStart(places + 1, "0");
  const fraction = precision < 0 ? digits.slice(1).replace(/0+$/, "") : digits.slice(1);
  const power = n === 0 ? 0 : exponent + 52;
  return `${digits[0]}${fraction === "" ? "" : "."}${fraction}p${power < 0 ? "" : "+"}${power}`;
}

/** @param {Conversion} conversion @param {number} n */
function formatFloat(conversion, n) {
  const { flags, letter } = conversion;
  const precision = conversion.precision < 0 ? 6 : conversion.precision;
  const size = Math.abs(n);
  const finite = size < Infinity;
  const kind = letter.toLowerCase();
  let body;
  if (!finite) body = n !== n ? "nan" : "inf";
  else if (kind === "f") body = formatFixed(size, precision);
  else if (kind === "e") body = formatExponent(size, precision);
  else if (kind === "g") body = formatGeneral(size, Math.max(precision, 1), flags.includes("#"));
  else body = formatHexadecimal(size, conversion.precision);
  if (finite && flags.includes("#") && !body.includes(".")) body = body.replace(/^\d+/, "$&.");
  const text = pad(conversion, signOf(isNegative(n) || n !== n, flags) + (finite && kind === "a" ? "0x" : ""), body, finite);
  return letter === kind ? text : text.toUpperCase();
}

/** `%q`: source text that reads back as the same value. @param {Value} v @param {number} position */
function quote(v, position) {
  if (typeof v === "string") {
    const escaped = v.replace(/["\\]|[^ -~\x80-\xff]/g, (c, at) => {
      if ('"\\\n'.includes(c)) return `\\${c}`;
      return `\\${`${c.charCodeAt(0)}`.padStart(/\d/.test(v.charAt(at + 1)) ? 3 : 1, "0")}`;
    });
    return `"${escaped}"`;
  }
  if (isInteger(v)) return v === MIN_INTEGER ? "0x8000000000000000" : `${v}`;
  if (!isNumber(v)) {
    if (typeof v === "object") throw argumentError(position, "value has no literal form");
    return stringOf(v);
  }
  const n = Number(toFloat(v));
  if (n !== n) return "(0/0)";
  return `${isNegative(n) ? "-" : ""}${Number.isFinite(n) ? `0x${formatHexadecimal(Math.abs(n), -1)}` : "1e9999"}`;
}

/** `%p`. A string has no address; equal strings get the same stand-in. @param {Value} v */
function pointer(v) {
  if (typeof v !== "string") return typeof v === "object" && !isNumber(v) ? addressOf(v) : "(null)";
  let hash = 0x811c9dc5;
  for (let i = 0; i < v.length; i++) hash = Math.imul(hash ^ v.charCodeAt(i), 0x01000193);
  return `0x00007f${(hash >>> 0).toString(16).padStart(8, "0")}`;
}

/** @param {Conversion} conversion @param {Value} v @param {number} position */
function convert(conversion, v, position) {
  const { flags, width, precision } = conversion;
  switch (conversion.letter) {
    case "s": {
      const string = stringOf(v);
      if (width === 0 && precision < 0 && flags === "") return string;
      if (string.includes("\0")) throw argumentError(position, "string contains zeros");
      return pad(conversion, "", precision < 0 ? string : string.slice(0, precision), false);
    }
    case "d": case "i": case "u": case "o": case "x": case "X": return formatInteger(conversion, checkInteger(v, position));
    case "c": return pad(conversion, "", String.fromCharCode(Number(BigInt(checkInteger(v, position)) & 255n)), false);
    case "p": return pad(conversion, "", pointer(v), false);
    case "q": return quote(v, position);
    default: return formatFloat(conversion, checkFloat(v, position));
  }
}

/** @param {number} c */
const isModifier = (c) => (c >= 48 && c <= 57) || c === 46 || c === 45 || c === 43 || c === 32 || c === 35;

/** @param {Value} template @param {Value[]} args */
export function format(template, ...args) {
  const text = checkString(template, 1);
  let result = "";
  let copied = 0;
  let used = 0;
  for (let at = text.indexOf("%"); at >= 0; at = text.indexOf("%", copied)) {
    result += text.slice(copied, at);
    copied = at + 1;
    while (copied < text.length && isModifier(text.charCodeAt(copied))) copied++;
    const spec = text.slice(at + 1, ++copied);
    if (spec === "%") {
      result += "%";
    } else {
      if (used === args.length) throw argumentError(used + 2, "no value");
      result += convert(conversions.get(spec) ?? parseConversion(spec), args[used], ++used + 1);
    }
  }
  return result + text.slice(copied);
}
