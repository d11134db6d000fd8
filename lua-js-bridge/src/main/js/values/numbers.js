// Lua's two kinds of number, without a tag beside them:
//
//   integer   a whole JavaScript number within ±(2^53 - 1), never -0; or a BigInt beyond that
//   float     any other JavaScript number; or a Float box, when the value is whole or infinite
//
// Each value has one form, so most numbers are bare, and `Math.floor(n) === n` tells the kinds apart.
import { pow, twoTo } from "./elementary.js";

/** @import { Value } from "./objects.js" */

export const MAX_SAFE = Number.MAX_SAFE_INTEGER;
export const MAX_INTEGER = 2n ** 63n - 1n;
export const MIN_INTEGER = -(2n ** 63n);

/** A float that would otherwise look like an integer. Immutable. */
export class Float {
  /** @param {number} value */
  constructor(value) {
    this.whole = value;
  }
}

/** Games are full of 0.0, 1.0 and pixel counts; sharing their boxes saves an allocation each. */
const SMALL = 1024;
const smallFloats = Array.from({ length: 2 * SMALL }, (_, i) => new Float(i - SMALL));

/** @param {number} whole */
function box(whole) {
  const small = whole >= -SMALL && whole < SMALL && !Object.is(whole, -0);
  return small ? smallFloats[(whole + SMALL) | 0] : new Float(whole);
}

/** The Lua float of a JavaScript number. @param {number} n @returns {Value} */
export const float = (n) => (Math.floor(n) !== n ? n : box(n));

/** The Lua integer of a BigInt, wrapped to 64 bits. @param {bigint} big @returns {number | bigint} */
export function integer(big) {
  const wrapped = BigInt.asIntN(64, big);
  return wrapped >= -9007199254740991n && wrapped <= 9007199254740991n ? Number(wrapped) : wrapped;
}

/** @param {Value} v */
export const isInteger = (v) => (typeof v === "number" ? Math.floor(v) === v : typeof v === "bigint");

/** @param {Value} v */
export const isNumber = (v) => typeof v === "number" || v instanceof Float || typeof v === "bigint";

/** A number's value as a double; undefined for other values. @param {Value} v @returns {number | undefined} */
export function toFloat(v) {
  if (typeof v === "number") return v;
  if (v instanceof Float) return v.whole;
  return typeof v === "bigint" ? Number(v) : undefined;
}

/** The integer equal to a whole double, if there is one. @param {number} whole @returns {number | bigint | undefined} */
export function wholeToInteger(whole) {
  if (whole >= -MAX_SAFE && whole <= MAX_SAFE) return whole + 0;
  return whole >= -(2 ** 63) && whole < 2 ** 63 ? BigInt(whole) : undefined;
}

/** The integer equal to a number, if there is one. @param {Value} v @returns {number | bigint | undefined} */
export function toInteger(v) {
  if (isInteger(v)) return v;
  return v instanceof Float ? wholeToInteger(v.whole) : undefined;
}

/** A number as JavaScript compares it exactly, BigInt against double included. @param {Value} v */
export const comparable = (v) => (v instanceof Float ? v.whole : v);

/** Operators, in the order of their opcodes. */
export const [ADD, SUB, MUL, MOD, POW, DIV, IDIV, BAND, BOR, BXOR, SHL, SHR, UNM, BNOT] = Array(14).keys();

/** @param {number} operator */
export const isBitwise = (operator) => operator >= BAND && operator !== UNM;

/** @param {number} a @param {number} b */
export function floatModulo(a, b) {
  // JavaScript's % on doubles is a slow library call.
  if (a > 0 && a < b) return a;
  if (a > 0 && b > 0 && (a | 0) === a && (b | 0) === b) return (a | 0) % (b | 0);
  const rest = a % b;
  return (rest > 0 ? b < 0 : rest < 0 && b > 0) ? rest + b : rest;
}

/** C's pow, which differs from Java's at 1 and -1. @param {number} a @param {number} b */
export function power(a, b) {
  if (b === 2) return a * a;
  return a === 1 || (a === -1 && Math.abs(b) === Infinity) ? 1 : pow(a, b);
}

/** @param {number} operator @param {number} a @param {number} b */
function floatArithmetic(operator, a, b) {
  switch (operator) {
    case ADD: return a + b;
    case SUB: return a - b;
    case MUL: return a * b;
    case MOD: return floatModulo(a, b);
    case POW: return power(a, b);
    case DIV: return a / b;
    case IDIV: return Math.floor(a / b);
    default: return -a;
  }
}

/** @param {bigint} a @param {bigint} count */
function shiftLeft(a, count) {
  if (count <= -64n || count >= 64n) return 0n;
  return count >= 0n ? a << count : BigInt.asUintN(64, a) >> -count;
}

/** @param {number} operator @param {bigint} a @param {bigint} b */
function bigArithmetic(operator, a, b) {
  switch (operator) {
    case ADD: return a + b;
    case SUB: return a - b;
    case MUL: return a * b;
    case MOD: return ((a % b) + b) % b;
    case IDIV: return (a - (((a % b) + b) % b)) / b;
    case BAND: return a & b;
    case BOR: return a | b;
    case BXOR: return a ^ b;
    case SHL: return shiftLeft(a, b);
    case SHR: return shiftLeft(a, -b);
    case UNM: return -a;
    default: return ~a;
  }
}

/** The exact result as a double where that is cheap to get, else NaN. @param {number} operator @param {number} a @param {number} b */
function smallArithmetic(operator, a, b) {
  if (!isBitwise(operator)) return floatArithmetic(operator, a, b) + 0;
  if (operator === BNOT) return -a - 1;
  if (operator === SHL) return b >= 0 && b < 53 ? a * twoTo(b) : NaN;
  if (operator === SHR) return a >= 0 && b >= 0 && b < 64 ? Math.floor(a / twoTo(b)) : NaN;
  const unsigned = a >>> 0 === a && b >>> 0 === b;
  if (!unsigned && ((a | 0) !== a || (b | 0) !== b)) return NaN;
  const bits = operator === BAND ? a & b : operator === BOR ? a | b : a ^ b;
  return unsigned ? bits >>> 0 : bits;
}

/**
 * Applies an operator to two numbers; a unary one takes its operand twice.
 * @param {number} operator @param {Value} a @param {Value} b
 * @returns {Value} undefined when an operand does not suit it, or for an integer division by zero
 */
export function arithmetic(operator, a, b) {
  if (isBitwise(operator)) {
    a = toInteger(a);
    b = toInteger(b);
    if (a === undefined || b === undefined) return undefined;
  } else if (operator === POW || operator === DIV || !isInteger(a) || !isInteger(b)) {
    a = toFloat(a);
    b = toFloat(b);
    return a === undefined || b === undefined ? undefined : float(floatArithmetic(operator, a, b));
  } else if (b === 0 && (operator === MOD || operator === IDIV)) {
    return undefined;
  }
  if (typeof a === "number" && typeof b === "number") {
    const result = smallArithmetic(operator, a, b);
    if (result >= -MAX_SAFE && result <= MAX_SAFE) return result;
  }
  return integer(bigArithmetic(operator, BigInt(a), BigInt(b)));
}
