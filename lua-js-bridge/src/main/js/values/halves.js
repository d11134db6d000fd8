// 64-bit integers as two int32 halves, which is how compiled code, the random generator and Java hold them.
import { MAX_SAFE } from "./numbers.js";

const TWO_32 = 4294967296;
const big = new BigInt64Array(1);
const halves = new Int32Array(big.buffer); // Little-endian, as every browser is.

/** @param {number | bigint} integer */
export function lowHalf(integer) {
  if (typeof integer === "number") return integer | 0;
  big[0] = integer;
  return halves[0];
}

/** @param {number | bigint} integer */
export function highHalf(integer) {
  if (typeof integer === "number") return Math.floor(integer / TWO_32) | 0;
  big[0] = integer;
  return halves[1];
}

/** The nearest double. @param {number} high @param {number} low */
export const halvesToDouble = (high, low) => high * TWO_32 + (low >>> 0);

/** The Lua integer. @param {number} high @param {number} low */
export function joinHalves(high, low) {
  const n = halvesToDouble(high, low);
  if (n >= -MAX_SAFE && n <= MAX_SAFE) return n;
  halves[0] = low;
  halves[1] = high;
  return big[0];
}

/** The high half of a product. @param {number} aHigh @param {number} aLow @param {number} bHigh @param {number} bLow */
export function productHigh(aHigh, aLow, bHigh, bLow) {
  const a0 = aLow & 0xffff;
  const a1 = aLow >>> 16;
  const b0 = bLow & 0xffff;
  const b1 = bLow >>> 16;
  const middle = (Math.imul(a1, b0) + (Math.imul(a0, b0) >>> 16)) | 0;
  const carry = (Math.imul(a0, b1) + (middle & 0xffff)) | 0;
  return (Math.imul(a1, b1) + (middle >>> 16) + (carry >>> 16) + Math.imul(aHigh, bLow) + Math.imul(aLow, bHigh)) | 0;
}

/** The high half after a shift to the left, or to the right for a negative count. @param {number} high @param {number} low @param {number} count */
export function shiftedHigh(high, low, count) {
  if (count <= 0) return count > -32 ? (high >>> -count) | 0 : 0;
  if (count < 32) return (high << count) | (low >>> (32 - count));
  return count < 64 ? low << count : 0;
}

/** The low half after the same shift. @param {number} high @param {number} low @param {number} count */
export function shiftedLow(high, low, count) {
  if (count >= 0) return count < 32 ? low << count : 0;
  if (count > -32) return (low >>> -count) | (high << (32 + count));
  return count > -64 ? (high >>> -count) | 0 : 0;
}

/** The largest divisor of {@link halvesModulo}: a remainder times 2^16 must stay exact. */
export const MAX_HALVES_DIVISOR = 2 ** 36;

/** Lua's `%` by a positive divisor, 16 bits at a time. @param {number} high @param {number} low @param {number} divisor */
export function halvesModulo(high, low, divisor) {
  let rest = high * 65536 + (low >>> 16);
  rest = (rest - Math.floor(rest / divisor) * divisor) * 65536 + (low & 0xffff);
  return rest - Math.floor(rest / divisor) * divisor;
}
