// A field's value as a person reads and types it.

/** @typedef {"boolean" | "integer" | "float" | "string" | "array" | "object" | "null"} ValueType */

/** Engine numbers are often 32-bit floats, whose last digits are noise. @param {string} type @param {string} text */
export function display(type, text) {
  if (type !== "float" || !Number.isFinite(Number(text))) return text;
  const short = String(Math.abs(Number(text)) < 1e6 ? Number(Number(text).toPrecision(7)) : Number(text));
  return /[.e]/.test(short) ? short : `${short}.0`;
}

/**
 * The JSON of what was typed. Whole numbers go digit for digit, since Lua's have 64 bits and 2 differs from 2.0.
 * @param {string} type @param {string} typed
 * @throws {Error} In words for the person who typed it.
 */
export function toJson(type, typed) {
  if (type === "string") return JSON.stringify(typed);
  if (type !== "array" && type !== "object") return numberToJson(typed);
  try {
    JSON.parse(typed);
    return typed;
  } catch {
    throw new Error(type === "array" ? 'Write a list, such as [1, 2] or ["a"].' : 'Write a table, such as {"a": 1}.');
  }
}

/** @param {string} typed */
function numberToJson(typed) {
  const text = typed.trim().replace("−", "-");
  if (/^[+-]?[1-9]\d{0,2},\d{3}$/.test(text)) throw new Error(`Write ${text.replace(",", "")} or ${text.replace(",", ".")}.`);
  if (/^[+-]?\d+$/.test(text)) return String(BigInt(text.replace("+", "")));
  if (/^0x[\da-f]+$/i.test(text)) return String(BigInt(text));
  const number = /^[+-]?(\d+[.,]?\d*|[.,]\d+)(e[+-]?\d+)?$/i.test(text) ? Number(text.replace(",", ".")) : NaN;
  if (!Number.isFinite(number)) throw new Error("Write a number, such as 3 or 0.5.");
  return /[.e]/.test(String(number)) ? String(number) : `${number}.0`;
}
