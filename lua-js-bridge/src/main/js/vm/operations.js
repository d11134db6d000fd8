// Lua's operators in full, with metamethods. Each takes the way to call a metamethod, and returns what that returns:
// compiled code and natives call at once, while the interpreter pushes a frame and gets PENDING.
import { numberToString } from "../values/number-text.js";
import { arithmetic, comparable, Float, IDIV, isBitwise, isNumber, MOD, toInteger } from "../values/numbers.js";
import { LuaFunction, truthy, typeOf, Userdata } from "../values/objects.js";
import { nameOf } from "../values/shapes.js";
import { Table } from "../values/table.js";
import { callback } from "./calls.js";
import { NO_OPERAND, OPERAND_A, OPERAND_B, OPERAND_C, runtimeError, typeError, typeName, variableNote } from "./errors.js";
import { vm } from "./machine.js";

/** @import { Value } from "../values/objects.js" */
/** @import { Name } from "../values/shapes.js" */

/** @typedef {(handler: Value, args: Value[]) => Value} Caller gives the first result */

/** The longest chain of `__index` or `__newindex` tables. */
const MAX_CHAIN = 2000;

export const ARITHMETIC_EVENTS = "add sub mul mod pow div idiv band bor bxor shl shr unm bnot"
  .split(" ")
  .map((event) => nameOf(`__${event}`));
const [INDEX, NEWINDEX, EQ, LT, LE, LEN, CONCAT] = ["index", "newindex", "eq", "lt", "le", "len", "concat"].map(
  (event) => nameOf(`__${event}`),
);

/** @param {Value} v @returns {Table | null} */
export function metatableOf(v) {
  if (v instanceof Table || v instanceof Userdata) return v.meta;
  return typeof v === "string" ? vm.state.stringMeta : (vm.state.typeMetas.get(typeOf(v)) ?? null);
}

/** @param {Value} v @param {Name} event @returns {Value} */
export const metamethod = (v, event) => metatableOf(v)?.getNamed(event);

/** @param {Value} a @param {Value} b @param {Name} event @returns {Value} */
const eitherMetamethod = (a, b, event) => metamethod(a, event) ?? metamethod(b, event);

/**
 * A field, along table-valued `__index` chains.
 * @param {Table} table @param {Name} name
 * @returns {Value} null where the chain goes on in another way
 */
export function findField(table, name) {
  for (let steps = 0; steps < MAX_CHAIN; steps++) {
    const value = table.getNamed(name);
    const { meta } = table;
    if (value !== undefined || meta === null || meta.shape.indexSlot < 0) return value;
    const next = meta.slot(meta.shape.indexSlot);
    if (!(next instanceof Table)) return next === undefined ? undefined : null;
    table = next;
  }
  return null;
}

/** @param {Value} target @param {Name} name @param {Caller} call @returns {Value} */
export function getField(target, name, call) {
  const value = target instanceof Table ? findField(target, name) : null;
  if (value !== null) return value;
  // A proxy's function is called at once, since getIndex would look for the key again, and by its text.
  const handler = target instanceof Table ? target.meta?.getNamed(INDEX) : undefined;
  return handler instanceof LuaFunction ? call(handler, [target, name.text]) : getIndex(target, name.text, call);
}

/** @param {Value} target @param {Value} key @param {Caller} call @returns {Value} */
export function getIndex(target, key, call) {
  for (let steps = 0; steps < MAX_CHAIN; steps++) {
    let handler;
    if (target instanceof Table) {
      const value = target.get(key);
      if (value !== undefined || target.meta === null) return value;
      handler = target.meta.getNamed(INDEX);
      if (handler === undefined) return undefined;
    } else {
      handler = metamethod(target, INDEX);
      if (handler === undefined) throw typeError(target, "index", steps === 0 ? OPERAND_B : NO_OPERAND);
    }
    if (handler instanceof LuaFunction) return call(handler, [target, key]);
    target = handler;
  }
  throw runtimeError("'__index' chain too long; possible loop");
}

/** Whether a store of a new key goes into the table itself. @param {Table} table */
export const storesRaw = (table) => table.meta === null || table.meta.shape.newindexSlot < 0;

/** @param {Value} target @param {Name} name @param {Value} value @param {Caller} call @returns {Value} */
export function setField(target, name, value, call) {
  if (target instanceof Table && (storesRaw(target) || target.getNamed(name) !== undefined)) {
    return target.setNamed(name, value);
  }
  const handler = target instanceof Table ? target.meta?.getNamed(NEWINDEX) : undefined;
  return handler instanceof LuaFunction ? call(handler, [target, name.text, value]) : setIndex(target, name.text, value, call);
}

/** @param {Table} table @param {Value} key @param {Value} value */
export function rawSet(table, key, value) {
  if (key === undefined) throw runtimeError("table index is nil");
  if (key !== key) throw runtimeError("table index is NaN");
  table.set(key, value);
}

/** @param {Value} target @param {Value} key @param {Value} value @param {Caller} call @returns {Value} */
export function setIndex(target, key, value, call) {
  for (let steps = 0; steps < MAX_CHAIN; steps++) {
    let handler;
    if (target instanceof Table) {
      if (!storesRaw(target) && target.get(key) === undefined) handler = metamethod(target, NEWINDEX);
      if (handler === undefined) return rawSet(target, key, value);
    } else {
      handler = metamethod(target, NEWINDEX);
      if (handler === undefined) throw typeError(target, "index", steps === 0 ? OPERAND_A : NO_OPERAND);
    }
    if (handler instanceof LuaFunction) return call(handler, [target, key, value]);
    target = handler;
  }
  throw runtimeError("'__newindex' chain too long; possible loop");
}

/** @param {number} operator @param {Value} a @param {Value} b @param {Caller} call @returns {Value} */
export function arithmeticOn(operator, a, b, call) {
  const result = arithmetic(operator, a, b);
  if (result !== undefined) return result;
  const numbers = isNumber(a) && isNumber(b);
  if (numbers && operator === MOD) throw runtimeError("attempt to perform 'n%0'");
  if (numbers && operator === IDIV) throw runtimeError("attempt to divide by zero");
  const handler = eitherMetamethod(a, b, ARITHMETIC_EVENTS[operator]);
  if (handler !== undefined) return call(handler, [a, b]);
  if (numbers) {
    const note = variableNote(toInteger(a) === undefined ? OPERAND_B : OPERAND_C);
    throw runtimeError(`number${note} has no integer representation`);
  }
  const action = isBitwise(operator) ? "perform bitwise operation on" : "perform arithmetic on";
  throw isNumber(a) ? typeError(b, action, OPERAND_C) : typeError(a, action, OPERAND_B);
}

/** A string, or a number as one; undefined for other values. @param {Value} v @returns {string | undefined} */
export const asString = (v) => (typeof v === "string" ? v : isNumber(v) ? numberToString(v) : undefined);

/** @param {Value} a @param {Value} b @param {Caller} call @returns {Value} */
export function concatenate(a, b, call) {
  const left = asString(a);
  const right = asString(b);
  if (left !== undefined && right !== undefined) return left + right;
  const handler = eitherMetamethod(a, b, CONCAT);
  if (handler !== undefined) return call(handler, [a, b]);
  throw left === undefined ? typeError(a, "concatenate", OPERAND_B) : typeError(b, "concatenate", OPERAND_C);
}

/** @param {Value} v @param {Caller} call @returns {Value} */
export function lengthOf(v, call) {
  if (typeof v === "string") return v.length;
  const handler = metamethod(v, LEN);
  if (handler !== undefined) return call(handler, [v, v]);
  if (v instanceof Table) return v.items.length;
  throw typeError(v, "get length of", OPERAND_B);
}

/** @param {Value} a @param {Value} b @returns {boolean} */
export function rawEqual(a, b) {
  if (a === b) return true;
  if (!(a instanceof Float || b instanceof Float) || !isNumber(a) || !isNumber(b)) return false;
  return comparable(a) <= comparable(b) && comparable(a) >= comparable(b);
}

/** The `__eq` that comparing two different values would call. @param {Value} a @param {Value} b @returns {Value} */
export function equalityHandler(a, b) {
  if (!(a?.meta?.shape.eqSlot >= 0 || b?.meta?.shape.eqSlot >= 0)) return undefined;
  const alike = a instanceof Table ? b instanceof Table : a instanceof Userdata && b instanceof Userdata;
  return alike ? (a.meta?.getNamed(EQ) ?? b.meta?.getNamed(EQ)) : undefined;
}

/** @param {Value} a @param {Value} b @param {Caller} call @returns {Value} to be taken by its truth */
export function equal(a, b, call) {
  if (rawEqual(a, b)) return true;
  const handler = equalityHandler(a, b);
  return handler === undefined ? false : call(handler, [a, b]);
}

/** @param {Value} a @param {Value} b @param {boolean} orEqual @param {Caller} call @returns {Value} to be taken by its truth */
export function less(a, b, orEqual, call) {
  if (typeof a === "string" ? typeof b === "string" : isNumber(a) && isNumber(b)) {
    return orEqual ? comparable(a) <= comparable(b) : comparable(a) < comparable(b);
  }
  const handler = eitherMetamethod(a, b, orEqual ? LE : LT);
  if (handler !== undefined) return call(handler, [a, b]);
  const reversed = orEqual ? eitherMetamethod(b, a, LT) : undefined;
  if (reversed !== undefined) return !truthy(callback(reversed, [b, a])); // As `lua5.4` does, for the sake of 5.3.
  const [left, right] = [typeName(a), typeName(b)];
  throw runtimeError(`attempt to compare ${left === right ? `two ${left} values` : `${left} with ${right}`}`);
}
