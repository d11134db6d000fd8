// The math library, with the functions that `lua5.4` keeps from 5.3.
import * as elementary from "../values/elementary.js";
import { decompose, parseNumber } from "../values/number-text.js";
import { arithmetic, float, integer, isInteger, isNumber, MAX_INTEGER, MIN_INTEGER, power, toInteger, UNM, wholeToInteger } from "../values/numbers.js";
import { truthy } from "../values/objects.js";
import { argumentError, checkFloat, checkGiven, checkIndex, checkInteger, checkNumber, library } from "../vm/arguments.js";
import { callback } from "../vm/calls.js";
import { libraryError } from "../vm/errors.js";
import { pair, vm } from "../vm/machine.js";
import { less } from "../vm/operations.js";
import { randomBetween, randomBits, randomFraction, seed, seedBySplitMix } from "./random.js";

/** @import { Code, Value } from "../values/objects.js" */

/** @param {(n: number) => number} f @returns {Code} */
const onFloat = (f) => (v) => float(f(checkFloat(v, 1)));

/** An integer where one fits. @param {number} whole @returns {Value} */
const wholeNumber = (whole) => wholeToInteger(whole) ?? float(whole);

/** @param {(n: number) => number} round @returns {Code} */
const rounding = (round) => (v) => (isInteger(v) ? v : wholeNumber(round(checkFloat(v, 1))));

/** @param {Value[]} args @param {boolean} greatest */
function extreme(args, greatest) {
  checkGiven(args.length, 1);
  let best = args[0];
  for (let i = 1; i < args.length; i++) {
    if (truthy(greatest ? less(best, args[i], false, callback) : less(args[i], best, false, callback))) best = args[i];
  }
  return best;
}

/** @param {Value} a @param {Value} b */
function atan(a, b = 1) {
  return float(elementary.atan2(checkFloat(a, 1), checkFloat(b, 2)));
}

/** @param {number} n @param {number} exponent of two, which alone may be too large for a double */
const scale = (n, exponent) => n * elementary.twoTo(Math.trunc(exponent / 2)) * elementary.twoTo(exponent - Math.trunc(exponent / 2));

/** Seeds the state's generator in the way that its game expects. @param {number | bigint} a @param {number | bigint} b */
export function seedRandom(a, b) {
  const { random, splitMixSeeding } = vm.state;
  if (splitMixSeeding) seedBySplitMix(random, a);
  else seed(random, a, b);
}

/** Any float is a seed, since games pass clock readings; the SplitMix seeding takes its bits. @param {Value} number */
function seedOf(number) {
  if (isInteger(number)) return number;
  const n = checkFloat(number, 1);
  if (!vm.state.splitMixSeeding) return wholeToInteger(Math.floor(n)) ?? 0;
  return integer(new BigInt64Array(Float64Array.of(n).buffer)[0]);
}

export const mathConstants = { pi: Math.PI, huge: float(Infinity), maxinteger: MAX_INTEGER, mininteger: MIN_INTEGER };

export const math = library("math.", {
  floor: rounding(Math.floor),
  ceil: rounding(Math.ceil),
  sqrt: onFloat(Math.sqrt),
  exp: onFloat(elementary.exp),
  sin: onFloat(elementary.sin),
  cos: onFloat(elementary.cos),
  tan: onFloat(elementary.tan),
  asin: onFloat(elementary.asin),
  acos: onFloat(elementary.acos),
  sinh: onFloat(elementary.sinh),
  cosh: onFloat(elementary.cosh),
  tanh: onFloat(elementary.tanh),
  log10: onFloat(elementary.log10),
  deg: onFloat((n) => n * (180 / Math.PI)),
  rad: onFloat((n) => n * (Math.PI / 180)),
  atan,
  atan2: atan,
  pow: (a, b) => float(power(checkFloat(a, 1), checkFloat(b, 2))),
  ldexp: (a, b) => float(scale(checkFloat(a, 1), checkIndex(b, 2))),
  max: (...args) => extreme(args, true),
  min: (...args) => extreme(args, false),
  ult: (a, b) => BigInt.asUintN(64, BigInt(checkInteger(a, 1))) < BigInt.asUintN(64, BigInt(checkInteger(b, 2))),

  abs(v) {
    if (!isInteger(v)) return float(Math.abs(checkFloat(v, 1)));
    return v < 0 ? arithmetic(UNM, v, v) : v;
  },

  log(v, base) {
    const n = checkFloat(v, 1);
    if (base === undefined) return float(elementary.log(n));
    const b = checkFloat(base, 2);
    return float(b === 2 ? elementary.log2(n) : b === 10 ? elementary.log10(n) : elementary.log(n) / elementary.log(b));
  },

  fmod(a, b) {
    if (!isInteger(a) || !isInteger(b)) return float(checkFloat(a, 1) % checkFloat(b, 2));
    if (b === 0) throw argumentError(2, "zero");
    return typeof a === "number" && typeof b === "number" ? (a % b) + 0 : integer(BigInt(a) % BigInt(b));
  },

  modf(v) {
    if (isInteger(v)) return pair(v, float(0));
    const n = checkFloat(v, 1);
    const whole = Math.trunc(n);
    return pair(wholeNumber(whole), float(n === whole ? 0 : n - whole));
  },

  frexp(v) {
    const n = checkFloat(v, 1);
    if (n === 0 || !Number.isFinite(n)) return pair(float(n), 0);
    const [mantissa, exponent] = decompose(Math.abs(n));
    const magnitude = exponent + mantissa.toString(2).length;
    return pair(float(scale(n, -magnitude)), magnitude);
  },

  tointeger(v) {
    checkGiven(arguments.length, 1);
    return toInteger(typeof v === "string" ? parseNumber(v) : v);
  },

  type(v) {
    checkGiven(arguments.length, 1);
    return isInteger(v) ? "integer" : isNumber(v) ? "float" : undefined;
  },

  random(a, b) {
    const { random } = vm.state;
    const count = arguments.length;
    if (count === 0) return float(randomFraction(random));
    if (count > 2) throw libraryError("wrong number of arguments");
    const from = count === 1 ? 1 : checkInteger(a, 1);
    const to = checkInteger(count === 1 ? a : b, count);
    if (count === 1 && to === 0) return randomBits(random);
    if (from > to) throw argumentError(1, "interval is empty");
    return randomBetween(random, from, to);
  },

  // With no seed it takes one from the generator itself, not from the clock, so that runs repeat.
  randomseed(a, b) {
    let first = arguments.length === 0 ? 0 : seedOf(checkNumber(a, 1));
    if (arguments.length === 0 && !vm.state.splitMixSeeding) first = randomBits(vm.state.random);
    const second = b === undefined ? 0 : checkInteger(b, 2);
    seedRandom(first, second);
    return pair(first, second);
  },
});
