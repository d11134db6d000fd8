// Lua's reference types other than tables.
import { isNumber } from "./numbers.js";
import { Table } from "./table.js";

/** @import { Proto } from "../front/proto.js" */
/** @import { Binding, UserClass } from "../bridge/bindings.js" */
/** @import { RowWalk } from "../bridge/rows.js" */
/** @import { Closing } from "../vm/closing.js" */
/** @import { Frame } from "../vm/machine.js" */
/** @import { Level } from "../vm/stack.js" */

/**
 * Any Lua value: undefined for nil, a boolean, a number (numbers.js), a string (strings.js), or an instance of Table,
 * LuaFunction, Userdata or Coroutine. A call's result may also be null: see `results` in machine.js.
 * It is not a union because code tells the cases apart by tests that the type checker cannot follow.
 * @typedef {any} Value
 */

/** @typedef {(this: LuaFunction, ...args: Value[]) => Value} Code */

/** A local variable that some closure has captured. */
export class Cell {
  /** @param {Value} value */
  constructor(value) {
    this.value = value;
  }
}

/** What is known of a function that is not written in Lua. */
export class Native {
  /** @param {string} name as errors give it when the call does not name it, such as "string.rep" */
  constructor(name) {
    this.name = name;
    /** Its number among the functions that the compiler writes inline, or -1. */
    this.intrinsic = -1;
    /** @type {Binding | null} */
    this.binding = null;
    /** What the interpreter runs in place of `code`, for those that push frames. @type {((args: Value[]) => Value) | null} */
    this.control = null;
    /** Whether a yield may pass it while it is on the stack. */
    this.yieldable = false;
    /** For an iterator over rows, where it is. @type {RowWalk | null} */
    this.walk = null;
  }
}

/** A closure or a native function. Either is called as `f.code(...args)`. */
export class LuaFunction {
  /** @param {Code} code @param {Proto | null} proto @param {Cell[]} upvalues @param {Native | null} native */
  constructor(code, proto, upvalues, native) {
    this.code = code;
    this.proto = proto;
    this.upvalues = upvalues;
    this.native = native;
  }
}

/** @type {Cell[]} */
const NO_UPVALUES = [];

/** @param {string} name @param {Code} code */
export const nativeFunction = (name, code) =>
  /** @type {LuaFunction & {native: Native}} */ (new LuaFunction(code, null, NO_UPVALUES, new Native(name)));

/** @type {WeakMap<Userdata, Table>} */
const ownMetas = new WeakMap();

export class Userdata {
  /** @param {UserClass | null} userClass null for the library's own @param {any} host @param {Table} [meta] of one without a class */
  constructor(userClass, host, meta) {
    this.userClass = userClass;
    this.host = host;
    // Each actor has a few of these, so they do without the field.
    if (meta !== undefined) ownMetas.set(this, meta);
  }

  /** @returns {Table} */
  get meta() {
    return this.userClass?.meta ?? /** @type {Table} */ (ownMetas.get(this));
  }
}

/** A userdata with a copy of its most used property, which compiled code reads without a call into the engine. */
export class HoldingUserdata extends Userdata {
  /** @type {Value} */
  held = undefined;
}

export class Coroutine {
  /** @param {Value} body */
  constructor(body) {
    /** The function to start; undefined once started. */
    this.body = body;
    /** @type {"suspended" | "running" | "normal" | "dead"} */
    this.status = "suspended";
    /** Its top frame while it is not running. @type {Frame | null} */
    this.frame = null;
    /** Its `vm.closing` while it is not running. @type {Closing | null} */
    this.closing = null;
    /** `vm.handlers` when it was resumed. A message handler cannot yield. */
    this.handlers = 0;
    /** How it died, until it is closed. @type {{value: Value, levels: Level[]} | null} */
    this.failure = null;
  }
}

/** @param {Value} v */
export function typeOf(v) {
  if (typeof v === "string") return "string";
  if (v instanceof Table) return "table";
  if (v === undefined) return "nil";
  if (isNumber(v)) return "number";
  if (typeof v === "boolean") return "boolean";
  if (v instanceof LuaFunction) return "function";
  return v instanceof Userdata ? "userdata" : "thread";
}

/** @param {Value} v */
export const truthy = (v) => v !== undefined && v !== false;
