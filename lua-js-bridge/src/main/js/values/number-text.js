// Numbers to text and back, as C's printf and strtod give them.
import { twoTo } from "./elementary.js";
import { Float, float, integer, isInteger, MAX_INTEGER, MIN_INTEGER } from "./numbers.js";

/** @import { Value } from "./objects.js" */

const SPACE_AROUND = /^[ \t-\r]*([^ \t-\r]+)[ \t-\r]*$/;
const DECIMAL_INTEGER = /^[-+]?\d+$/;
const DECIMAL_FLOAT = /^[-+]?(\d+(\.\d*)?|\.\d+)(e[-+]?\d+)?$/i;
const HEXADECIMAL = /^([-+]?)0x(?=\.?[\da-f])([\da-f]*)(?:\.([\da-f]*))?(?:p([-+]?\d+))?$/i;

/** A numeral's value, with spaces around it allowed. @param {string} text @returns {Value} undefined if it is none */
export function parseNumber(text) {
  // Most numerals are a few digits, which need none of the patterns.
  let digits = 0;
  let value = 0;
  for (let digit; digits < text.length && digits < 15 && (digit = text.charCodeAt(digits) - 48) >= 0 && digit <= 9; digits++) value = 10 * value + digit;
  if (digits > 0 && digits === text.length) return value;
  const numeral = SPACE_AROUND.exec(text)?.[1];
  if (numeral === undefined) return undefined;
  if (DECIMAL_INTEGER.test(numeral)) {
    const n = Number(numeral);
    if (Number.isSafeInteger(n)) return n + 0;
    const big = Math.abs(n) <= 2 ** 63 ? BigInt(numeral) : undefined;
    return big !== undefined && big >= MIN_INTEGER && big <= MAX_INTEGER ? big : float(n);
  }
  if (DECIMAL_FLOAT.test(numeral)) return float(Number(numeral));
  const hex = HEXADECIMAL.exec(numeral);
  if (hex === null) return undefined;
  const [, sign, whole, fraction, exponent] = hex;
  if (fraction === undefined && exponent === undefined) {
    const bits = BigInt(`0x${whole.slice(-16)}`);
    return integer(sign === "-" ? -bits : bits);
  }
  const n = hexFloat(whole + (fraction ?? ""), Number(exponent ?? 0) - 4 * (fraction?.length ?? 0));
  return float(sign === "-" ? -n : n);
}

/** @param {string} digits @param {number} exponent of two */
function hexFloat(digits, exponent) {
  digits = digits.replace(/^0+/, "");
  if (digits === "") return 0;
  // Digits past the 20th only matter as a last bit that breaks a tie.
  const sticky = /[^0]/.test(digits.slice(20)) ? 1n : 0n;
  const mantissa = Number(BigInt(`0x${digits.slice(0, 20)}`) | sticky);
  exponent += 4 * Math.max(0, digits.length - 20);
  const half = Math.trunc(exponent / 2);
  return mantissa * twoTo(half) * twoTo(exponent - half);
}

const bitsView = new DataView(new ArrayBuffer(8));

/** A finite n ≥ 0 as mantissa × 2^exponent. @param {number} n @returns {[bigint, number]} */
export function decompose(n) {
  bitsView.setFloat64(0, n);
  const bits = bitsView.getBigUint64(0);
  const field = Number(bits >> 52n) & 0x7ff;
  const fraction = BigInt.asUintN(52, bits);
  return field === 0 ? [fraction, -1074] : [fraction | (1n << 52n), field - 1075];
}

/** @param {bigint} numerator @param {bigint} denominator */
export function divideToEven(numerator, denominator) {
  const quotient = numerator / denominator;
  const twiceRest = (numerator % denominator) * 2n;
  return twiceRest > denominator || (twiceRest === denominator && quotient % 2n === 1n) ? quotient + 1n : quotient;
}

/** The digits of n × 10^decimals, rounded half to even as C does. @param {number} n @param {number} decimals */
function exactDigits(n, decimals) {
  const [mantissa, exponent] = decompose(n);
  const up = (/** @type {bigint} */ base, /** @type {number} */ power) => base ** BigInt(Math.max(0, power));
  const numerator = mantissa * up(2n, exponent) * up(10n, decimals);
  return divideToEven(numerator, up(2n, -exponent) * up(10n, -decimals)).toString();
}

/** JavaScript rounds a tie up. One needs n × 2^(decimals + 1) to be odd. @param {number} n @param {number} decimals */
const mayTie = (n, decimals) => (n * twoTo(decimals + 1)) % 2 === 1;

/** `%.Nf` of a finite n ≥ 0. @param {number} n @param {number} decimals 0 to 99 */
export function formatFixed(n, decimals) {
  if (n < 1e21 && decimals <= 100 && !mayTie(n, decimals)) return n.toFixed(decimals);
  const digits = exactDigits(n, decimals).padStart(decimals + 1, "0");
  return decimals === 0 ? digits : `${digits.slice(0, -decimals)}.${digits.slice(-decimals)}`;
}

/** `%.Ne` of a finite n ≥ 0. @param {number} n @param {number} decimals 0 to 99 */
export function formatExponent(n, decimals) {
  let [mantissa, power] = n.toExponential(decimals).split("e");
  const trueExponent = Number(n.toExponential().split("e")[1]);
  if (mayTie(n, decimals - trueExponent)) {
    const digits = exactDigits(n, decimals - trueExponent);
    const exponent = trueExponent + digits.length - decimals - 1;
    mantissa = decimals === 0 ? digits[0] : `${digits[0]}.${digits.slice(1, decimals + 1)}`;
    power = exponent < 0 ? `${exponent}` : `+${exponent}`;
  }
  return `${mantissa}e${power[0]}${power.slice(1).padStart(2, "0")}`;
}

/** `%.Ng` of a finite n ≥ 0. @param {number} n @param {number} digits 1 to 99 @param {boolean} keepZeros */
export function formatGeneral(n, digits, keepZeros) {
  const scientific = formatExponent(n, digits - 1);
  const exponent = Number(scientific.slice(scientific.indexOf("e") + 1));
  const text = exponent < -4 || exponent >= digits ? scientific : formatFixed(n, digits - 1 - exponent);
  return keepZeros || !text.includes(".") ? text : text.replace(/\.?0*(e.*)?$/, "$1");
}

/** @param {number} n */
export const isNegative = (n) => n < 0 || Object.is(n, -0);

/** `tostring` of a number. @param {Value} number @returns {string} */
export function numberToString(number) {
  if (isInteger(number)) return `${number}`;
  const n = number instanceof Float ? number.whole : number;
  // A NaN's sign cannot be seen here. Those that arithmetic makes are negative on the usual hardware.
  if (n !== n) return "-nan";
  const size = Math.abs(n);
  // Most floats have too many bits to be a tie at any of these 14 digits, and then the browser rounds as C does.
  if (size >= 1e-4 && size < 1e13 && !Number.isInteger(size * 2 ** 18)) {
    const digits = n.toPrecision(14);
    let end = digits.length;
    while (digits[end - 1] === "0" && digits[end - 2] !== ".") end--;
    if (digits.includes(".")) return digits.slice(0, end);
  }
  let text = `${size}`;
  if (size === Infinity) text = "inf";
  else if (text.length > 14 || size >= 1e14 || (size < 1e-4 && size > 0)) text = formatGeneral(size, 14, false);
  if (/^\d+$/.test(text)) text += ".0";
  return isNegative(n) ? `-${text}` : text;
}
