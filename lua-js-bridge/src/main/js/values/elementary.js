// The engine's elementary functions: see Elementary.java. Those of `Math`, and `**`, differ between browsers.
export { acos, asin, atan2, cos, cosh, exp, log, log10, log2, pow, sin, sinh, tan, tanh } from "moonbrew:engine";

/** From 2^-1074 to 2^1023, made by exact steps. */
const POWERS_OF_TWO = new Float64Array(2098);
for (let i = 0, power = Number.MIN_VALUE; i < POWERS_OF_TWO.length; i++, power *= 2) POWERS_OF_TWO[i] = power;

/** @param {number} exponent a whole number */
export const twoTo = (exponent) => (exponent < -1074 ? 0 : exponent > 1023 ? Infinity : POWERS_OF_TWO[exponent + 1074]);
