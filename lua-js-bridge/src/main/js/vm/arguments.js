// Argument checks for native functions, with the messages of `lua5.4`. A native keeps no record of its own name or of
// its number of arguments, which would cost every call; a failed check works them out from the call site.
import { CALL, TAILCALL } from "../front/opcodes.js";
import { parseNumber } from "../values/number-text.js";
import { isNumber, toFloat, toInteger } from "../values/numbers.js";
import { LuaFunction, nativeFunction } from "../values/objects.js";
import { Table } from "../values/table.js";
import { libraryError, typeName } from "./errors.js";
import { vm } from "./machine.js";
import { asString } from "./operations.js";
import { calleeOf, stackLevels } from "./stack.js";

/** @import { Code, Value } from "../values/objects.js" */

/** @param {number} position @param {string} problem */
export function argumentError(position, problem) {
  const [caller] = stackLevels(1);
  const callee = calleeOf(caller);
  const name = callee?.name ?? (caller?.closure.proto ? "?" : (vm.lastCallee?.native?.name ?? "?"));
  if (callee?.kind === "method" && --position === 0) return libraryError(`calling '${name}' on bad self (${problem})`);
  return libraryError(`bad argument #${position} to '${name}' (${problem})`);
}

function argumentCount() {
  const [caller] = stackLevels(1);
  const code = caller?.closure.proto?.code;
  if (code === undefined) return vm.lastCount;
  const [opcode, , count] = code.subarray(4 * caller.pc);
  return opcode !== CALL && opcode !== TAILCALL ? Infinity : count < 0 ? ~count : count;
}

/** @param {Value} v @param {number} position @param {string} expected */
export function argumentTypeError(v, position, expected) {
  const got = v === undefined && position > argumentCount() ? "no value" : typeName(v);
  return argumentError(position, `${expected} expected, got ${got}`);
}

/** @param {number} count of arguments given @param {number} position */
export function checkGiven(count, position) {
  if (count < position) throw argumentError(position, "value expected");
}

/** @param {Value} v @param {number} position */
export function checkTable(v, position) {
  if (v instanceof Table) return v;
  throw argumentTypeError(v, position, "table");
}

/** @param {Value} v @param {number} position */
export function checkFunction(v, position) {
  if (v instanceof LuaFunction) return v;
  throw argumentTypeError(v, position, "function");
}

/** @param {Value} v @param {number} position @returns {string} */
export function checkString(v, position) {
  if (typeof v === "string") return v;
  const string = asString(v);
  if (string === undefined) throw argumentTypeError(v, position, "string");
  return string;
}

/** @param {Value} v @param {number} position @param {string} fallback */
export const optionalString = (v, position, fallback) => (v === undefined ? fallback : checkString(v, position));

/** A Lua number, from a string too. @param {Value} v @param {number} position @returns {Value} */
export function checkNumber(v, position) {
  const number = typeof v === "string" ? parseNumber(v) : v;
  if (!isNumber(number)) throw argumentTypeError(v, position, "number");
  return number;
}

/** @param {Value} v @param {number} position @returns {number} */
export const checkFloat = (v, position) => (typeof v === "number" ? v : Number(toFloat(checkNumber(v, position))));

/** @param {Value} v @param {number} position @returns {number | bigint} */
export function checkInteger(v, position) {
  if (typeof v === "number" && (v | 0) === v) return v;
  const integer = toInteger(checkNumber(v, position));
  if (integer === undefined) throw argumentError(position, "number has no integer representation");
  return integer;
}

/** An integer as a double, for a size or position, where the rounding of a huge one does no harm. @param {Value} v @param {number} position @returns {number} */
export const checkIndex = (v, position) => (typeof v === "number" && (v | 0) === v ? v : Number(checkInteger(v, position)));

/** @param {Value} v @param {number} position @param {number} fallback */
export const optionalIndex = (v, position, fallback) => (v === undefined ? fallback : checkIndex(v, position));

/** @param {Value} v @param {number} position @param {string} fallback @param {string[]} options */
export function checkOption(v, position, fallback, options) {
  const option = optionalString(v, position, fallback);
  if (!options.includes(option)) throw argumentError(position, `invalid option '${option}'`);
  return option;
}

/**
 * Makes a library's functions. They keep nothing of their own, so all states share them.
 * @param {string} prefix @param {Record<string, Code>} functions
 */
export const library = (prefix, functions) =>
  Object.fromEntries(Object.entries(functions).map(([name, code]) => [name, nativeFunction(prefix + name, code)]));
